import { posix } from 'node:path';

/** Where a session runs, as absolute paths. */
export interface Paths {
  home: string;
  project: string;
  cwd: string;
}

/** `path` as seen from `folder`, or undefined if it lies outside. */
export function pathWithin(folder: string, path: string): string | undefined {
  const relative = posix.relative(folder, path);
  return relative === '..' || relative.startsWith('../') ? undefined : relative;
}
