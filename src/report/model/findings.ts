// Turns what the rules say into the report's findings.

import type { Observation } from '../../agents/claude/types.ts';
import { groupBy } from '../../core/collections.ts';
import { bySeverity, type EvidenceEntry, type Excerpt, type Finding, type RunRecord } from '../../core/finding.ts';
import type { Hook } from '../../core/hook.ts';
import type { Location } from '../../core/location.ts';
import { digest } from '../../core/text/digest.ts';
import { clip } from '../../core/text/plain.ts';
import type { Policy } from '../../policy/types.ts';
import { RULES, ruleById } from '../../rules/index.ts';
import type { RuleDiagnostic } from '../../rules/rule.ts';
import type { Evidence, FileSnapshot } from '../../runner/evidence.ts';
import { evidenceFor, isHookResult } from '../../verdict/results.ts';
import type { CallResult, HookResult } from '../../verdict/types.ts';
import { openedCallsOf, withEffectsTraced } from './effects.ts';
import { tryLine } from './try-line.ts';

const MAX_OUTPUT_LENGTH = 1200;
const MAX_SOURCE_LENGTH = 400;

export function applyRules(evidence: Evidence, policy: Policy): RuleDiagnostic[] {
  return RULES.flatMap(({ id, check }) => {
    const severity = policy.severities[id];
    if (severity === 'off') return [];
    return check(evidence, policy).map((found) => ({
      ...found,
      rule: id,
      severity: severity ?? found.severity,
      opens: openedCallsOf({ ...found, rule: id }, evidence),
    }));
  });
}

export function findingsOf(diagnostics: RuleDiagnostic[], evidence: Evidence): Finding[] {
  const drafts = diagnostics
    .toSorted(bySeverity)
    .map((diagnostic) => ({ diagnostic, ...findingOf(diagnostic, evidence) }));
  // A script that is registered twice still has each of its problems once.
  const same = groupBy(drafts, ({ fingerprint, file, line, column }) => `${fingerprint} ${file}:${line}:${column}`);
  const repeats = new Map<string, number>();
  return withEffectsTraced(
    same.map((group) => {
      const [{ diagnostic: _, ...finding }] = group;
      const earlier = repeats.get(finding.fingerprint) ?? 0;
      repeats.set(finding.fingerprint, earlier + 1);
      return {
        finding: earlier === 0 ? finding : { ...finding, fingerprint: digest([finding.fingerprint, earlier]) },
        opens: group.flatMap(({ diagnostic }) => diagnostic.opens ?? []),
      };
    }),
  );
}

export function recordsOf(observations: Observation[]): RunRecord[] {
  return observations.flatMap(({ hook, run }) => {
    if (!run) return [];
    const { ending, exitCode, signal } = run;
    const output = { stdout: clip(run.stdout, MAX_OUTPUT_LENGTH), stderr: clip(run.stderr, MAX_OUTPUT_LENGTH) };
    return { hook: hook.id, ending, exitCode, signal, ...output, ms: Math.round(run.ms) };
  });
}

function findingOf(diagnostic: RuleDiagnostic, { hooks, files }: Evidence): Finding {
  const { rule, severity, message, fix, hook, guard, topic, shown = [] } = diagnostic;
  const registration = hook && (hook.fields.command ?? hook.location);
  const faulty = diagnostic.at ?? registration;
  const at = faulty ?? { file: files.settings, line: 1, column: 1 };
  const extent = Object.hasOwn(files.texts, at.file) ? 'whole-file' : 'missing-file';
  return {
    rule,
    severity,
    message,
    ...(faulty ? excerpt(faulty, files) : { ...at, extent }),
    repair: fix,
    fingerprint: digest([rule, hook?.event, evidenceFor(hook, hooks)?.source.name, guard, topic]),
    hook: hook?.id,
    guard,
    registeredAt: registration && registration.file !== at.file ? excerpt(registration, files) : undefined,
    evidence: shown.map((each, index) =>
      isHookResult(each) ? entryOfRun(each) : entryOfCall(each, index === 0, hook),
    ),
    reproduce: shown[0] && tryLine(shown[0]),
    fixCommand: ruleById(rule)?.fixes.length ? 'hookproof fix' : undefined,
  };
}

export function excerpt({ file, line, column }: Location, { texts }: FileSnapshot): Excerpt {
  const text = Object.hasOwn(texts, file) ? texts[file]?.split(/\r?\n/, line)[line - 1] : undefined;
  return { file, line, column, source: text && clip(text.replace(/^\uFEFF/, ''), MAX_SOURCE_LENGTH) };
}

function entryOfRun(result: HookResult): EvidenceEntry {
  const { call, fields, given, condition, scenario } = result.input;
  const ofEvent = (fields ?? given) ? 'positive' : 'negative';
  return {
    call,
    fields,
    given,
    scenario: scenario ?? (call ? undefined : ofEvent),
    condition,
    runs: recordsOf([result]),
  };
}

function entryOfCall(
  { call, condition, judgement }: CallResult,
  withRuns: boolean,
  hook: Hook | undefined,
): EvidenceEntry {
  const { verdict, builtInPrompt, observations } = judgement;
  const relevant = observations.filter((each) => !hook || each.hook.command === hook.command);
  return {
    call,
    condition,
    verdict,
    builtInPrompt: builtInPrompt || undefined,
    runs: withRuns ? recordsOf(relevant) : [],
  };
}
