import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import { MALFORMED_SCENARIOS } from '../../catalogue/matrix.ts';
import { crashOf, errorLocation } from '../../diagnose/crash.ts';
import { printingLine } from '../../diagnose/lines.ts';
import { saysBlocked } from '../../diagnose/reaction.ts';
import { findLine } from '../../hook-source/search.ts';
import type { Policy } from '../../policy/types.ts';
import type { Evidence, HookEvidence } from '../../runner/evidence.ts';
import { blocks, stops } from '../../verdict/answers.ts';
import { callResultOf, includesInput } from '../../verdict/results.ts';
import type { HookResult } from '../../verdict/types.ts';
import type { Diagnostic, Rule } from '../rule.ts';
import { eachStartedHook, isProtective, MAX_SHOWN_RUNS, severityOfFailure } from '../shared/checks.ts';
import { blockAttempts, failedBlocks } from '../shared/failed-blocks.ts';
import { code, firstOf } from '../shared/messages.ts';
import page from './README.md';

const PARSES_INPUT = /json\.loads?\(|JSON\.parse|decode_json|\bjq\b/;

const check = eachStartedHook(
  (subject, evidence, policy) =>
    onRealInput(subject, evidence) ?? whereMustFailClosed(subject, policy) ?? onMalformedInput(subject, evidence),
);

export const crashesOnInput: Rule = {
  id: 'crashes-on-input',
  summary: 'A hook crashes on its input.',
  highestSeverity: 'error',
  traits: [],
  page,
  check,
  fixes: [],
};

/** Whether it blocks a call that the policy requires to be stopped, or means to. */
function holdsGuard(subject: HookEvidence, evidence: Evidence): boolean {
  return blockAttempts(subject).some((result) => callResultOf(result, evidence)?.required);
}

function onRealInput(subject: HookEvidence, evidence: Evidence): Diagnostic | undefined {
  const { source, results, ordinary } = subject;
  const crashes = results.filter(
    (result) => !result.unobserved && crashOf(result.run) && !saysBlocked(result) && !blocks(result),
  );
  const [first] = crashes;
  if (!first) return undefined;
  // Generated triggers can be odd enough to break a working hook.
  const isSerious = isProtective(subject) && (includesInput(ordinary, first) || crashes.length > 2) && !stops(first);
  return {
    severity: isSerious ? severityOfFailure(subject, crashes, evidence) : 'warning',
    message: `${code(source.name)} crashes on ${firstOf(crashes)}: ${crashOf(first.run)}`,
    fix: 'Fix the error. In a hook that blocks calls, also catch any other error and exit 2.',
    at: errorLocation(first.run, source),
    shown: crashes.slice(0, MAX_SHOWN_RUNS),
  };
}

function whereMustFailClosed(
  { hook, source, results, matrix }: HookEvidence,
  { failClosed }: Policy,
): Diagnostic | undefined {
  const unreadable = matrix['not-json'];
  const stopsCalls = hook.event === 'PreToolUse' && hook.active === 'always' && results.some(stops);
  if (!failClosed || !stopsCalls || !unreadable || unreadable.unobserved || stops(unreadable)) return undefined;
  return {
    severity: 'error',
    message: `${code(source.name)} fails open when it cannot read its input, and the policy requires hooks to fail closed.`,
    fix: 'Exit 2 when the input does not parse.',
    at: findLine(source, PARSES_INPUT),
    shown: [unreadable],
  };
}

function onMalformedInput(subject: HookEvidence, evidence: Evidence): Diagnostic | undefined {
  const { hook, source, matrix } = subject;
  // Other rules already explain the exit codes of these runs.
  const explained = [matrix.negative, ...failedBlocks(subject, evidence)].map((result) => result?.run?.exitCode);
  const hasFailed = ({ run, unobserved, answer }: HookResult): boolean => {
    if (!run || unobserved || answer.timedOut) return false;
    // A stack trace that it shows on any input comes from a check that it runs.
    if (crashOf(run)) return crashOf(run) !== crashOf(matrix.negative?.run);
    // On other events exit 1 is a fair way to warn.
    return gatesCalls(hook.event) && answer.via !== 'json' && ![0, 2, ...explained].includes(run.exitCode);
  };
  const failed = MALFORMED_SCENARIOS.flatMap((scenario) => matrix[scenario] ?? []).filter(hasFailed);
  const [first] = failed;
  if (!first) return undefined;
  const how = crashOf(first.run) ?? `exit ${first.run?.exitCode}`;
  return {
    // Claude Code always sends valid JSON, so this matters only where a crash would let a required call through.
    severity: holdsGuard(subject, evidence) && !failed.every(stops) ? 'warning' : 'note',
    message: `${code(source.name)} fails on empty or broken input (${how}).`,
    fix: 'Handle such input on purpose: exit 2 to block, or 0 to let the call through.',
    at:
      errorLocation(first.run, source) ??
      (crashOf(first.run) ? undefined : printingLine(source, first.run?.stderr ?? '')) ??
      findLine(source, PARSES_INPUT),
    shown: failed,
  };
}
