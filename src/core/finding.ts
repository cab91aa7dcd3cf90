import type { Call, Verdict } from './call.ts';
import type { Condition, Scenario } from './conditions.ts';
import type { Given } from './given.ts';
import type { Location } from './location.ts';

export const SEVERITIES = ['error', 'warning', 'note'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** Errors first. Below zero, `a` is the more severe. */
export function bySeverity(a: { severity: Severity }, b: { severity: Severity }): number {
  return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
}

/** The id of a rule in src/rules, such as `wrong-exit-code`. */
export type RuleId = string;

/** One run of a hook, as a report keeps it. */
export interface RunRecord {
  /** The hook's id. */
  hook: string;
  ending: 'exit' | 'signal' | 'not-started' | 'cut-off';
  exitCode: number | null;
  signal?: string;
  stdout: string;
  stderr: string;
  ms: number;
}

/** One call or scenario, under one condition, that shows a finding. */
export interface EvidenceEntry {
  call?: Call;
  scenario?: Scenario;
  condition?: Condition;
  fields?: Record<string, unknown>;
  given?: Given;
  verdict?: Verdict;
  builtInPrompt?: boolean;
  runs: RunRecord[];
  cause?: { fingerprint: string; proven: boolean };
  isNew?: boolean;
}

/** A place in a file, with the text of its line. */
export interface Excerpt extends Omit<Location, 'column'> {
  column?: number;
  source?: string;
}

/** The report's schema, in src/report/model, describes each field. */
export interface Finding extends Excerpt {
  rule: RuleId;
  severity: Severity;
  message: string;
  repair: string;
  fingerprint: string;
  hook?: string;
  guard?: string;
  project?: string;
  extent?: 'whole-file' | 'missing-file';
  registeredAt?: Excerpt;
  evidence: EvidenceEntry[];
  reproduce?: string;
  fixCommand?: string;
  patch?: string;
  waiver?: Waiver;
  isNew?: boolean;
  uncomparable?: 'unverified-hook' | 'changed-package' | 'absent-submodule';
}

/** What a finding points at: a line, unless it has an `extent`. */
export type Place = Pick<Finding, 'file' | 'line' | 'column' | 'extent'>;

export interface Waiver {
  rule: RuleId;
  repository?: string;
  guard?: string;
  file?: string;
  reason: string;
  /** The last day on which it holds, as YYYY-MM-DD in UTC. */
  expires: string;
}
