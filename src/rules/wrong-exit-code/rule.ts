import { crashOf, errorLocation } from '../../diagnose/crash.ts';
import { blockingLine } from '../../diagnose/lines.ts';
import { findLine } from '../../hook-source/read.ts';
import { forHook } from '../fix.ts';
import type { Rule } from '../rule.ts';
import { code, consequences, eachStartedHook, firstOf, severityOfFailure } from '../shared/checks.ts';
import { exitWith, failedBlocks } from '../shared/failed-blocks.ts';
import { exitWithTwo } from '../shared/fixes/exit-code.ts';
import { keepExitCode } from '../shared/fixes/swallowed.ts';
import page from './README.md';

const check = eachStartedHook((subject, evidence) => {
  const { hook, source, rootCauses } = subject;
  const failed = failedBlocks(subject, evidence);
  const [first] = failed;
  if (!first) return undefined;

  const exitCode = first.run?.exitCode;
  const constant = new RegExp(`\\b[A-Z_]*(BLOCK|DENY|DENIED|REFUS|REJECT)[A-Z_]*\\s*[=:]>?\\s*${exitCode}\\b`);
  const shown = consequences(failed, evidence);
  const isRequest = hook.event === 'PermissionRequest';
  return {
    severity: severityOfFailure(subject, failed, evidence),
    message: `${code(source.name)} refuses ${firstOf(shown)} with exit ${exitCode}, which does not stop it.`,
    fix: isRequest
      ? 'Register the hook under `PreToolUse`, where exit 2 blocks. On PermissionRequest only `decision.behavior` counts.'
      : 'Exit with 2. Claude Code takes any other code for a fault in the hook, and carries on.',
    at:
      (crashOf(first.run) ? errorLocation(first.run, source) : undefined) ??
      findLine(source, constant) ??
      rootCauses.find(({ cause }) => cause === 'swallowed' || cause === 'wrapped')?.at ??
      blockingLine(source, first, exitWith(exitCode)) ??
      blockingLine(source, first, /\b(exit|die|abort|raise|throw)\b/),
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
