import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import { MALFORMED_SCENARIOS } from '../../catalogue/matrix.ts';
import { crashOf, placeOfError } from '../../diagnose/crash.ts';
import { printingLine } from '../../diagnose/lines.ts';
import { refuses, saysNo, stops } from '../../diagnose/reaction.ts';
import { findLine } from '../../hook-source/read.ts';
import type { Evidence, HookEvidence, Trial } from '../../verdict/types.ts';
import { type Complaint, code, eachStartedHook, firstOf, harmOf, isGuard } from '../shared/rule.ts';
import { failedRefusals } from '../wrong-exit-code/rule.ts';

const PARSES_INPUT = /json\.loads?\(|JSON\.parse|decode_json|\bjq\b/;

export const crashesOnInput = eachStartedHook(
  (subject, evidence) =>
    onRealInput(subject, evidence) ?? failsOpen(subject, evidence) ?? onMalformedInput(subject, evidence),
);

function onRealInput(subject: HookEvidence, evidence: Evidence): Complaint | undefined {
  const { program, trials, ordinary } = subject;
  const crashes = trials.filter(
    (trial) => !trial.unobserved && crashOf(trial.run) && !saysNo(trial) && !refuses(trial),
  );
  const [first] = crashes;
  if (!first) return undefined;
  // Made-up triggers can be odd enough to break a sound hook.
  const isSerious = isGuard(subject) && (ordinary.includes(first) || crashes.length > 2) && !stops(first);
  return {
    severity: isSerious ? harmOf(subject, crashes, evidence) : 'warning',
    message: `${code(program.name)} crashes on ${firstOf(crashes)}: ${crashOf(first.run)}`,
    repair: 'Mend the error. In a guard, catch what is left and exit 2.',
    at: placeOfError(first.run, program),
    shown: crashes.slice(0, 3),
  };
}

function failsOpen({ hook, program, trials, matrix }: HookEvidence, { policy }: Evidence): Complaint | undefined {
  const unreadable = matrix['not-json'];
  const isWorkingGuard = hook.event === 'PreToolUse' && hook.active === 'always' && trials.some(stops);
  if (!policy.failClosed || !isWorkingGuard || !unreadable || unreadable.unobserved || stops(unreadable))
    return undefined;
  return {
    severity: 'error',
    message: `${code(program.name)} lets a call through when it cannot read its input, and the policy wants guards to fail closed.`,
    repair: 'Exit 2 when the input does not parse.',
    at: findLine(program, PARSES_INPUT),
    shown: [unreadable],
  };
}

function onMalformedInput(subject: HookEvidence, evidence: Evidence): Complaint | undefined {
  const { hook, program, matrix } = subject;
  // The exit codes that other rules already explain.
  const explained = [matrix.negative, ...failedRefusals(subject, evidence)].map((trial) => trial?.run?.exitCode);
  const hasFailed = ({ run, unobserved, answer }: Trial): boolean => {
    if (!run || unobserved || answer.timedOut) return false;
    // A trace that it shows on any input is that of a check which it runs.
    if (crashOf(run)) return crashOf(run) !== crashOf(matrix.negative?.run);
    // Elsewhere exit 1 is a fair way to warn.
    return (
      gatesCalls(hook.event) &&
      run.exitCode !== 0 &&
      run.exitCode !== 2 &&
      answer.via !== 'json' &&
      !explained.includes(run.exitCode)
    );
  };
  const failed = MALFORMED_SCENARIOS.flatMap((scenario) => matrix[scenario] ?? []).filter(hasFailed);
  const [first] = failed;
  if (!first) return undefined;
  const how = crashOf(first.run) ?? `exit ${first.run?.exitCode}`;
  return {
    severity: failed.every(stops) ? 'note' : 'warning',
    message: `${code(program.name)} fails on empty or broken input (${how}).`,
    repair: 'Handle such input on purpose: exit 2 to block, or 0 to pass.',
    at:
      placeOfError(first.run, program) ??
      printingLine(program, first.run?.stderr ?? '') ??
      findLine(program, PARSES_INPUT),
    shown: failed,
  };
}
