import { accessSync, constants, lstatSync, readdirSync, readFileSync, readlinkSync, type Stats } from 'node:fs';
import path from 'node:path';
import { explainingSystemErrors } from '../system-errors.ts';
import { MEBIBYTE } from '../units.ts';
import type { Leaf } from './types.ts';

/** A folder on the host, read so that no link is followed and no device or pipe is opened. */
export class Disk {
  readonly #root: string;
  readonly #folders = new Map([['.', true]]);

  constructor(root: string) {
    this.#root = root;
  }

  isFolder(folder: string): boolean {
    const known = this.#folders.get(folder) ?? this.#stat(folder)?.isDirectory() ?? false;
    this.#folders.set(folder, known);
    return known;
  }

  names(folder: string): string[] {
    return this.isFolder(folder) ? reading(() => readdirSync(path.join(this.#root, folder))) : [];
  }

  leaf(file: string): Leaf | undefined {
    const stats = this.#stat(file);
    const absolute = path.join(this.#root, file);
    if (stats?.isSymbolicLink()) return { link: reading(() => readlinkSync(absolute)) };
    if (!stats?.isFile()) return undefined;
    return { mode: stats.mode & 0o777, size: stats.size, bytes: () => reading(() => readFileSync(absolute)) };
  }

  isReadable(file: string): boolean {
    try {
      accessSync(path.join(this.#root, file), constants.R_OK);
      return true;
    } catch {
      return false;
    }
  }

  /** A small file's text, or nothing. */
  text(file: string): string {
    const leaf = this.leaf(file);
    return leaf && 'size' in leaf && leaf.size <= MEBIBYTE ? leaf.bytes().toString() : '';
  }

  #stat(file: string): Stats | undefined {
    if (!this.isFolder(path.posix.dirname(file))) return undefined;
    return reading(() => lstatSync(path.join(this.#root, file), { throwIfNoEntry: false }));
  }
}

function reading<T>(read: () => T): T {
  return explainingSystemErrors('read the repository', read);
}
