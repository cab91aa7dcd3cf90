import type { Project } from '../../project/types.ts';
import type { Registries } from '../settings.ts';
import type { Step } from '../task.ts';

/** A lock file, and what else it takes to plan its install. Paths are from the project's root. */
export interface Source {
  project: Project;
  file: string;
  folder: string;
  registries: Registries;
}

/**
 * How to install from one lock file. A manager's configuration can name code to run, so the sandbox never gets the
 * repository: only the files that are chosen here, with only the settings that are known to be data.
 */
export interface Plan {
  /** From the project's root. */
  files: Record<string, string | Buffer>;
  steps: Step[];
  env: Record<string, string>;
  /** The folders that it may make, from the project's root. */
  outputs: string[];
  /** The project's own Python code, from the lock file's folder. */
  editable?: string[];
}

export type Manager = (source: Source) => Plan;
