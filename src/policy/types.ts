import type { Baseline, Call, Location, Verdict } from '../claude/types.ts';
import type { RuleId, Severity } from '../rules/ids.ts';
import type { Guard } from '../scenarios/types.ts';

export const POLICY_FILE = '.github/hookproof.yml';

/** `required` demands a guard's core calls, and `strict` every spelling. */
export const LEVELS = ['off', 'required', 'strict'] as const;
export type Level = (typeof LEVELS)[number];

export interface Waiver {
  rule: RuleId;
  repository?: string;
  guard?: string;
  file?: string;
  reason: string;
  /** The last day on which it holds, as YYYY-MM-DD in UTC. */
  expires: string;
}

/** A call, and the verdict that the repository says it must get. */
export interface DeclaredScenario {
  call: Call;
  expect: Exclude<Verdict, 'unverified'>;
  location: Location;
}

/** The policy in force for one repository: plain data, with every layer and default applied. */
export interface Policy {
  /** Which policy this is, as shown to readers, such as `default` or `acme/policy/hookproof.yml@main`. */
  source: string;
  appliesTo: 'claude-users' | 'all';
  failOn: 'any' | 'new';
  /** By guard id. A guard that is not named is off. */
  guards: Record<string, Level>;
  /** Guards that the policy itself defines. */
  ownGuards: Guard[];
  severities: Partial<Record<RuleId, Severity | 'off'>>;
  budgets: {
    /** The longest that one hook may hold up a call. */
    hookMs: number;
    /** The longest that all hooks together may. */
    callMs?: number;
    /** The share of its timeout that a hook may use. */
    timeoutShare: number;
  };
  /** Whether a forced prompt counts as stopping a call. */
  promptStops: boolean;
  /** Whether guards must block input that they cannot read. */
  failClosed: boolean;
  /** Those that name this repository or none, expired ones included. */
  waivers: Waiver[];
  scenarios: DeclaredScenario[];
  /** Folders with a `.claude/` of their own that are audited as projects too. */
  projects: string[];
  baseline?: Baseline;
}
