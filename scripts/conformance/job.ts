import type { Call } from '../../src/core/call.ts';
import type { FileSet } from '../../src/io/project/types.ts';

/** Where the driver, Node and Claude Code are mounted in the sandbox. */
export const HARNESS_PATH = '/opt/harness';

/** The folder of PowerShell 7's own `pwsh`. Samples that call the PowerShell tool need it. */
export const POWERSHELL_HOME = process.env.POWERSHELL_HOME;

export function usesPowerShell({ calls }: { calls: Call[] }): boolean {
  return calls.some(({ tool }) => tool === 'PowerShell');
}

/** How a sample's sessions start. */
export interface SessionOptions {
  /** A folder of the project. A call's `cwd` still counts from the root. */
  startIn?: string;
  /** Leaves Claude Code's own sandbox to the settings, with stand-ins for its programs. For harmless calls only. */
  ownSandbox?: boolean;
}

/** One session of Claude Code: the driver reads this from stdin, and prints a result for each call that it reached. */
export interface Job extends SessionOptions {
  /** By path in the project, or by absolute path for managed settings. */
  files: FileSet;
  calls: Call[];
  mode: string;
  /** Leaves out the repository's settings, to show what Claude Code does by itself. */
  bare: boolean;
}

export interface CallResult {
  outcome: 'ran' | 'prompted' | 'blocked' | 'failed';
  /** Claude Code itself says that a hook or a rule decided. */
  byHookOrRule: boolean;
  mode?: string;
  detail: string;
}
