// Sees which installed programs hooks look up: a dead link for each comes first on PATH, and every search follows it.
import { mkdirSync, symlinkSync, unlinkSync } from 'node:fs';
import { namesIn } from '../../../programs.ts';
import { INSTRUMENTS } from '../../protocol.ts';
import type { Job } from '../../types.ts';
import { markUnread, NOWHERE, wasRead } from '../access-times.ts';
import { succeeds } from '../files.ts';

export const START_OF_PATH = `${INSTRUMENTS}/start-of-path`;
/** Every link leads through this one, so a job that looked up nothing new costs one check. */
const ANY = `${START_OF_PATH}/.any`;

export class StartedPrograms {
  #unseen?: Set<string>;
  readonly #seen: string[] = [];

  /** Without access times, every program counts as started. */
  constructor(private readonly keepsAccessTimes: boolean) {
    mkdirSync(START_OF_PATH);
  }

  /** Only a sandbox that is asked pays for the links. */
  watch({ listsPrograms }: Job, searchPath: string): void {
    if (!listsPrograms || this.#unseen) return;
    this.#unseen = new Set(searchPath.split(':').flatMap(namesIn));
    for (const name of ['.any', ...this.#unseen]) {
      succeeds(() => {
        symlinkSync(name === '.any' ? NOWHERE : ANY, `${START_OF_PATH}/${name}`);
        markUnread(`${START_OF_PATH}/${name}`);
      });
    }
  }

  /** All that were looked up so far. */
  names(): string[] | undefined {
    if (!this.#unseen) return undefined;
    const isUnread = (link: string): boolean => this.keepsAccessTimes && wasRead(link) === false;
    for (const name of isUnread(ANY) ? [] : this.#unseen) {
      if (isUnread(`${START_OF_PATH}/${name}`)) continue;
      this.#seen.push(name);
      this.#unseen.delete(name);
      succeeds(() => unlinkSync(`${START_OF_PATH}/${name}`));
    }
    succeeds(() => markUnread(ANY));
    return this.#seen;
  }
}
