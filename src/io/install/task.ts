// What the host and the installer in the sandbox say to each other: HTTP/2 over the sandbox's standard streams.

import { HOME } from '../sandbox/types.ts';
import { MEBIBYTE } from '../units.ts';

/** Where the project's files are during an install. */
export const WORK_FOLDER = `${HOME}/.install/project`;
export const CERTIFICATES = `${HOME}/.install/certificates.pem`;
export const NO_PROGRAMS = `${HOME}/.install/no-programs.cjs`;

export const ROUTES = {
  /** Answers with the `Task`. */
  task: '/task',
  /** One connection to the host's proxy. */
  proxy: '/proxy',
  /** Takes a tar archive of the installed folders. */
  packages: '/packages',
  /** Takes a `StepFailure`. */
  failure: '/failure',
};

export const INSTALL_LIMITS = {
  ms: 600_000,
  /** Of the repository's files that go in. */
  inputBytes: 128 * MEBIBYTE,
  /** Of what comes out. */
  bytes: 4096 * MEBIBYTE,
  entries: 500_000,
  /** For one repository. */
  locks: 8,
};

export interface Step {
  argv: string[];
  /** It may run what was downloaded, so the way out is closed before it starts, and stays closed. */
  isOffline?: boolean;
}

export interface Task {
  /** In an image, the image's own. */
  path?: string;
  mounts: string[];
  /** Base64, by absolute path. */
  files: Record<string, string>;
  env: Record<string, string>;
  cwd: string;
  steps: Step[];
  /** The folders to send back, as far as they exist, from the project's root. */
  outputs: string[];
  /** The project's own Python code, for `.venv` to import: from `cwd`. */
  editable: string[];
  /** What scripts should have in place of the work folder. */
  installedIn: string;
}

export interface StepFailure {
  program: string;
  /** The end of what it printed. Absent if there is no such program. */
  output?: string;
}
