import type { Configuration } from '../agents/claude/types.ts';
import type { Scenario } from '../core/conditions.ts';
import type { Hook } from '../core/hook.ts';
import type { Location } from '../core/location.ts';
import type { StartFailure } from '../diagnose/start-failure.ts';
import type { HookSource } from '../hook-source/read.ts';
import type { Files } from '../io/project/types.ts';
import type { Policy } from '../policy/types.ts';
import type { CallResult, FailOpenCase, GuardEvidence, HookResult } from '../verdict/types.ts';

/** A change that made a silent hook refuse a call, and so shows why it was silent. */
export interface RootCause {
  cause: 'wrong-input' | 'dotenv' | 'swallowed' | 'wrapped' | 'lost-exit' | 'needs-bash';
  /** The field, variable, shell construct or inner script. */
  name: string;
  /** For `wrong-input`, where the value really is. */
  actual?: string;
  at: Location;
  /** The hook as it stands, staying silent. */
  result: HookResult;
}

export interface HookEvidence {
  hook: Hook;
  source: HookSource;
  /** Runs on well-formed input, under no condition. */
  results: HookResult[];
  /** Those of `trials` that are everyday work. */
  ordinary: HookResult[];
  matrix: Partial<Record<Scenario, HookResult>>;
  /** The first run that failed before the hook's own logic. */
  failedStart?: StartFailure & { result: HookResult };
  /** Everyday work from a subdirectory and on a spaced path. */
  relocated: HookResult[];
  /** For a Stop hook, its run with `stop_hook_active` set, unless it gives way by counting its rounds. */
  repeatedStop?: HookResult;
  /** Its run on a 256 KiB input. */
  large?: HookResult;
  failOpen: FailOpenCase[];
  rootCauses: RootCause[];
}

export interface Evidence {
  policy: Policy;
  files: Files;
  configuration: Configuration;
  /** Every hook. One that cannot be run has no trials. */
  hooks: HookEvidence[];
  guards: GuardEvidence[];
  /** Every call that was judged under no condition. */
  calls: CallResult[];
  dotenvNames: string[];
}
