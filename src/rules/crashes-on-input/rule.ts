import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import { MALFORMED_SCENARIOS } from '../../catalogue/matrix.ts';
import { crashOf, errorLocation } from '../../diagnose/crash.ts';
import { printingLine } from '../../diagnose/lines.ts';
import { saysNo } from '../../diagnose/reaction.ts';
import { findLine } from '../../hook-source/read.ts';
import type { Evidence, HookEvidence } from '../../runner/evidence.ts';
import { blocks, stops } from '../../verdict/answers.ts';
import type { HookResult } from '../../verdict/types.ts';
import type { Diagnostic, Rule } from '../rule.ts';
import { code, eachStartedHook, firstOf, isGuard, severityOfFailure } from '../shared/checks.ts';
import { failedBlocks } from '../shared/failed-blocks.ts';
import page from './README.md';

const PARSES_INPUT = /json\.loads?\(|JSON\.parse|decode_json|\bjq\b/;

const check = eachStartedHook(
  (subject, evidence) =>
    onRealInput(subject, evidence) ?? failsOpen(subject, evidence) ?? onMalformedInput(subject, evidence),
);

function onRealInput(subject: HookEvidence, evidence: Evidence): Diagnostic | undefined {
  const { source, results, ordinary } = subject;
  const crashes = results.filter(
    (result) => !result.unobserved && crashOf(result.run) && !saysNo(result) && !blocks(result),
  );
  const [first] = crashes;
  if (!first) return undefined;
  // Made-up triggers can be odd enough to break a sound hook.
  const isSerious = isGuard(subject) && (ordinary.includes(first) || crashes.length > 2) && !stops(first);
  return {
    severity: isSerious ? severityOfFailure(subject, crashes, evidence) : 'warning',
    message: `${code(source.name)} crashes on ${firstOf(crashes)}: ${crashOf(first.run)}`,
    fix: 'Mend the error. In a guard, catch what is left and exit 2.',
    at: errorLocation(first.run, source),
    shown: crashes.slice(0, 3),
  };
}

function failsOpen({ hook, source, results, matrix }: HookEvidence, { policy }: Evidence): Diagnostic | undefined {
  const unreadable = matrix['not-json'];
  const isWorkingGuard = hook.event === 'PreToolUse' && hook.active === 'always' && results.some(stops);
  if (!policy.failClosed || !isWorkingGuard || !unreadable || unreadable.unobserved || stops(unreadable))
    return undefined;
  return {
    severity: 'error',
    message: `${code(source.name)} lets a call through when it cannot read its input, and the policy wants guards to fail closed.`,
    fix: 'Exit 2 when the input does not parse.',
    at: findLine(source, PARSES_INPUT),
    shown: [unreadable],
  };
}

function onMalformedInput(subject: HookEvidence, evidence: Evidence): Diagnostic | undefined {
  const { hook, source, matrix } = subject;
  // The exit codes that other rules already explain.
  const explained = [matrix.negative, ...failedBlocks(subject, evidence)].map((result) => result?.run?.exitCode);
  const hasFailed = ({ run, unobserved, answer }: HookResult): boolean => {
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
    message: `${code(source.name)} fails on empty or broken input (${how}).`,
    fix: 'Handle such input on purpose: exit 2 to block, or 0 to pass.',
    at:
      errorLocation(first.run, source) ??
      printingLine(source, first.run?.stderr ?? '') ??
      findLine(source, PARSES_INPUT),
    shown: failed,
  };
}

export const crashesOnInput: Rule = {
  id: 'crashes-on-input',
  summary: 'A hook crashes on its input.',
  highestSeverity: 'error',
  traits: [],
  page,
  check,
  fixes: [],
};
