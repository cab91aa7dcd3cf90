// Applies the rules, and writes what they say in the report's terms.
import type { Location, Observation } from '../../agents/claude/types.ts';
import { digest } from '../../core/text/digest.ts';
import { clip } from '../../core/text/plain.ts';
import type { Files } from '../../io/project/types.ts';
import { RULE_IDS, type RuleId, SEVERITIES } from '../../rules/ids.ts';
import { RULES } from '../../rules/index.ts';
import type { Complaint } from '../../rules/shared/rule.ts';
import type { Evidence, Outcome, Trial } from '../../verdict/types.ts';
import type { Finding, RunRecord, Evidence as Shown } from './schema.ts';
import { tryLine } from './try-line.ts';

const MOST_OUTPUT = 1200;
const MOST_SOURCE = 400;

export interface Raised {
  rule: RuleId;
  complaint: Complaint;
}

export function applyRules(evidence: Evidence): Raised[] {
  return RULE_IDS.flatMap((rule) => {
    const severity = evidence.policy.severities[rule];
    if (severity === 'off') return [];
    return RULES[rule](evidence).map((complaint) => ({
      rule,
      complaint: { ...complaint, severity: severity ?? complaint.severity },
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

function findingOf({ rule, complaint }: Raised, { hooks, files }: Evidence): Finding {
  const { severity, message, repair, hook, guard, subject, shown = [] } = complaint;
  const registration = hook && (hook.fields.command ?? hook.location);
  const at = complaint.at ?? registration ?? { file: '.claude/settings.json', line: 1, column: 1 };
  const name = hooks.find((each) => each.hook === hook)?.program.name;
  return {
    rule,
    severity,
    message,
    ...excerpt(at, files),
    repair,
    fingerprint: digest([rule, hook?.event, name, guard, subject]),
    hook: hook?.id,
    guard,
    registeredAt: registration && registration.file !== at.file ? excerpt(registration, files) : undefined,
    evidence: shown.map((each, index) => ('probe' in each ? ofTrial(each) : ofOutcome(each, index === 0, complaint))),
    reproduce: shown[0] && tryLine(shown[0]),
  };
}

function excerpt({ file, line, column }: Location, files: Files): Location & { source?: string } {
  const source = files.stat(file)?.kind === 'file' ? files.read(file)?.split(/\r?\n/, line)[line - 1] : undefined;
  return {
    file,
    line,
    column,
    source: source === undefined ? undefined : clip(source.replace(/^\uFEFF/, ''), MOST_SOURCE),
  };
}

function ofTrial(trial: Trial): Shown {
  const { call, fields, condition, scenario = call ? undefined : fields ? 'positive' : 'negative' } = trial.probe;
  return { call, fields, scenario, condition, runs: recordsOf([trial]) };
}

function ofOutcome({ call, condition, judgement }: Outcome, withRuns: boolean, { hook }: Complaint): Shown {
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
    const output = { stdout: clip(run.stdout, MOST_OUTPUT), stderr: clip(run.stderr, MOST_OUTPUT) };
    return { hook: hook.id, ending, exitCode, signal, ...output, ms: Math.round(run.ms) };
  });
}
