import { posix } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { pathWithin } from './calls.ts';
import { memoised } from './memo.ts';
import type { PermissionRule, Place } from './types.ts';

type PathRule = Pick<PermissionRule, 'behavior' | 'pattern'>;

const compiled = memoised(20_000, (pattern): Ignore => ignore({ allowRelativePaths: true }).add(pattern));

/** The last of the rules that matches an absolute path, unless a later `!pattern` carves the path out. */
export function ruleForPath<Rule extends PathRule>(
  rules: readonly Rule[],
  path: string,
  place: Place,
): Rule | undefined {
  let found: Rule | undefined;
  for (const rule of rules) {
    const pattern = rule.pattern ?? '';
    if (!pattern.startsWith('!')) found ??= covers(rule.behavior, pattern, path, place) ? rule : undefined;
    else if (found && covers(rule.behavior, pattern.slice(1), path, place)) found = undefined;
  }
  return found;
}

function covers(behavior: PathRule['behavior'], pattern: string, path: string, place: Place): boolean {
  const [root, rest] = anchor(pattern, place);
  const relative = pathWithin(root, path);
  if (!relative) return false;
  const folder = rest.replace(/\/\*\*$/, '');
  const anchored = behavior === 'allow' && folder !== rest && !folder.includes('/') ? `/${folder}` : folder;
  return compiled(anchored || '**').ignores(posix.normalize(relative));
}

function anchor(pattern: string, { home, project }: Place): [root: string, rest: string] {
  if (pattern.startsWith('//')) return ['/', pattern.slice(1)];
  if (pattern.startsWith('~/')) return [home, pattern.slice(1)];
  return [project, pattern.replace(/^\.\//, '')];
}
