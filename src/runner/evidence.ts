// All that an audit observed in one project. It is plain JSON, so it can be saved and judged later.

import type { Configuration } from '../agents/claude/types.ts';
import type { Scenario } from '../core/conditions.ts';
import type { Location } from '../core/location.ts';
import type { Paths } from '../core/paths.ts';
import type { Refusal } from '../diagnose/refusals/probed-code.ts';
import type { StartFailure } from '../diagnose/start-failure.ts';
import type { UnsentName } from '../diagnose/unsent-names.ts';
import type { HookSource } from '../hook-source/read.ts';
import type { Entry } from '../io/project/types.ts';
import type { DeclaredEvent } from '../policy/types.ts';
import type { PlatformFailure } from '../verdict/platform.ts';
import type { HookInput, HookResult, HookRuns, Observed } from '../verdict/types.ts';
import type { WindowsLoss } from './windows/types.ts';

export interface Evidence extends Observed {
  configuration: Configuration;
  /** Where the project was, under no condition. */
  paths: Paths;
  hooks: HookEvidence[];
  /** What each hook did in the policy's scenarios for events. */
  events: { declared: DeclaredEvent; results: HookResult[] }[];
  /** Present if Windows was tried. */
  windowsLosses?: WindowsLoss[];
  /** The names, never the values, that the project's `.env` files set. */
  dotenvNames: string[];
  files: FileSnapshot;
  stats: { runs: number; hookCpuMs: number };
}

/** The little that rules need of a project's files. */
export interface FileSnapshot {
  /** The file to point at when the problem is that something is missing. */
  settings: string;
  /** The text of each file that a finding may point into. */
  texts: Record<string, string>;
  /** The paths that the calls name, as far as they exist. Permission rules follow links. */
  entries: Record<string, Entry>;
}

export interface HookEvidence extends HookRuns {
  source: HookSource;
  matrix: Partial<Record<Scenario, HookResult>>;
  /** Absent if it does not start. */
  refusals?: RefusalEvidence[];
  /** A few inputs that take other paths through its code than everyday work does, or would if it could see them. */
  explored?: HookInput[];
  /** The first run that seems to have failed before the hook's own logic. */
  failedStart?: StartFailure;
  /** Everyday work from a subdirectory, and with a space in the project's path. */
  relocated: { result: HookResult; failedStart?: StartFailure }[];
  /** For a Stop hook, its run with `stop_hook_active` set, unless it counts its rounds and then gives way. */
  repeatedStop?: HookResult;
  /** Its run on a 256 KiB input. */
  large?: HookResult;
  /** The inputs that it handles on Linux, and not on a modelled Mac. */
  onMac?: PlatformFailure[];
  rootCause?: RootCause;
  unsent?: UnsentInput;
}

/** Fields, variables or arguments that never come, and that changed what the hook did when it was given them. */
export interface UnsentInput {
  names: UnsentName[];
  /** What it did only then. */
  effect: { kind: 'block' | 'exit' | 'output' | 'program' | 'file'; name?: string };
  at: Location;
  /** The unchanged hook, on the same input. */
  result: HookResult;
}

export interface RefusalEvidence extends Refusal {
  /** The first input whose traced run got there. */
  reachedBy?: HookInput;
}

/** A change that made a silent hook block a call, and so shows why it was silent. */
export interface RootCause {
  kind:
    | 'wrong-input'
    | 'dotenv'
    | 'swallowed'
    | 'wrapped'
    | 'lost-exit'
    | 'needs-bash'
    | 'fallback'
    | 'echo'
    | 'module-format';
  /** The field, variable, shell construct, inner script or shell. */
  name: string;
  /** For `wrong-input`, where the value really is. */
  actual?: string;
  at: Location;
  /** The unchanged hook, staying silent. */
  result: HookResult;
}
