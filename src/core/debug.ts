// The log that `--debug` turns on.
import { oneLine } from './text/plain.ts';

let write: ((line: string) => void) | undefined;

export function enableDebug(writeLine: (line: string) => void): void {
  write = writeLine;
}

export function isDebugging(): boolean {
  return write !== undefined;
}

/** Takes a function, so that a line costs nothing while the log is off. The text may come from a hook. */
export function debug(describe: () => string): void {
  write?.(oneLine(describe()));
}
