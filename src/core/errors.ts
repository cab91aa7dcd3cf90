import { debugStack, isDebugging } from './debug.ts';
import type { Location } from './location.ts';

/** A problem that the user can fix: a mistake in their input, or something that their machine lacks. */
export class UserError extends Error {
  override name = 'UserError';
}

export interface LocatedProblem extends Location {
  message: string;
}

/** Problems in a file that the user wrote, listed as a compiler would. `unlisted` counts any further ones. */
export class FileError extends UserError {
  constructor(
    readonly problems: LocatedProblem[],
    unlisted = 0,
  ) {
    const lines = problems.map(({ file, line, column, message }) => `${file}:${line}:${column}: ${message}`);
    super([...lines, ...(unlisted > 0 ? [`and ${unlisted} more.`] : [])].join('\n'));
  }
}

/** The located problems of an error, or of the error that caused it. */
export function locatedProblems(error: unknown): LocatedProblem[] {
  if (error instanceof FileError) return error.problems;
  return error instanceof Error ? locatedProblems(error.cause) : [];
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** What to tell the user about an error that ended a command or an audit. A bug's stack goes to the debug log. */
export function explainError(error: unknown): string {
  if (!isBug(error)) return messageOf(error);
  debugStack(error);
  const howToGetLog = isDebugging() ? '' : ': add `--debug`, or run the GitHub job again with debug logging';
  const what = String(error).replace(/\.$/, '');
  return `This is a bug in hookproof: ${what}. Please report it to hookproof's maintainers with the debug log${howToGetLog}.`;
}

/** A failed system call, such as EACCES or ENOSPC. */
export function isSystemError(error: unknown): error is Error {
  return error instanceof Error && 'syscall' in error;
}

function isBug(error: unknown): boolean {
  return !(error instanceof UserError || isSystemError(error));
}

/** Makes an error that nothing catches end the process with status 2. Node's own status, 1, means a failed audit. */
export function exitOnUncaughtError(show: (explanation: string) => void): void {
  const exit = (error: unknown): void => {
    try {
      show(explainError(error));
    } finally {
      process.exit(2);
    }
  };
  process.on('uncaughtException', exit).on('unhandledRejection', exit);
}
