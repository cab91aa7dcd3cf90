import { resolvePath } from '../paths.ts';
import type { FileUse } from '../types.ts';

/** Turns paths as a command spells them into uses of files. */
export type Use = (kind: FileUse['kind'], paths: string[], tree?: boolean) => FileUse[];

export function usesFrom(cwd: string): Use {
  return (kind, paths, tree = false) =>
    paths.filter(Boolean).map((path) => ({ kind, path: resolvePath(cwd, path), tree }));
}

/** The path in `host:path` or `HEAD:path`. */
export const afterColon = (text: string): string => text.slice(text.indexOf(':') + 1);
