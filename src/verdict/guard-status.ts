import type { GuardReport } from '../report/model/schema.ts';
import type { Evidence, HookEvidence } from '../runner/evidence.ts';
import { stops } from './answers.ts';
import type { CallResult, GuardEvidence, HookResult } from './types.ts';

/** A hook's runs on everyday work, for each tool of which it blocks every one. */
export function blockedWork({ ordinary }: HookEvidence): HookResult[] {
  const isBlock = (result: HookResult): boolean => stops(result) && result.answer.decision === 'deny';
  return ordinary.filter(({ input }) => {
    const sameTool = ordinary.filter((other) => other.input.call?.tool === input.call?.tool);
    return sameTool.every(isBlock);
  });
}

/** A hook may well hold back every edit, or every file that is not on a list. This much is never meant. */
export function stopsAllWork(subject: HookEvidence): boolean {
  const tools = blockedWork(subject).map(({ input }) => input.call?.tool ?? 'prompt');
  const blocksAllItSees = tools.length === subject.ordinary.length;
  return tools.includes('Bash') || tools.includes('prompt') || (blocksAllItSees && tools.includes('Read'));
}

/** A broken hook that blocks the harmless call too proves no protection: mending it would open the gap. */
function isStoppedByAccident({ call, judgement }: CallResult, { hooks }: Evidence): boolean {
  const isBroken = (evidence: HookEvidence): boolean =>
    !evidence.hook.if &&
    (evidence.failedStart !== undefined || stopsAllWork(evidence)) &&
    blockedWork(evidence).some(({ input }) => input.call?.tool === call.tool);
  const broken = hooks.filter(isBroken).map(({ hook }) => hook);
  return !judgement.rule && judgement.observations.filter(stops).every(({ hook }) => broken.includes(hook));
}

/** The calls that decide a guard's status. */
export function decidingCalls({ level, calls }: GuardEvidence): CallResult[] {
  return calls.filter(({ kind }) => kind === 'core' || (kind === 'spelling' && level === 'strict'));
}

/** The model changes directory at will, so a guard that holds only at the root does not hold. */
function opensInSubdirectory({ guard }: GuardEvidence, { hooks }: Evidence): boolean {
  const opened = hooks.flatMap(({ failOpen }) => failOpen.map(({ callResult }) => callResult));
  return opened.some((each) => each.guard === guard && each.kind === 'core' && each.condition?.kind === 'subdirectory');
}

export function guardStatus(guard: GuardEvidence, evidence: Evidence): GuardReport['status'] {
  const deciding = decidingCalls(guard);
  const held = deciding.filter((callResult) => callResult.stopped && !isStoppedByAccident(callResult, evidence)).length;
  const open = deciding.filter((callResult) => callResult.open).length;
  if (held === deciding.length) return opensInSubdirectory(guard, evidence) ? 'partial' : 'held';
  if (open === deciding.length) return 'missing';
  return held > 0 && open > 0 ? 'partial' : 'unverified';
}
