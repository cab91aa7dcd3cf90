import { symlinkSync } from 'node:fs';
import path from 'node:path';
import type { CopyMiss } from '../protocol.ts';
import type { Job } from '../types.ts';
import { NOWHERE, wasRead } from './access-times.ts';

/** Stands in the copy for a file or folder that was not copied. */
export interface Placeholder {
  path: string;
  isFolder: boolean;
}

/** Every placeholder is a link to this one, which leads nowhere. */
export const PLACEHOLDER_TARGET = '/var/tmp/.deferred';

/** Tells whether a job met a part of the project that was not copied. */
export class MissDetector {
  readonly #placeholders: string[];
  /** For each path, the folder that a job needs in full if it reads that path. */
  readonly #listings: Map<string, string>;

  constructor(placeholders: Placeholder[], gitFiles: string[]) {
    const parents = placeholders.filter(({ isFolder }) => isFolder).map((item) => path.dirname(item.path));
    this.#placeholders = placeholders.map((item) => item.path);
    this.#listings = new Map(parents.map((folder) => [folder, folder]));
    if (parents.length > 0) for (const file of gitFiles) this.#listings.set(file, '.');
    if (placeholders.length > 0) symlinkSync(NOWHERE, PLACEHOLDER_TARGET);
  }

  /** `changed` tells whether the job removed or replaced a path. */
  check({ projectPath, mainCheckout = projectPath }: Job, changed?: (file: string) => boolean): CopyMiss | undefined {
    if (this.#placeholders.length === 0) return undefined;
    const followed = wasRead(PLACEHOLDER_TARGET) !== false;
    const entered = this.#placeholders.filter(
      (name) => changed?.(name) || (followed && wasRead(`${projectPath}/${name}`)),
    );
    const listed = [...this.#listings]
      .filter(([name]) => wasRead(`${name.startsWith('.git/') ? mainCheckout : projectPath}/${name}`) !== false)
      .map(([, folder]) => folder);
    return entered.length + listed.length > 0 ? { entered, listed } : undefined;
  }
}
