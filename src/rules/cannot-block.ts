import { isAwaited } from '../claude/answer.ts';
import { canBlock, isToolEvent } from '../claude/events.ts';
import { ownAnswer, reaction, saysNo } from '../evidence/reaction.ts';
import type { Evidence, HookEvidence, Trial } from '../evidence/types.ts';
import { PLAIN_CONTENT } from '../scenarios/calls.ts';
import { type Complaint, code, consequences, eachStartedHook, firstOf, outcomeOf } from './shared/rule.ts';

export const cannotBlock = eachStartedHook((subject, evidence) => {
  const { hook, trials, ordinary } = subject;
  const refusals = trials.filter((trial) => {
    const isAttempt = reaction(trial, ordinary) === 2 && (saysNo(trial) || ownAnswer(trial).ignored);
    return reaction(trial, ordinary) === 3 || isAttempt;
  });
  if (canBlock(hook.event))
    return inBackground(
      subject,
      refusals.filter(({ run }) => !isAwaited(hook, run)),
      evidence,
    );
  return isToolEvent(hook.event) ? onWrongEvent(subject, refusals, evidence) : undefined;
});

function inBackground({ hook, program }: HookEvidence, refusals: Trial[], evidence: Evidence): Complaint | undefined {
  // On other events, `asyncRewake` with exit 2 is the documented way to report back.
  if (refusals.length === 0 || !['PreToolUse', 'UserPromptSubmit'].includes(hook.event)) return undefined;
  const shown = consequences(refusals, evidence);
  return {
    severity: hook.event === 'PreToolUse' && hook.active === 'always' ? 'error' : 'warning',
    message: `${code(program.name)} refuses ${firstOf(shown)}, but it runs in the background, so nothing waits for its answer.`,
    repair: 'Remove `async`: a guard has to hold the call up.',
    at: hook.fields.async,
    shown,
  };
}

function onWrongEvent({ hook, program }: HookEvidence, refusals: Trial[], evidence: Evidence): Complaint | undefined {
  // After a call, exit 2 is also how a linter gives feedback on content. Only objecting to the act itself is too late.
  const missed = refusals.filter((trial) => {
    const outcome = outcomeOf(trial, evidence);
    if (outcome) return outcome.dangerous && outcome.open;
    const { tool, input } = trial.probe.call ?? {};
    const isAboutPath = (input?.content ?? input?.new_string) === PLAIN_CONTENT && program.text.includes('file_path');
    return saysNo(trial) && (tool === 'Bash' || tool === 'Read' || isAboutPath);
  });
  if (missed.length === 0) return undefined;
  const shown = consequences(missed, evidence);
  const when =
    hook.event === 'PermissionRequest'
      ? 'PermissionRequest hooks run only when a prompt is due, so not in every permission mode'
      : `${hook.event} comes too late to stop a call`;
  const isRequired = missed.some((trial) => outcomeOf(trial, evidence)?.required);
  return {
    severity: isRequired && hook.active === 'always' ? 'error' : 'warning',
    message: `${code(program.name)} refuses ${firstOf(shown)}, but ${when}.`,
    repair: 'Register the hook under `PreToolUse`.',
    at: hook.fields.event,
    shown: [
      ...missed.slice(0, 1),
      ...shown.filter((each) => 'judgement' in each && each.call !== missed[0]?.probe.call),
    ],
  };
}
