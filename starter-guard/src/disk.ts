import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { portable } from './paths.ts';
import type { Disk } from './types.ts';

const MAX_FILE_BYTES = 1024 * 1024;

const native = (path: string): string => (process.platform === 'win32' ? path.replace(/^\/(\w)\//, '$1:/') : path);

function ifPresent<T>(path: string, look: (path: string) => T): T | undefined {
  try {
    return existsSync(native(path)) ? look(native(path)) : undefined;
  } catch {
    // What the starter guard may not read, the call may not read either.
    return undefined;
  }
}

export const disk: Disk = {
  realPath: (path) => ifPresent(path, (file) => portable(realpathSync.native(file))),
  list: (folder) =>
    (ifPresent(folder, (path) => readdirSync(path, { withFileTypes: true })) ?? []).map((entry) => ({
      name: entry.name,
      isFolder: entry.isDirectory(),
    })),
  read: (path) =>
    ifPresent(path, (file) => {
      const entry = statSync(file);
      return entry.isFile() && entry.size <= MAX_FILE_BYTES ? readFileSync(file, 'utf8') : undefined;
    }),
};
