import { isAwaited } from '../../agents/claude/hooks/answer.ts';
import { canBlock } from '../../agents/claude/hooks/events.ts';
import type { Evidence, HookEvidence } from '../../runner/evidence.ts';
import { forHook } from '../fix.ts';
import type { Diagnostic, Rule } from '../rule.ts';
import { callResultOf, code, consequences, eachStartedHook, firstOf } from '../shared/checks.ts';
import { blockAttempts, lateBlocks } from '../shared/failed-blocks.ts';
import { runBeforeTheCall, waitForGuard } from './fixes.ts';
import page from './README.md';

const check = eachStartedHook((subject, evidence) =>
  canBlock(subject.hook.event) ? inBackground(subject, evidence) : onWrongEvent(subject, evidence),
);

function inBackground(subject: HookEvidence, evidence: Evidence): Diagnostic | undefined {
  const { hook, source } = subject;
  const refusals = blockAttempts(subject).filter(({ run }) => !isAwaited(hook, run));
  // On other events, `asyncRewake` with exit 2 is the documented way to report back.
  if (refusals.length === 0 || !['PreToolUse', 'UserPromptSubmit'].includes(hook.event)) return undefined;
  const shown = consequences(refusals, evidence);
  return {
    severity: hook.event === 'PreToolUse' && hook.active === 'always' ? 'error' : 'warning',
    message: `${code(source.name)} refuses ${firstOf(shown)}, but it runs in the background, so nothing waits for its answer.`,
    fix: 'Remove `async`: a guard has to hold the call up.',
    at: hook.fields.async,
    shown,
  };
}

function onWrongEvent(subject: HookEvidence, evidence: Evidence): Diagnostic | undefined {
  const { hook, source } = subject;
  const missed = lateBlocks(subject, evidence);
  if (missed.length === 0) return undefined;
  const shown = consequences(missed, evidence);
  const when =
    hook.event === 'PermissionRequest'
      ? 'PermissionRequest hooks run only when a prompt is due, so not in every permission mode'
      : `${hook.event} comes too late to stop a call`;
  const isRequired = missed.some((result) => callResultOf(result, evidence)?.required);
  return {
    severity: isRequired && hook.active === 'always' ? 'error' : 'warning',
    message: `${code(source.name)} refuses ${firstOf(shown)}, but ${when}.`,
    fix: 'Register the hook under `PreToolUse`.',
    at: hook.fields.event,
    shown: [
      ...missed.slice(0, 1),
      ...shown.filter((each) => 'judgement' in each && each.call !== missed[0]?.input.call),
    ],
  };
}

export const cannotBlock: Rule = {
  id: 'cannot-block',
  summary: 'A hook tries to block, but runs too late or in the background.',
  highestSeverity: 'error',
  traits: ['fail-open', 'failed-block'],
  page,
  check,
  fixes: forHook(waitForGuard, runBeforeTheCall),
};
