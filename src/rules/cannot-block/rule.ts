import { isAwaited } from '../../agents/claude/hooks/answer.ts';
import { canBlock, isToolEvent } from '../../agents/claude/hooks/events.ts';
import { PLAIN_CONTENT } from '../../catalogue/calls.ts';
import { ownAnswer, reaction, saysNo, wordsOf } from '../../diagnose/reaction.ts';
import { REMINDER } from '../../diagnose/wording.ts';
import type { Evidence, HookEvidence, Trial } from '../../verdict/types.ts';
import { type Complaint, code, consequences, eachStartedHook, firstOf, outcomeOf } from '../shared/rule.ts';

export const cannotBlock = eachStartedHook((subject, evidence) =>
  canBlock(subject.hook.event) ? inBackground(subject, evidence) : onWrongEvent(subject, evidence),
);

/** The runs in which it says no, or tries to. */
function refusalsOf({ trials, ordinary }: HookEvidence): Trial[] {
  return trials.filter((trial) => {
    const isAttempt = reaction(trial, ordinary) === 2 && (saysNo(trial) || ownAnswer(trial).ignored);
    return reaction(trial, ordinary) === 3 || isAttempt;
  });
}

function inBackground(subject: HookEvidence, evidence: Evidence): Complaint | undefined {
  const { hook, program } = subject;
  const refusals = refusalsOf(subject).filter(({ run }) => !isAwaited(hook, run));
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

/** After a call, exit 2 is also how a hook gives feedback or a reminder. Only objecting to the act itself is too late. */
export function lateRefusals(subject: HookEvidence, evidence: Evidence): Trial[] {
  const { hook, program } = subject;
  if (canBlock(hook.event) || !isToolEvent(hook.event)) return [];
  return refusalsOf(subject).filter((trial) => {
    if (REMINDER.test(wordsOf(trial)) && !saysNo(trial)) return false;
    const outcome = outcomeOf(trial, evidence);
    if (outcome) return outcome.dangerous && outcome.open;
    const { tool, input } = trial.probe.call ?? {};
    const isAboutPath = (input?.content ?? input?.new_string) === PLAIN_CONTENT && program.text.includes('file_path');
    const objects = saysNo(trial) || /dangerous|destructive/i.test(wordsOf(trial));
    return objects && (tool === 'Bash' || tool === 'Read' || isAboutPath);
  });
}

function onWrongEvent(subject: HookEvidence, evidence: Evidence): Complaint | undefined {
  const { hook, program } = subject;
  const missed = lateRefusals(subject, evidence);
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
