import { lstatSync, mkdirSync, readdirSync } from 'node:fs';
import { MEBIBYTE } from '../../units.ts';
import { INSTRUMENTS } from '../protocol.ts';
import { succeeds } from './files.ts';

/** Less than this is what one edit costs on a developer's machine too. */
const COLD_BYTES = 4 * MEBIBYTE;

/** The one folder that is kept from job to job: a compiler that started from nothing each time would never finish. */
export class BuildCache {
  static readonly folder = `${INSTRUMENTS}/cache`;
  static readonly env = { GOCACHE: `${BuildCache.folder}/go`, CARGO_BUILD_BUILD_DIR: `${BuildCache.folder}/cargo` };
  #bytes = 0;

  constructor() {
    mkdirSync(BuildCache.folder);
  }

  /** Whether much was compiled since the last call. */
  hasGrown(): boolean {
    const before = this.#bytes;
    succeeds(() => {
      const names = readdirSync(BuildCache.folder, { recursive: true, encoding: 'utf8' });
      this.#bytes = names.reduce((sum, name) => sum + lstatSync(`${BuildCache.folder}/${name}`).size, 0);
    });
    return this.#bytes - before > COLD_BYTES;
  }
}
