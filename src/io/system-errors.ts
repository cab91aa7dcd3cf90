import { isSystemError, UserError } from '../core/errors.ts';

/**
 * Turns an error of the operating system, such as EACCES or ENOSPC, into a UserError that starts `Cannot ACTION:`.
 * Any other error is given back as it is.
 */
export function explainSystemError(action: string, error: unknown): unknown {
  return isSystemError(error) ? new UserError(`Cannot ${action}: ${error.message}`, { cause: error }) : error;
}

export function explainingSystemErrors<T>(action: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw explainSystemError(action, error);
  }
}
