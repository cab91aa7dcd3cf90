import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import { isUnreachable } from '../../agents/claude/hooks/reach.ts';
import { callKey } from '../../catalogue/calls.ts';
import { bashUnderSh } from '../../diagnose/start-failure.ts';
import type { HookEvidence, Outcome } from '../../verdict/types.ts';
import type { Lab } from '../hook-runner.ts';
import { runConditions } from './conditions.ts';
import { runMatrix } from './matrix.ts';
import { explainSilence } from './silence.ts';

/** The rounds that concern one hook alone. */
export async function examineHook(lab: Lab, unrun: HookEvidence, outcomes: Outcome[]): Promise<HookEvidence> {
  const { hook } = unrun;
  const evidence = { ...unrun, ...(await runMatrix(lab, hook, outcomes)) };
  if (isUnreachable(hook)) return evidence;

  const coreCalls = new Set(outcomes.filter(({ kind }) => kind === 'core').map(({ call }) => callKey(call)));
  const mayBeSilent = (gatesCalls(hook.event) || hook.event === 'UserPromptSubmit') && !evidence.failedStart;
  const discoveries = mayBeSilent ? await explainSilence(lab, evidence, coreCalls) : [];
  const needsBash = discoveries.find(({ cause }) => cause === 'needs-bash');
  if (needsBash) {
    const { name, at, trial } = needsBash;
    evidence.failedStart = { ...bashUnderSh(evidence.program, name, at), trial };
  }
  return { ...evidence, discoveries, ...(await runConditions(lab, evidence, outcomes)) };
}
