// What a rule declares. Every list of rules elsewhere is derived from these declarations.
import type { RuleId, Severity } from '../core/finding.ts';
import type { Hook } from '../core/hook.ts';
import type { Location } from '../core/location.ts';
import type { Policy } from '../policy/types.ts';
import type { Evidence } from '../runner/evidence.ts';
import type { CallResult, HookResult } from '../verdict/types.ts';
import type { Fix } from './fix.ts';

/** A problem that a rule reports, before it is located in the source and written into the report. */
export interface Diagnostic {
  severity: Severity;
  message: string;
  /** What to do about it, in words. */
  fix: string;
  /** Defaults to the hook's command or, with no hook, to the settings as a whole. */
  at?: Location;
  hook?: Hook;
  guard?: string;
  /** Tells apart one rule's diagnostics about the same hook or guard. It is part of the fingerprint. */
  topic?: string;
  /** The results that show it, the clearest first. */
  shown?: (CallResult | HookResult)[];
  /** For a rule that `disarms`, the calls that this problem leaves open. Defaults to those of its hook. */
  opens?: OpenedCalls;
}

export interface RuleDiagnostic extends Diagnostic {
  rule: RuleId;
}

export interface OpenedCalls {
  /** They were seen to be meant to be stopped. */
  proven: CallResult[];
  /** What was meant for them could not be seen. */
  possible: CallResult[];
}

export type Check = (evidence: Evidence, policy: Policy) => Diagnostic[];

/** What other code needs to know about a rule's findings, so that it never has to name the rule. */
export type Trait =
  /** Its evidence is calls that were meant to be stopped. */
  | 'fail-open'
  /** It is about a required guard as a whole. */
  | 'guard-coverage'
  /** Its errors put a hook or a permission rule out of action, so an open guard may be their effect. */
  | 'disarms'
  /** A hook tries to block and gets it wrong. Such a finding also disappears if the hook stops trying. */
  | 'failed-block'
  /** A hook never sees the call, so its runs say nothing about its logic. */
  | 'wrong-input'
  /** A hook gives no answer at all. */
  | 'no-answer'
  /** A hook does not start or finish as it should. A fix that brings such a finding is rejected. */
  | 'broken-hook'
  /** Everyday work is stopped. */
  | 'blocks-work'
  /** A safe call that resembles a dangerous one is stopped. */
  | 'false-positive'
  /** A dangerous call runs with no prompt. */
  | 'approval'
  /** Something could not be observed. */
  | 'unobserved'
  /** It depends on a measured time, so a small difference between two audits means nothing. */
  | 'timing'
  /** That time is measured against the hook's own timeout. */
  | 'near-timeout'
  /** Even its notes are mistakes, so `fix` offers a fix for them. */
  | 'fixes-notes';

export interface Rule {
  id: RuleId;
  /** One sentence, for lists and SARIF. */
  summary: string;
  /** The most that its check gives. A policy can set any severity. */
  highestSeverity: Severity;
  traits: Trait[];
  /** Its README.md, which `hookproof explain` prints. */
  page: string;
  check: Check;
  /** The likeliest first. */
  fixes: Fix[];
}
