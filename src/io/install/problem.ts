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
