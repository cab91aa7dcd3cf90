import type { Location } from '../../core/location.ts';
import { crashOf, errorLocation } from '../../diagnose/crash.ts';
import { blockingLine } from '../../diagnose/lines.ts';
import { BLOCK_IN_CODE } from '../../diagnose/wording.ts';
import type { HookEvidence } from '../../runner/evidence.ts';
import type { HookResult } from '../../verdict/types.ts';
import { forHook } from '../fix.ts';
import type { Rule } from '../rule.ts';
import { consequences, eachStartedHook, severityOfFailure } from '../shared/checks.ts';
import { exitWith, failedBlocks } from '../shared/failed-blocks.ts';
import { exitWithTwo } from '../shared/fixes/exit-code.ts';
import { keepExitCode } from '../shared/fixes/swallowed.ts';
import { code, firstOf } from '../shared/messages.ts';
import page from './README.md';

const check = eachStartedHook((subject, evidence) => {
  const { hook, source } = subject;
  const failed = failedBlocks(subject, evidence);
  const [first] = failed;
  if (!first) return undefined;

  const shown = consequences(failed, evidence);
  return {
    severity: severityOfFailure(subject, failed, evidence),
    message: `${code(source.name)} tries to block ${firstOf(shown)} with exit ${first.run?.exitCode}, which does not stop it.`,
    fix:
      hook.event === 'PermissionRequest'
        ? 'Register the hook under `PreToolUse`, where exit 2 blocks. On PermissionRequest only `decision.behavior` counts.'
        : 'Exit with 2. With any other code the hook fails open: Claude Code sees a hook error, and continues.',
    at: exitLine(subject, first),
    shown,
  };
});

export const wrongExitCode: Rule = {
  id: 'wrong-exit-code',
  summary: 'A hook tries to block with an exit code other than 2.',
  highestSeverity: 'error',
  traits: ['fail-open', 'failed-block'],
  page,
  check,
  fixes: forHook(exitWithTwo, keepExitCode),
};

function exitLine({ source, rootCause }: HookEvidence, result: HookResult): Location | undefined {
  const { run } = result;
  const constant = new RegExp(`\\b([A-Z_]+)\\s*[=:]>?\\s*${run?.exitCode}\\b`);
  const isReplaced = rootCause?.kind === 'swallowed' || rootCause?.kind === 'wrapped';
  return (
    (crashOf(run) ? errorLocation(run, source) : undefined) ??
    source.lines.find(({ text }) => BLOCK_IN_CODE.test(constant.exec(text)?.[1] ?? '')) ??
    (isReplaced ? rootCause.at : undefined) ??
    blockingLine(source, result, exitWith(run?.exitCode)) ??
    blockingLine(source, result, /\b(exit|die|abort|raise|throw)\b/)
  );
}
