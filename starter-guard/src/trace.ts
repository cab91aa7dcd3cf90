import type { Function as ShellFunction } from 'unbash';
import type { Action, CallContext } from './types.ts';

/** The starter guard cannot tell what a call would do. The message completes "because". */
export class UnreadableCall extends Error {}

/** Loops and variables let a short command stand for endless work. This much takes about a second. */
const MAX_WORK = 20_000_000;
/** The work of one command, counted in characters. */
export const STEP = 200;

/** What is learnt while following one call. */
export class Trace {
  readonly actions: Action[] = [];
  /** The text of files that the call itself writes, so that running one later can be followed. */
  readonly written = new Map<string, string>();
  readonly functions = new Map<string, ShellFunction>();
  private spent = 0;

  constructor(readonly context: CallContext) {}

  spend(characters: number): void {
    this.spent += characters;
    if (this.spent > MAX_WORK) throw new UnreadableCall('it expands to too much work. Split it into simpler commands');
  }
}
