// Tells whether a run went into a submodule whose files are not at hand. Each is a link to a tripwire of its own.
import { mkdirSync, symlinkSync } from 'node:fs';
import { INSTRUMENTS } from '../protocol.ts';
import { markUnread, NOWHERE, wasRead } from './access-times.ts';
import { succeeds } from './files.ts';

const tripwireAt = (index: number): string => `${INSTRUMENTS}/submodule-${index}`;

export class AbsentSubmodules {
  readonly #paths: string[] = [];

  /** Gives what the submodule's folder must link to. */
  add(path: string): string {
    const tripwire = tripwireAt(this.#paths.push(path) - 1);
    mkdirSync(INSTRUMENTS, { recursive: true });
    symlinkSync(NOWHERE, tripwire);
    return tripwire;
  }

  /** The first that was entered since the last call. */
  take(): string | undefined {
    const entered = [...this.#paths.keys()].filter((index) => wasRead(tripwireAt(index)));
    for (const index of entered) succeeds(() => markUnread(tripwireAt(index)));
    return this.#paths[entered[0] ?? -1];
  }
}
