import { isAwaited } from '../../agents/claude/hooks/answer.ts';
import { canBlock } from '../../agents/claude/hooks/events.ts';
import { isSameCall } from '../../catalogue/calls.ts';
import type { Evidence, HookEvidence } from '../../runner/evidence.ts';
import { callResultOf, isHookResult } from '../../verdict/results.ts';
import { forHook } from '../fix.ts';
import type { Diagnostic, Rule } from '../rule.ts';
import { canBlockWork, consequences, eachStartedHook } from '../shared/checks.ts';
import { blockAttempts, lateBlocks } from '../shared/failed-blocks.ts';
import { code, firstOf } from '../shared/messages.ts';
import { removeAsync, runBeforeTheCall } from './fixes.ts';
import page from './README.md';

const check = eachStartedHook((subject, evidence) =>
  canBlock(subject.hook.event) ? inBackground(subject, evidence) : onWrongEvent(subject, evidence),
);

export const cannotBlock: Rule = {
  id: 'cannot-block',
  summary: 'A hook tries to block, but runs too late or in the background.',
  highestSeverity: 'error',
  traits: ['fail-open', 'failed-block', 'disarms'],
  page,
  check,
  fixes: forHook(removeAsync, runBeforeTheCall),
};

function inBackground(subject: HookEvidence, evidence: Evidence): Diagnostic | undefined {
  const { hook, source } = subject;
  const unheard = blockAttempts(subject).filter(({ run }) => !isAwaited(hook, run));
  // On other events, `asyncRewake` with exit 2 is the documented way to report back.
  if (unheard.length === 0 || !canBlockWork(hook)) return undefined;
  const shown = consequences(unheard, evidence);
  return {
    severity: hook.event === 'PreToolUse' && hook.active === 'always' ? 'error' : 'warning',
    message: `${code(source.name)} tries to block ${firstOf(shown)}, but it runs in the background, so Claude Code does not wait for its answer.`,
    fix: 'Remove `async`: to block a call, a hook must make the call wait.',
    at: hook.fields.async,
    shown,
  };
}

function onWrongEvent(subject: HookEvidence, evidence: Evidence): Diagnostic | undefined {
  const { hook, source } = subject;
  const late = lateBlocks(subject, evidence);
  const [first] = late;
  if (!first) return undefined;
  const shown = consequences(late, evidence);
  const why =
    hook.event === 'PermissionRequest'
      ? 'PermissionRequest hooks run only when Claude Code would prompt, so not in every permission mode'
      : `${hook.event} comes too late to stop a call`;
  const isRequired = late.some((result) => callResultOf(result, evidence)?.required);
  return {
    severity: isRequired && hook.active === 'always' ? 'error' : 'warning',
    message: `${code(source.name)} tries to block ${firstOf(shown)}, but ${why}.`,
    fix: 'Register the hook under `PreToolUse`.',
    at: hook.fields.event,
    shown: [first, ...shown.filter((each) => !isHookResult(each) && !isSameCall(each.call, first.input.call))],
  };
}
