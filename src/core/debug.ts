// The log that `--debug` turns on.
import { stackFrames } from './stack.ts';
import { oneLine } from './text/plain.ts';

let write: ((line: string) => void) | undefined;
let stacksOnly = false;

export function enableDebug(writeLine: typeof write): void {
  write = writeLine;
}

/** For a public log of a scan that includes private repositories. A stack names only hookproof's own files. */
export function limitDebugToStacks(): void {
  debug(() => 'From here, only stacks are logged, because this workflow may be public. `show-private` logs the rest.');
  stacksOnly = true;
}

export function isDebugging(): boolean {
  return write !== undefined && !stacksOnly;
}

/** Takes a function, so that a line costs nothing while the log is off. The text may come from a hook. */
export function debug(describe: () => string): void {
  if (isDebugging()) write?.(oneLine(describe()));
}

export function debugStack(error: unknown): void {
  if (!write || !(error instanceof Error)) return;
  for (const line of [`Stack of the ${error.name}:`, ...stackFrames(error)]) write(oneLine(line));
}
