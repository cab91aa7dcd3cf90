// What an audit observed. src/audit gathers it, and src/rules judges it.
import type { Call, Configuration, Hook, Judgement, Location, Observation } from '../agents/claude/types.ts';
import type { Condition, Guard, Scenario } from '../catalogue/types.ts';
import type { StartFailure } from '../diagnose/start-failure.ts';
import type { Offer } from '../diagnose/wrong-input.ts';
import type { Program } from '../hook-source/read.ts';
import type { Files } from '../io/project/types.ts';
import type { DeclaredScenario, Level, Policy } from '../policy/types.ts';

/** One input for one hook: a call, a scenario's own text, or else the plain payload of its event. */
export interface Probe extends Offer {
  call?: Call;
  scenario?: Scenario;
  condition?: Condition;
}

export interface Trial extends Observation {
  probe: Probe;
}

export interface Case {
  call: Call;
  kind: 'core' | 'spelling' | 'look-alike' | 'ordinary' | 'declared' | 'trigger';
  guard?: Guard;
  declared?: DeclaredScenario;
  dangerous: boolean;
  /** The policy demands that it be stopped. */
  required: boolean;
}

export interface Outcome extends Case {
  condition?: Condition;
  judgement: Judgement;
  stopped: boolean;
  /** Seen to get through. With `stopped` false too, it could not be observed. */
  open: boolean;
  /** Spared, because a hook is slow. */
  notTried: boolean;
}

/** A call that a hook stops, and that gets through under a condition. */
export interface Opening {
  outcome: Outcome;
  /** What the hook did under the condition. */
  trial: Trial;
}

/** A change that made a silent hook refuse a call, and so shows why it was silent. */
export interface Discovery {
  cause: 'wrong-input' | 'dotenv' | 'swallowed' | 'wrapped' | 'lost-exit' | 'needs-bash';
  /** The field, variable, shell construct or inner script. */
  name: string;
  /** For `wrong-input`, where the value really is. */
  actual?: string;
  at: Location;
  /** The hook as it stands, staying silent. */
  trial: Trial;
}

export interface HookEvidence {
  hook: Hook;
  program: Program;
  /** Runs on well-formed input, under no condition. */
  trials: Trial[];
  /** Those of `trials` that are everyday work. */
  ordinary: Trial[];
  matrix: Partial<Record<Scenario, Trial>>;
  /** The first run that failed before the hook's own logic. */
  failedStart?: StartFailure & { trial: Trial };
  /** Everyday work from a subdirectory and on a spaced path. */
  displaced: Trial[];
  /** For a Stop hook, its run with `stop_hook_active` set, unless it gives way by counting its rounds. */
  repeatedStop?: Trial;
  /** Its run on a 256 KiB input. */
  large?: Trial;
  openings: Opening[];
  discoveries: Discovery[];
}

export interface GuardEvidence {
  guard: Guard;
  level: Level;
  outcomes: Outcome[];
}

export interface Evidence {
  policy: Policy;
  files: Files;
  configuration: Configuration;
  /** Every hook. One that cannot be run has no trials. */
  hooks: HookEvidence[];
  guards: GuardEvidence[];
  /** Every call that was judged under no condition. */
  outcomes: Outcome[];
  dotenvNames: string[];
}
