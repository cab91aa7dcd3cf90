// Tells whether a run looked for a program or a package that is not there, or tried the network.
import { chmodSync, symlinkSync } from 'node:fs';
import { INSTRUMENTS } from '../../protocol.ts';
import { HOME, type Want } from '../../types.ts';
import { markUnread, NOWHERE, wasRead } from '../access-times.ts';
import { put, succeeds } from '../files.ts';
import { watchNetwork } from './network.ts';
import perlTripwire from './Tripwire.pm?text';
import pythonTripwire from './tripwire.py?text';

/** The last entry of PATH, which only a search that finds nothing gets to. */
export const END_OF_PATH = `${INSTRUMENTS}/end-of-path`;
/** Node looks here for a package that the project does not have. */
export const OUTER_PACKAGES = `${HOME}/node_modules`;
/** Holds the tripwires of Python and Perl. */
export const MODULES = `${INSTRUMENTS}/modules`;

const LINKS: [string, Want][] = [
  [END_OF_PATH, 'program'],
  [OUTER_PACKAGES, 'package'],
  [`${INSTRUMENTS}/end-of-modules`, 'package'],
];

export class Tripwires {
  readonly #hasTriedNetwork = watchNetwork();

  /** Without access times, every run counts as having looked, and only its stand-ins can tell. */
  constructor(private readonly keepsAccessTimes: boolean) {
    put(`${MODULES}/sitecustomize.py`, pythonTripwire);
    put(`${MODULES}/Tripwire.pm`, perlTripwire);
    // Or Python would write its bytecode there on every run.
    chmodSync(MODULES, 0o555);
    for (const [link] of LINKS) succeeds(() => symlinkSync(NOWHERE, link));
  }

  /** What was wanted since the last call. */
  take(): Want[] | undefined {
    const tripped = LINKS.filter(([link]) => !this.keepsAccessTimes || wasRead(link));
    for (const [link] of tripped) succeeds(() => markUnread(link));
    const wanted = new Set(tripped.map(([, want]) => want));
    if (this.#hasTriedNetwork()) wanted.add('network');
    return wanted.size > 0 ? [...wanted] : undefined;
  }
}
