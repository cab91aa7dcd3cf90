/** A failure that the user can mend. Entry points print its message, with no stack trace, and exit 2. */
export class UserError extends Error {
  override name = 'UserError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
