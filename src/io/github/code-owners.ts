import { posix } from 'node:path';
import ignore from 'ignore';
import { UserError } from '../../core/errors.ts';
import type { Files } from '../project/types.ts';

/** In the order in which GitHub looks for them. It uses only the first. */
export const CODEOWNERS_FILES = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'];

const MAX_OWNERS = 20;
const MAX_PATTERN_LENGTH = 500;
const OWNER = /^[\w.+-]{0,100}@[\w./-]{1,200}$/;

/** Who owns a path, by the last line of CODEOWNERS that matches it. */
export function codeOwnersOf(path: string, files: Files): string[] {
  const lines = readCodeOwners(files)
    .split('\n')
    .map((line) => line.replace(/(^|\s)#.*/s, '').trim())
    .filter(Boolean)
    .map((line) => line.split(/\s+/));
  const [, ...owners] = lines.findLast(([pattern = '']) => matches(pattern, path)) ?? [];
  return [...new Set(owners.filter((owner) => OWNER.test(owner)))].slice(0, MAX_OWNERS);
}

function readCodeOwners(files: Files): string {
  const file = CODEOWNERS_FILES.find((each) => files.stat(each)?.kind === 'file');
  try {
    return (file && files.read(file)) ?? '';
  } catch (error) {
    // One that is too large to read is no reason to leave a repository unaudited.
    if (error instanceof UserError) return '';
    throw error;
  }
}

/** As in a `.gitignore`, except that there is no `!` or `[a-z]`, and that `docs/*` does not reach into subfolders. */
function matches(pattern: string, path: string): boolean {
  if (pattern.length > MAX_PATTERN_LENGTH || /^!|\[/.test(pattern)) return false;
  const rule = ignore({ ignorecase: false }).add(pattern);
  return rule.ignores(path) && !(pattern.endsWith('/*') && rule.ignores(`${posix.dirname(path)}/`));
}
