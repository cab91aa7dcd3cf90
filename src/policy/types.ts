import type { Baseline } from '../agents/claude/types.ts';
import type { Guard } from '../catalogue/types.ts';
import type { Call, Verdict } from '../core/call.ts';
import type { Platform } from '../core/conditions.ts';
import type { RuleId, Severity, Waiver } from '../core/finding.ts';
import type { Given } from '../core/given.ts';
import type { Location } from '../core/location.ts';

export const POLICY_FILE = '.github/hookproof.yml';
/** A file of this name is an error, since ignoring it would hide that its policy does not apply. */
export const MISNAMED_POLICY_FILE = '.github/hookproof.yaml';

/** What a policy needs to know about one of hookproof's rules. */
export interface KnownRule {
  id: RuleId;
  highestSeverity: Severity;
}

/** `required` demands a guard's core calls, and `strict` every spelling. */
export const LEVELS = ['off', 'required', 'strict'] as const;
export type Level = (typeof LEVELS)[number];

/** A call, and the verdict that the repository says it must get. */
export interface DeclaredScenario {
  call: Call;
  expect: Exclude<Verdict, 'unverified'>;
  location: Location;
}

/** An event other than those that decide a call, and whether a hook must object to it. */
export interface DeclaredEvent {
  event: string;
  input: { call?: Call; fields?: Record<string, unknown>; given?: Given };
  expect: DeclaredScenario['expect'];
  location: Location;
}

export interface DeclaredWaiver extends Waiver {
  location: Location;
}

/** The policy in force for one repository: plain data, with every layer and default applied. */
export interface Policy {
  /** Which policy this is, as shown to readers, such as `default` or `acme/policy/hookproof.yml@main`. */
  source: string;
  appliesTo: 'claude-users' | 'all';
  failOn: 'any' | 'new';
  /** Where developers run Claude Code. */
  platforms: Platform[];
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
  waivers: DeclaredWaiver[];
  scenarios: DeclaredScenario[];
  eventScenarios: DeclaredEvent[];
  /** Folders that are held to the guards as projects, whatever files they have and whatever `exclude` says. */
  projects: string[];
  /** Patterns of folders whose nested projects and plugins are not audited. */
  exclude: string[];
  baseline?: Baseline;
  /** Whom to ask about a finding, or a link. */
  contact?: string;
  /** What a policy file says that has no effect here, such as a loosening that the organisation does not allow. */
  notices: PolicyNotice[];
}

export interface PolicyNotice extends Location {
  message: string;
  /** The change under review brings it in. */
  isNew?: boolean;
}

/** One thing that a policy file says. Each is accepted or rejected on its own. */
export interface Setting {
  /** As `repositories-may-loosen` names it, such as `fail-on` or `guards.env-files`. */
  key: string;
  location: Location;
  change: Partial<Omit<Policy, 'budgets'>> & { budgets?: Partial<Policy['budgets']> };
}

/** Settings for the repositories that have one of these names or topics. */
export interface Override {
  repositories: string[];
  topics: string[];
  settings: Setting[];
  location: Location;
}

/** Where a baseline's files are, relative to the folder of the policy that names them. */
export interface BaselinePlan {
  settings?: string;
  plugins: string[];
  /** By the path on a developer's machine. */
  files: Record<string, string>;
  location: Location;
}

/** One policy file, checked and read. */
export interface PolicyFile {
  /** The same for files that say the same, however they are laid out. */
  digest: string;
  settings: Setting[];
  overrides: Override[];
  mayLoosen?: { keys: string[]; location: Location };
  baseline?: BaselinePlan;
}

/** The policy named for a whole audit. With none named, it has no `file`. */
export interface OrganisationPolicy {
  source: string;
  /** Covers the baseline's files too. */
  digest: string;
  /** The rules that it, and any repository's file under it, can name. */
  rules: readonly KnownRule[];
  file?: PolicyFile;
  /** The files and folders that it was read from: its own path, then its baseline's. Absent for one on GitHub. */
  localPaths?: string[];
  baseline?: Baseline;
}
