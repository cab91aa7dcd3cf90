import { posix } from 'node:path';
import { pathWithin } from '../../src/core/paths.ts';
import { startsUnknown } from './unknown.ts';

export const nameOf = (path: string): string => posix.basename(path);

/** A Windows path as Git Bash spells it. Any other path is left as it is. */
export function portable(path: string): string {
  if (!/^[a-z]:[\\/]/i.test(path)) return path;
  return `/${path.charAt(0).toLowerCase()}${path.slice(2).replaceAll('\\', '/')}`;
}

/** The result is absolute, unless it starts from a folder that is not known. */
export function resolvePath(cwd: string, text: string): string {
  const path = portable(text);
  const joined = path.startsWith('/') || startsUnknown(path) ? posix.normalize(path) : posix.join(cwd, path);
  return joined.length > 1 && joined.endsWith('/') ? joined.slice(0, -1) : joined;
}

export function expandHome(text: string, home: string): string {
  return text.replace(/^~([\w.-]*)(?=\/|$)/, (_, user) => (user ? posix.join(home, '..', user) : home));
}

/** Whether a path lies below a folder. The folder itself does not, nor does a path with an unknown start. */
export function isInside(path: string, folder: string): boolean {
  return path.startsWith('/') && Boolean(pathWithin(folder, path));
}
