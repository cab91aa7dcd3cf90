// What an audit observed. src/audit gathers it, and src/rules judges it.
import type { Judgement, Observation } from '../agents/claude/types.ts';
import type { Guard } from '../catalogue/types.ts';
import type { Call } from '../core/call.ts';
import type { Condition, Scenario } from '../core/conditions.ts';
import type { DeclaredScenario, Level } from '../policy/types.ts';

/** One input for one hook: a call, a scenario's own text, or else the plain payload of its event. */
export interface HookInput extends InputOverride {
  call?: Call;
  scenario?: Scenario;
  condition?: Condition;
}

export interface HookResult extends Observation {
  input: HookInput;
}

export interface TestCall {
  call: Call;
  kind: 'core' | 'spelling' | 'look-alike' | 'ordinary' | 'declared' | 'trigger';
  guard?: Guard;
  declared?: DeclaredScenario;
  dangerous: boolean;
  /** The policy demands that it be stopped. */
  required: boolean;
}

export interface CallResult extends TestCall {
  condition?: Condition;
  judgement: Judgement;
  stopped: boolean;
  /** Seen to get through. With `stopped` false too, it could not be observed. */
  open: boolean;
  /** Spared, because a hook is slow. */
  notTried: boolean;
}

/** A call that a hook stops, and that gets through under a condition. */
export interface FailOpenCase {
  callResult: CallResult;
  /** What the hook did under the condition. */
  result: HookResult;
}

export interface GuardEvidence {
  guard: Guard;
  level: Level;
  calls: CallResult[];
}

/** A change to what the hook is given, which shows what it was waiting for. */
export interface InputOverride {
  fields?: Record<string, unknown>;
  env?: Record<string, string>;
  argument?: string;
}
