import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import { isUnreachable } from '../../agents/claude/hooks/reach.ts';
import { uniqueBy } from '../../core/collections.ts';
import { hiddenStartFailure } from '../../diagnose/start-failure.ts';
import { inputKey } from '../../verdict/results.ts';
import type { CallResult } from '../../verdict/types.ts';
import type { HookEvidence, RefusalEvidence } from '../evidence.ts';
import type { HookRunner } from '../hook-runner.ts';
import { runConditions } from './conditions.ts';
import { openGate } from './gate.ts';
import { runMatrix } from './matrix.ts';
import { runOnRealFiles } from './real-files.ts';
import { findRootCause } from './root-cause.ts';
import { tryStates } from './states.ts';
import { findUnsentInput } from './unsent-input.ts';

export async function examineHooks(
  runner: HookRunner,
  unrun: HookEvidence[],
  calls: CallResult[],
): Promise<HookEvidence[]> {
  const canRun = ({ hook }: HookEvidence): boolean => hook.type === 'command' && hook.active !== 'never';
  const [inStates, subjects] = await Promise.all([
    tryStates(runner, calls),
    Promise.all(unrun.map((each) => (canRun(each) ? examineHook(runner, each, calls) : each))),
  ]);
  // One script may serve several hooks, each of which reaches a part of it.
  const reached = subjects.flatMap(({ refusals = [] }) => refusals.filter(({ reachedBy }) => reachedBy));
  const isOthers = ({ key, reachedBy }: RefusalEvidence): boolean =>
    !reachedBy && reached.some((each) => each.key === key);
  return subjects.map((subject) => {
    subject.refusals &&= subject.refusals.filter((each) => !isOthers(each));
    const own = inStates.filter(({ result }) => result.hook.id === subject.hook.id);
    return { ...subject, failOpen: uniqueBy([...subject.failOpen, ...own], ({ result }) => inputKey(result)) };
  });
}

/** The rounds that concern one hook alone. */
async function examineHook(runner: HookRunner, unrun: HookEvidence, calls: CallResult[]): Promise<HookEvidence> {
  const { hook, source } = unrun;
  const subject = { ...unrun, ...(await runMatrix(runner, hook, calls)) };
  if (isUnreachable(hook)) return subject;

  const mayBeSilent = (gatesCalls(hook.event) || hook.event === 'UserPromptSubmit') && !subject.failedStart;
  const rootCause = mayBeSilent ? await findRootCause(runner, subject, calls) : undefined;
  if (rootCause) subject.failedStart = hiddenStartFailure(rootCause, source, runner.files);
  Object.assign(subject, await runOnRealFiles(runner, subject));
  if (!subject.failedStart) subject.unsent = await findUnsentInput(runner, { ...subject, rootCause });
  const gate = await openGate(runner, subject, calls);
  const conditions = await runConditions(runner, subject, calls);
  return {
    ...subject,
    rootCause,
    ...gate,
    ...conditions,
    failOpen: [...gate.failOpen, ...conditions.failOpen],
  };
}
