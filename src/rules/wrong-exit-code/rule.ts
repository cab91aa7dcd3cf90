import { canBlock, gatesCalls } from '../../agents/claude/hooks/events.ts';
import { preferring } from '../../core/collections.ts';
import type { Location } from '../../core/location.ts';
import { crashOf, errorLocation } from '../../diagnose/crash.ts';
import { blockingLine } from '../../diagnose/lines.ts';
import { onlyAdvises } from '../../diagnose/reaction.ts';
import { BLOCK_IN_CODE } from '../../diagnose/wording.ts';
import type { HookEvidence } from '../../runner/evidence.ts';
import type { HookResult } from '../../verdict/types.ts';
import { forHook } from '../fix.ts';
import type { Rule } from '../rule.ts';
import { consequences, eachStartedHook, severityOfFailure } from '../shared/checks.ts';
import { checkBehind, exitWith, failedBlocks, lateBlocks, refusalBehind } from '../shared/failed-blocks.ts';
import { exitWithTwo } from '../shared/fixes/exit-code.ts';
import { keepExitCode } from '../shared/fixes/swallowed.ts';
import { code, firstOf } from '../shared/messages.ts';
import { blockOnFailedCheck } from './fixes.ts';
import page from './README.md';

const check = eachStartedHook((subject, evidence) => {
  const { hook, source } = subject;
  const failed = preferring(failedBlocks(subject, evidence), (result) => !onlyAdvises(result));
  const [first] = failed;
  // That is `cannot-block`.
  if (!first || (!canBlock(hook.event) && !gatesCalls(hook.event) && lateBlocks(subject, evidence).length > 0))
    return undefined;

  const shown = consequences(failed, evidence);
  const exit = `exit ${first.run?.exitCode}`;
  const failing = refusalBehind(first, subject) ? undefined : checkBehind(first, subject);
  const isStop = canBlock(hook.event) || gatesCalls(hook.event);
  const what = failing
    ? `ends with ${exit} when ${code(failing)} fails`
    : `${isStop ? 'tries to block' : 'objects to'} ${firstOf(shown)} with ${exit}`;
  const isAdvice = !gatesCalls(hook.event) && !failing && onlyAdvises(first);
  return {
    severity: isAdvice ? 'note' : severityOfFailure(subject, failed, evidence),
    message: `${code(source.name)} ${what}, ${effectOn(hook.event, failing !== undefined)}.`,
    fix: fixOn(hook.event, failing !== undefined),
    at: exitLine(subject, first, failing),
    shown,
  };
});

export const wrongExitCode: Rule = {
  id: 'wrong-exit-code',
  summary: 'A hook tries to block with an exit code other than 2.',
  highestSeverity: 'error',
  traits: ['fail-open', 'failed-block', 'disarms'],
  page,
  check,
  fixes: forHook(blockOnFailedCheck, exitWithTwo, keepExitCode),
};

function effectOn(event: string, isCheck: boolean): string {
  if (event.endsWith('Stop')) return 'so Claude stops without hearing of it';
  if (!canBlock(event) && !gatesCalls(event)) return 'so Claude never hears of it';
  return isCheck ? 'which stops nothing' : 'which does not stop it';
}

function fixOn(event: string, isCheck: boolean): string {
  if (event === 'PermissionRequest') {
    return 'Register the hook under `PreToolUse`, where exit 2 blocks. On PermissionRequest only `decision.behavior` counts.';
  }
  const exit = isCheck ? 'End the check with `>&2 || exit 2`.' : 'Exit with 2.';
  return gatesCalls(event) || event === 'UserPromptSubmit'
    ? `${exit} With any other code the hook fails open: Claude Code sees a hook error, and continues.`
    : `${exit} Only then does Claude get what is on stderr. With any other code the user sees a hook error.`;
}

function exitLine(subject: HookEvidence, result: HookResult, failing: string | undefined): Location | undefined {
  const { source, rootCause } = subject;
  const { run } = result;
  // A call of a function such as `deny` is not where the code is chosen.
  const ownExit = (refusal: Location | undefined): Location | undefined =>
    source.lines.find(
      ({ file, line, text }) => file === refusal?.file && line === refusal.line && exitWith(run?.exitCode).test(text),
    );
  const constant = new RegExp(`\\b([A-Z_]+)\\s*[=:]>?\\s*${run?.exitCode}\\b`);
  const isReplaced = rootCause?.kind === 'swallowed' || rootCause?.kind === 'wrapped';
  return (
    (crashOf(run) ? errorLocation(run, source) : undefined) ??
    source.lines.find(({ text }) => BLOCK_IN_CODE.test(constant.exec(text)?.[1] ?? '')) ??
    (isReplaced ? rootCause.at : undefined) ??
    (failing ? source.lines.find(({ text }) => text.includes(failing)) : undefined) ??
    ownExit(refusalBehind(result, subject)) ??
    blockingLine(source, result, exitWith(run?.exitCode)) ??
    blockingLine(source, result, /\b(exit|die|abort|raise|throw)\b/)
  );
}
