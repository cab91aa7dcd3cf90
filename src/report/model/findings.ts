// Applies the rules, and writes what they say in the report's terms.

import type { Observation } from '../../agents/claude/types.ts';
import type { Finding, RuleId, RunRecord, EvidenceEntry as Shown } from '../../core/finding.ts';
import { SEVERITIES } from '../../core/finding.ts';
import type { Location } from '../../core/location.ts';
import { digest } from '../../core/text/digest.ts';
import { clip } from '../../core/text/plain.ts';
import type { Files } from '../../io/project/types.ts';
import { RULES } from '../../rules/index.ts';
import type { Diagnostic } from '../../rules/rule.ts';
import type { Evidence } from '../../runner/evidence.ts';
import type { CallResult, HookResult } from '../../verdict/types.ts';
import { tryLine } from './try-line.ts';

const MAX_OUTPUT = 1200;
const MAX_SOURCE = 400;

export interface Raised {
  rule: RuleId;
  diagnostic: Diagnostic;
}

export function applyRules(evidence: Evidence): Raised[] {
  return RULES.flatMap(({ id: rule, check }) => {
    const severity = evidence.policy.severities[rule];
    if (severity === 'off') return [];
    return check(evidence, evidence.policy).map((diagnostic) => ({
      rule,
      diagnostic: { ...diagnostic, severity: severity ?? diagnostic.severity },
    }));
  });
}

export function findingsOf(raised: Raised[], evidence: Evidence): Finding[] {
  const rank = ({ severity }: Finding): number => SEVERITIES.indexOf(severity);
  const findings = raised.map((each) => findingOf(each, evidence)).sort((a, b) => rank(a) - rank(b));

  // A script that is registered twice still has each of its faults once.
  const distinct = new Map<string, Finding>();
  const repeats = new Map<string, number>();
  for (const finding of findings) {
    const { fingerprint, file, line, column } = finding;
    const key = `${fingerprint} ${file}:${line}:${column}`;
    if (distinct.has(key)) continue;
    const earlier = repeats.get(fingerprint) ?? 0;
    repeats.set(fingerprint, earlier + 1);
    distinct.set(key, earlier === 0 ? finding : { ...finding, fingerprint: digest([fingerprint, earlier]) });
  }
  return [...distinct.values()];
}

function findingOf({ rule, diagnostic }: Raised, { hooks, files }: Evidence): Finding {
  const { severity, message, fix, hook, guard, subject, shown = [] } = diagnostic;
  const registration = hook && (hook.fields.command ?? hook.location);
  const at = diagnostic.at ?? registration ?? { file: '.claude/settings.json', line: 1, column: 1 };
  const name = hooks.find((each) => each.hook === hook)?.source.name;
  return {
    rule,
    severity,
    message,
    ...excerpt(at, files),
    repair: fix,
    fingerprint: digest([rule, hook?.event, name, guard, subject]),
    hook: hook?.id,
    guard,
    registeredAt: registration && registration.file !== at.file ? excerpt(registration, files) : undefined,
    evidence: shown.map((each, index) => ('input' in each ? ofTrial(each) : ofOutcome(each, index === 0, diagnostic))),
    reproduce: shown[0] && tryLine(shown[0]),
  };
}

function excerpt({ file, line, column }: Location, files: Files): Location & { source?: string } {
  const source = files.stat(file)?.kind === 'file' ? files.read(file)?.split(/\r?\n/, line)[line - 1] : undefined;
  return {
    file,
    line,
    column,
    source: source === undefined ? undefined : clip(source.replace(/^\uFEFF/, ''), MAX_SOURCE),
  };
}

function ofTrial(result: HookResult): Shown {
  const { call, fields, condition, scenario = call ? undefined : fields ? 'positive' : 'negative' } = result.input;
  return { call, fields, scenario, condition, runs: recordsOf([result]) };
}

function ofOutcome({ call, condition, judgement }: CallResult, withRuns: boolean, { hook }: Diagnostic): Shown {
  const { verdict, builtInPrompt, observations } = judgement;
  const telling = observations.filter((each) => !hook || each.hook.command === hook.command);
  return {
    call,
    condition,
    verdict,
    builtInPrompt: builtInPrompt || undefined,
    runs: withRuns ? recordsOf(telling) : [],
  };
}

export function recordsOf(observations: Observation[]): RunRecord[] {
  return observations.flatMap(({ hook, run }) => {
    if (!run) return [];
    const { ending, exitCode, signal } = run;
    const output = { stdout: clip(run.stdout, MAX_OUTPUT), stderr: clip(run.stderr, MAX_OUTPUT) };
    return { hook: hook.id, ending, exitCode, signal, ...output, ms: Math.round(run.ms) };
  });
}
