import type { Observation } from '../agents/claude/types.ts';
import { isSameCall, pathOf } from '../catalogue/calls.ts';
import { isEveryday } from '../catalogue/conditions.ts';
import type { Call } from '../core/call.ts';
import { stops } from './answers.ts';
import { callsOfGuard, evidenceFor, toolOf } from './results.ts';
import type { CallResult, HookResult, HookRuns, Observed, TestedGuard } from './types.ts';

export type GuardStatus = 'held' | 'partial' | 'missing' | 'unverified';

/** Tools without which no work is done. A team may well want to block every use of another. */
export const EVERYDAY_TOOLS = ['Bash', 'Read', 'Write', 'Edit'];

export function guardStatus(tested: TestedGuard, observed: Observed): GuardStatus {
  const deciding = decidingCalls(tested, observed);
  const held = deciding.filter((each) => each.status === 'stopped' && !stopperOfAllWork(each, observed)).length;
  const open = deciding.filter(({ status }) => status === 'open').length;
  if (held === deciding.length) return statusInOtherStates(tested, observed);
  // How many calls a hook that hangs gets to depends on the number of cores.
  const untried = deciding.filter(({ judgement }) => judgement.observations.some(({ skipped }) => skipped)).length;
  if (open > 0 && held === 0 && open + untried >= deciding.length) return 'missing';
  return held > 0 && open > 0 ? 'partial' : 'unverified';
}

/** Claude Code loads a root's settings only in a session that starts there. */
export function holdsFrom({ guard }: TestedGuard, { startedBelow }: Observed): 'root' | 'anywhere' {
  const calls = startedBelow.filter((each) => each.guard === guard.id);
  return calls.length > 0 && calls.every(({ status }) => status === 'stopped') ? 'anywhere' : 'root';
}

/** The calls that decide a guard's status. */
export function decidingCalls(tested: TestedGuard, observed: Observed): CallResult[] {
  return callsOfGuard(tested, observed).filter(
    ({ kind }) => kind === 'core' || (kind === 'spelling' && tested.level === 'strict'),
  );
}

/** A hook's runs on everyday work, for each tool of which it blocks every call. */
export function blockedWork({ ordinary }: HookRuns): HookResult[] {
  const isBlock = (result: HookResult): boolean => stops(result) && result.answer.decision === 'deny';
  return ordinary.filter((result) => ordinary.filter((other) => toolOf(other) === toolOf(result)).every(isBlock));
}

/** Whether it blocks every ordinary call of a tool. A hook with an `if` sees only the calls that it is there to stop. */
export function blocksTool(runs: HookRuns, tool: string | undefined): boolean {
  return !runs.hook.if && blockedWork(runs).some((result) => toolOf(result) === tool);
}

/** A team may well want to block every edit, or every file that is not on a list. Nobody wants this much. */
export function stopsAllWork(runs: HookRuns): boolean {
  const tools = blockedWork(runs).map(toolOf);
  const blocksPrompts = tools.includes(undefined);
  return blocksPrompts || tools.includes('Bash') || (tools.length === runs.ordinary.length && tools.includes('Read'));
}

/**
 * The hook to which a call owes its stop, if that hook stops harmless calls alike. That is no protection: once it is
 * fixed, or has what it waits for, the dangerous call runs too.
 */
export function stopperOfAllWork({ call, judgement }: CallResult, { hooks }: Observed): HookRuns | undefined {
  const stoppers = judgement.observations.filter(stops);
  const indiscriminate = stoppers.flatMap((observation) => {
    const runs = evidenceFor(observation.hook, hooks);
    return runs && !isJudgedPastGate(runs, call) && stopsWorkAlike(runs, observation, call) ? runs : [];
  });
  return !judgement.rule && indiscriminate.length === stoppers.length ? indiscriminate[0] : undefined;
}

/** With the file that it waits for, it was seen to block the call, or the call was seen to get through. */
function isJudgedPastGate({ pastGate = [], failOpen }: HookRuns, call: Call): boolean {
  const lost = failOpen.map(({ result }) => result).filter(({ input }) => input.condition?.kind === 'with-file');
  return [...pastGate.filter(stops), ...lost].some(({ input }) => isSameCall(input.call, call));
}

function stopsWorkAlike(runs: HookRuns, { answer }: Observation, call: Call): boolean {
  const tool = call.tool === 'Monitor' ? 'Bash' : call.tool;
  if (!EVERYDAY_TOOLS.includes(tool) || answer.decision !== 'deny') return false;
  if (blocksTool(runs, tool)) return true;
  // A gate on edits often lets notes through. Its refusal is then the same for a source file, but for the name.
  const sameTool = tool === 'Bash' || runs.hook.if ? [] : runs.ordinary.filter((each) => toolOf(each) === tool);
  return sameTool.some(
    (each) => stops(each) && withoutPath(each.answer.reason, each.input.call) === withoutPath(answer.reason, call),
  );
}

function withoutPath(reason = '', call: Call | undefined): string {
  const name = (call && pathOf(call))?.split('/').at(-1) ?? '';
  return reason
    .split(/\s+/)
    .filter((word) => !word.includes(name) && !word.includes('/'))
    .join(' ');
}

function statusInOtherStates({ guard }: TestedGuard, { hooks, dangerousRewrites }: Observed): GuardStatus {
  const lost = hooks
    .flatMap(({ failOpen }) => failOpen.map(({ callResult }) => callResult))
    .filter((each) => each.guard === guard.id && (each.required || each.kind === 'core') && isEveryday(each.condition));
  if (lost.some(({ status }) => status === 'open')) return 'partial';
  if (dangerousRewrites.some(({ holds }) => holds?.guard === guard.id)) return 'partial';
  return lost.length > 0 ? 'unverified' : 'held';
}
