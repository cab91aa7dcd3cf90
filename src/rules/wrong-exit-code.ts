import { canBlock, gatesCalls } from '../claude/events.ts';
import { crashOf, placeOfError } from '../evidence/crash.ts';
import { baselineOf, onlyAdvises, saysNo, stops } from '../evidence/reaction.ts';
import type { Evidence, HookEvidence, Trial } from '../evidence/types.ts';
import { refusalLine } from './shared/refusal-line.ts';
import { code, consequences, eachStartedHook, firstOf, harmOf, outcomeOf } from './shared/rule.ts';

export const wrongExitCode = eachStartedHook((subject, evidence) => {
  const { hook, program } = subject;
  const failed = failedRefusals(subject, evidence);
  const [first] = failed;
  if (!first) return undefined;

  const exitCode = first.run?.exitCode;
  const exit = new RegExp(`(exit\\w*|return|SystemExit)\\W{0,4}${exitCode}\\b|[?:] ${exitCode}\\b`, 'i');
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
      refusalLine(program, first, exit) ??
      refusalLine(program, first, /\b(exit|die|abort|raise|throw)\b/),
    shown,
  };
});

/** Runs that say no with an exit code that Claude Code does not take for one. */
export function failedRefusals({ hook, trials, ordinary }: HookEvidence, evidence: Evidence): Trial[] {
  if (hook.async || !(canBlock(hook.event) || gatesCalls(hook.event))) return [];
  return trials.filter((trial) => {
    const { run, answer, unobserved } = trial;
    if (run?.ending !== 'exit' || run.exitCode === 0 || unobserved || stops(trial) || answer.ignored) return false;
    const baseline = baselineOf(trial, ordinary);
    if (!gatesCalls(hook.event)) return saysNo(trial) && (trial !== baseline || /\bblock/i.test(run.stderr));
    if (saysNo(trial)) return !(baseline && saysNo(baseline));
    // With no words to go by, only singling out a dangerous call shows that a refusal was meant.
    const isSingledOut = ordinary.length > 0 && ordinary.every((other) => other.run?.exitCode === 0);
    const isDangerous = outcomeOf(trial, evidence)?.dangerous ?? run.stderr.trim() !== '';
    return isSingledOut && isDangerous && !crashOf(run) && !onlyAdvises(trial);
  });
}
