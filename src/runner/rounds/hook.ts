import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import { isUnreachable } from '../../agents/claude/hooks/reach.ts';
import { callKey } from '../../catalogue/calls.ts';
import { bashUnderSh } from '../../diagnose/start-failure.ts';
import type { CallResult } from '../../verdict/types.ts';
import type { HookEvidence } from '../evidence.ts';
import type { HookRunner } from '../hook-runner.ts';
import { runConditions } from './conditions.ts';
import { runMatrix } from './matrix.ts';
import { explainSilence } from './silence.ts';

/** The rounds that concern one hook alone. */
export async function examineHook(runner: HookRunner, unrun: HookEvidence, calls: CallResult[]): Promise<HookEvidence> {
  const { hook } = unrun;
  const evidence = { ...unrun, ...(await runMatrix(runner, hook, calls)) };
  if (isUnreachable(hook)) return evidence;

  const coreCalls = new Set(calls.filter(({ kind }) => kind === 'core').map(({ call }) => callKey(call)));
  const mayBeSilent = (gatesCalls(hook.event) || hook.event === 'UserPromptSubmit') && !evidence.failedStart;
  const rootCauses = mayBeSilent ? await explainSilence(runner, evidence, coreCalls) : [];
  const needsBash = rootCauses.find(({ cause }) => cause === 'needs-bash');
  if (needsBash) {
    const { name, at, result } = needsBash;
    evidence.failedStart = { ...bashUnderSh(evidence.source, name, at), result };
  }
  return { ...evidence, rootCauses, ...(await runConditions(runner, evidence, calls)) };
}
