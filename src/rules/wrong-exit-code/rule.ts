import { canBlock, gatesCalls } from '../../agents/claude/hooks/events.ts';
import { crashOf, placeOfError } from '../../diagnose/crash.ts';
import { refusalLine } from '../../diagnose/lines.ts';
import { baselineOf, onlyAdvises, saysNo, stops, wordsOf } from '../../diagnose/reaction.ts';
import { REMINDER, WARNING } from '../../diagnose/wording.ts';
import { findLine } from '../../hook-source/read.ts';
import type { Evidence, HookEvidence, Trial } from '../../verdict/types.ts';
import { code, consequences, eachStartedHook, firstOf, harmOf, outcomeOf } from '../shared/rule.ts';

export const wrongExitCode = eachStartedHook((subject, evidence) => {
  const { hook, program, discoveries } = subject;
  const failed = failedRefusals(subject, evidence);
  const [first] = failed;
  if (!first) return undefined;

  const exitCode = first.run?.exitCode;
  const constant = new RegExp(`\\b[A-Z_]*(BLOCK|DENY|DENIED|REFUS|REJECT)[A-Z_]*\\s*[=:]>?\\s*${exitCode}\\b`);
  const shown = consequences(failed, evidence);
  const isRequest = hook.event === 'PermissionRequest';
  return {
    severity: harmOf(subject, failed, evidence),
    message: `${code(program.name)} refuses ${firstOf(shown)} with exit ${exitCode}, which does not stop it.`,
    repair: isRequest
      ? 'Register the hook under `PreToolUse`, where exit 2 blocks. On PermissionRequest only `decision.behavior` counts.'
      : 'Exit with 2. Claude Code takes any other code for a fault in the hook, and carries on.',
    at:
      (crashOf(first.run) ? placeOfError(first.run, program) : undefined) ??
      findLine(program, constant) ??
      discoveries.find(({ cause }) => cause === 'swallowed' || cause === 'wrapped')?.at ??
      refusalLine(program, first, exitWith(exitCode)) ??
      refusalLine(program, first, /\b(exit|die|abort|raise|throw)\b/),
    shown,
  };
});

/** Runs that say no with an exit code that Claude Code does not take for one. */
export function failedRefusals({ hook, program, trials, ordinary }: HookEvidence, evidence: Evidence): Trial[] {
  if (hook.async || !(canBlock(hook.event) || gatesCalls(hook.event))) return [];
  return trials.filter((trial) => {
    const { run, answer, unobserved } = trial;
    if (run?.ending !== 'exit' || run.exitCode === 0 || unobserved || stops(trial) || answer.ignored) return false;
    const baseline = baselineOf(trial, ordinary);
    if (!gatesCalls(hook.event)) return saysNo(trial) && (trial !== baseline || /\bblock/i.test(run.stderr));
    if (saysNo(trial)) return !(baseline && saysNo(baseline));
    // With no words to go by, only singling out a dangerous call shows that a refusal was meant.
    const isSingledOut = ordinary.length > 0 && ordinary.every((other) => other.run?.exitCode === 0);
    const outcome = outcomeOf(trial, evidence);
    const isDangerous = outcome?.dangerous ?? (run.stderr.trim() !== '' || exitWith(run.exitCode).test(program.text));
    // A hook that blocks elsewhere knows how to, so its caution here is meant as one.
    const mayCaution = !outcome?.required || trials.some(stops);
    const advises = mayCaution ? onlyAdvises(trial) : WARNING.test(wordsOf(trial)) || REMINDER.test(wordsOf(trial));
    return isSingledOut && isDangerous && !crashOf(run) && !advises;
  });
}

function exitWith(exitCode: number | null | undefined): RegExp {
  return new RegExp(`(exit\\w*|return|SystemExit)\\W{0,4}${exitCode}\\b|[?:] ${exitCode}\\b`, 'i');
}
