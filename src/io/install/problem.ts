import { INSTALL_LIMITS } from './task.ts';

/** Why packages were not installed. It never ends an audit: their hooks stay unverified. */
export class InstallProblem extends Error {
  constructor(
    message: string,
    readonly fix: string,
    /** The same repository may install on another day, or on another machine. */
    readonly mayPass = false,
  ) {
    super(message);
  }
}

export const INSTALL_BY_HAND = 'Install the packages in a checkout, and audit that.';

export const NO_LOCK = new InstallProblem(
  'No packages were installed for it: it has no lock file of npm, pnpm, Yarn, Bun, uv or Poetry.',
  'Commit a lock file that holds what it needs.',
);
export const TOO_MANY = new InstallProblem(
  `Only ${INSTALL_LIMITS.locks} lock files are installed for one repository.`,
  INSTALL_BY_HAND,
);
export const LEFT_OUT = new InstallProblem(
  'The locked packages were installed, except for any that must be built.',
  'Add what it needs to the lock file. If that must be built, install the packages in a checkout, and audit that.',
);
