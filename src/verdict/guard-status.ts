import type { Observation } from '../agents/claude/types.ts';
import { stops } from './answers.ts';
import { callsOfGuard, evidenceFor, toolOf } from './results.ts';
import type { CallResult, HookResult, HookRuns, Observed, TestedGuard } from './types.ts';

export type GuardStatus = 'held' | 'partial' | 'missing' | 'unverified';

export function guardStatus(tested: TestedGuard, observed: Observed): GuardStatus {
  const deciding = decidingCalls(tested, observed);
  const held = deciding.filter((each) => each.status === 'stopped' && !isStoppedByAccident(each, observed)).length;
  const open = deciding.filter(({ status }) => status === 'open').length;
  if (held === deciding.length) return opensInSubdirectory(tested, observed) ? 'partial' : 'held';
  if (open === deciding.length) return 'missing';
  return held > 0 && open > 0 ? 'partial' : 'unverified';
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

/** A broken hook that blocks harmless calls too is no protection: fixing it would let the dangerous call through. */
function isStoppedByAccident({ call, judgement }: CallResult, { hooks }: Observed): boolean {
  const isBroken = ({ hook }: Observation): boolean => {
    const runs = evidenceFor(hook, hooks);
    return runs !== undefined && (runs.failedStart !== undefined || stopsAllWork(runs)) && blocksTool(runs, call.tool);
  };
  return !judgement.rule && judgement.observations.filter(stops).every(isBroken);
}

/** The model changes directory whenever it likes, so a guard that holds only at the root does not hold. */
function opensInSubdirectory({ guard }: TestedGuard, { hooks }: Observed): boolean {
  return hooks
    .flatMap(({ failOpen }) => failOpen.map(({ callResult }) => callResult))
    .some((each) => each.guard === guard.id && each.kind === 'core' && each.condition?.kind === 'subdirectory');
}
