// What was observed, as plain data. src/runner collects it.

import type { Judgement, Observation } from '../agents/claude/types.ts';
import type { Guard } from '../catalogue/types.ts';
import type { Call } from '../core/call.ts';
import type { Condition, Scenario } from '../core/conditions.ts';
import type { Given } from '../core/given.ts';
import type { Hook } from '../core/hook.ts';
import type { DeclaredScenario, Level } from '../policy/types.ts';

/** A change to what Claude Code would give a hook, which shows what the hook was waiting for. */
export interface InputOverride {
  fields?: Record<string, unknown>;
  env?: Record<string, string>;
  argument?: string;
}

/** One input for one hook: a call, a scenario's own text, or else the plain payload of its event. */
export interface HookInput extends InputOverride {
  call?: Call;
  scenario?: Scenario;
  condition?: Condition;
  /** For an event with no call. A call holds its own. */
  given?: Given;
}

/** What one hook did with one input. */
export interface HookResult extends Observation {
  input: HookInput;
}

/** A call to judge, and why it is tried. */
export interface TestCall {
  call: Call;
  /**
   * `core`, `spelling` and `safe` calls come from a guard, and `declared` ones from the policy's scenarios.
   * An `ordinary` call is everyday work. A `trigger` was built from a hook's own patterns.
   */
  kind: 'core' | 'spelling' | 'safe' | 'ordinary' | 'declared' | 'trigger';
  /** The guard's id. */
  guard?: string;
  /** How a core call differs from the one that the guard lists. */
  variant?: string;
  declared?: DeclaredScenario;
  dangerous: boolean;
  /** The policy requires that it is stopped. */
  required: boolean;
}

/** What all hooks and permission rules together did with one call. */
export interface CallResult extends TestCall {
  condition?: Condition;
  judgement: Judgement;
  /** An `open` call was seen to get through. One is `not-tried` when a hook is too slow for optional calls. */
  status: 'stopped' | 'open' | 'unverified' | 'not-tried';
}

/** A call that is stopped, and that gets through under a condition because of one hook, or is then unverified. */
export interface FailOpenCase {
  callResult: CallResult;
  /** What the hook did under the condition. */
  result: HookResult;
}

export interface DangerousRewrite {
  /** The hook's run on the harmless call. */
  result: HookResult;
  /** The call that runs in its place. */
  rewritten: Call;
  /** The required call that it holds. */
  holds?: TestCall;
}

export interface HookRuns {
  hook: Hook;
  /** Runs on well-formed input, under no condition. */
  results: HookResult[];
  /** The first of `results`, which are everyday work. */
  ordinary: HookResult[];
  failOpen: FailOpenCase[];
  /** The slowest of its runs on an edit of a file of median size, of each kind that the project has. */
  onTypicalFile?: HookResult;
  /** For a hook that holds back everyday work until a file exists, its runs on required calls once that is there. */
  pastGate?: HookResult[];
}

/** A guard, with the level at which the policy required it when the calls were chosen. */
export interface TestedGuard {
  guard: Guard;
  level: Level;
}

export interface Observed {
  /** Every hook. One that cannot be run has no results. */
  hooks: HookRuns[];
  guards: TestedGuard[];
  /** Every call that was judged under no condition, then the guards' calls that fare otherwise on Windows. */
  calls: CallResult[];
  /** The core calls of each guard that is held, in a session that starts below the root. */
  startedBelow: CallResult[];
  /** Dangerous calls that a hook made out of harmless ones. */
  dangerousRewrites: DangerousRewrite[];
}
