import { posix } from 'node:path';
import { groupBy } from '../../core/collections.ts';
import type { Files } from '../project/types.ts';
import type { Manager } from './managers/manager.ts';
import { bun, npm, pnpm, yarn } from './managers/node.ts';
import { poetry, uv } from './managers/python.ts';

interface Format {
  name: string;
  /** The folder that it fills. */
  fills: string;
  manager: Manager;
}

/** Paths are from the project's root. */
export interface Lock extends Format {
  file: string;
  folder: string;
}

/** A stray `package-lock.json` is more common than a stray lock file of another manager, so it comes after them. */
const FORMATS: Format[] = [
  { name: 'pnpm-lock.yaml', fills: 'node_modules', manager: pnpm },
  { name: 'yarn.lock', fills: 'node_modules', manager: yarn },
  { name: 'bun.lock', fills: 'node_modules', manager: bun },
  { name: 'bun.lockb', fills: 'node_modules', manager: bun },
  { name: 'npm-shrinkwrap.json', fills: 'node_modules', manager: npm },
  { name: 'package-lock.json', fills: 'node_modules', manager: npm },
  { name: 'uv.lock', fills: '.venv', manager: uv },
  { name: 'poetry.lock', fills: '.venv', manager: poetry },
];

/** For each folder that could be filled, its lock files, with the one that its team most likely uses first. */
export function findLocks(files: Files): [Lock, ...Lock[]][] {
  const listed = files
    .list()
    .filter((file) => /lock|shrinkwrap/.test(file) && !/(^|\/)(node_modules|\.venv)\//.test(file));
  const locks = FORMATS.flatMap((format) =>
    listed
      .filter((file) => posix.basename(file) === format.name)
      .map((file) => ({ ...format, file, folder: posix.dirname(file) })),
  );
  return groupBy(locks, ({ folder, fills }) => posix.join(folder, fills));
}
