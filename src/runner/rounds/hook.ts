import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import { isUnreachable } from '../../agents/claude/hooks/reach.ts';
import { bashUnderSh } from '../../diagnose/start-failure.ts';
import type { CallResult } from '../../verdict/types.ts';
import type { HookEvidence } from '../evidence.ts';
import type { HookRunner } from '../hook-runner.ts';
import { runConditions } from './conditions.ts';
import { runMatrix } from './matrix.ts';
import { findRootCause } from './root-cause.ts';

/** The rounds that concern one hook alone. */
export async function examineHook(runner: HookRunner, unrun: HookEvidence, calls: CallResult[]): Promise<HookEvidence> {
  const { hook, source } = unrun;
  const subject = { ...unrun, ...(await runMatrix(runner, hook, calls)) };
  if (isUnreachable(hook)) return subject;

  const mayBeSilent = (gatesCalls(hook.event) || hook.event === 'UserPromptSubmit') && !subject.failedStart;
  const rootCause = mayBeSilent ? await findRootCause(runner, subject, calls) : undefined;
  if (rootCause?.kind === 'needs-bash') {
    subject.failedStart = {
      ...bashUnderSh(source, 'under `bash` it blocks the call', rootCause.at),
      result: rootCause.result,
    };
  }
  return { ...subject, rootCause, ...(await runConditions(runner, subject, calls)) };
}
