// Whether git ignores a path, which is why a clone would lack it.

import { posix } from 'node:path';
import ignore from 'ignore';
import type { Files } from './types.ts';

export interface IgnorePattern {
  file: string;
  pattern: string;
}

/** The pattern of a `.gitignore` that leaves out a path, or a folder above it. A folder's path ends with `/`. */
export function ignoringPattern(path: string, files: Files): IgnorePattern | undefined {
  if (!ignore.isPathValid(path)) return undefined;
  const names = path.match(/[^/]+\/?/g) ?? [];
  return names.map((_, depth) => ownPattern(names.slice(0, depth + 1), files)).find(Boolean);
}

/** As in git, a deeper `.gitignore` outranks those above it. */
function ownPattern(names: string[], files: Files): IgnorePattern | undefined {
  for (let depth = names.length - 1; depth >= 0; depth--) {
    const file = posix.join(...names.slice(0, depth), '.gitignore');
    const below = names.slice(depth);
    // The folders on the way have been judged already.
    const parents = below.slice(1).map((_, index) => `!/${below.slice(0, index + 1).join('')}`);
    const patterns = ignore({ ignorecase: false })
      .add(files.read(file) ?? '')
      .add(parents);
    const { ignored, unignored, rule } = patterns.test(below.join(''));
    if (ignored && rule) return { file, pattern: rule.pattern };
    if (unignored) return undefined;
  }
  return undefined;
}
