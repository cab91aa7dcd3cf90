// Tells whether a run looked for a program or a package that is not there, or tried the network.
import { chmodSync, existsSync, symlinkSync } from 'node:fs';
import { INSTRUMENTS } from '../../protocol.ts';
import { HOME, type Want } from '../../types.ts';
import { markUnread, NOWHERE, wasRead } from '../access-times.ts';
import { put, succeeds } from '../files.ts';
import { keepOpen } from '../processes.ts';
import pythonTripwire from './tripwire.py?text';

/** The last entry of PATH, which only a search that finds nothing gets to. */
export const END_OF_PATH = `${INSTRUMENTS}/end-of-path`;
/** Node looks here for a package that the project does not have. */
export const OUTER_PACKAGES = `${HOME}/node_modules`;
export const PYTHON_PATH = `${INSTRUMENTS}/python`;

const LINKS: [string, Want][] = [
  [END_OF_PATH, 'program'],
  [OUTER_PACKAGES, 'package'],
  [`${INSTRUMENTS}/end-of-python-path`, 'package'],
];

/** A lookup by name, a closed port and an address with no route. The counters belong to the sandbox's own network. */
const FAILED_CONNECTION = /NoPorts|AttemptFails|OutNoRoutes/;

export class Tripwires {
  readonly #counters = ['/proc/net/snmp', '/proc/net/snmp6'].filter((file) => existsSync(file)).map(keepOpen);
  #lastReading = '';
  #failures = 0;

  /** Without access times, every run counts as having looked, and only its stand-ins can tell. */
  constructor(private readonly keepsAccessTimes: boolean) {
    put(`${PYTHON_PATH}/sitecustomize.py`, pythonTripwire);
    // Or Python would write its bytecode there on every run.
    chmodSync(PYTHON_PATH, 0o555);
    for (const [link] of LINKS) succeeds(() => symlinkSync(NOWHERE, link));
    this.#hasTriedNetwork();
  }

  /** What was wanted since the last call. */
  take(): Want[] | undefined {
    const tripped = LINKS.filter(([link]) => !this.keepsAccessTimes || wasRead(link));
    for (const [link] of tripped) succeeds(() => markUnread(link));
    const wanted = new Set(tripped.map(([, want]) => want));
    if (this.#hasTriedNetwork()) wanted.add('network');
    return wanted.size > 0 ? [...wanted] : undefined;
  }

  #hasTriedNetwork(): boolean {
    const reading = this.#counters.map((read) => read()).join('');
    if (reading === this.#lastReading) return false;
    const before = this.#failures;
    this.#lastReading = reading;
    this.#failures = countFailures(reading);
    return this.#failures > before;
  }
}

/** In `snmp` a line of names is followed by a line of values. In `snmp6` each line has one of each. */
export function countFailures(counters: string): number {
  const rows = counters.split('\n').map((line) => line.split(/\s+/));
  const counts = rows.flatMap((row, index) =>
    row.map((name, column) => {
      if (!FAILED_CONNECTION.test(name)) return 0;
      return Number(row[0]?.endsWith(':') ? rows[index + 1]?.[column] : row[1]) || 0;
    }),
  );
  return counts.reduce((sum, count) => sum + count, 0);
}
