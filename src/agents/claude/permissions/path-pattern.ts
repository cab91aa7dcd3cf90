import ignore, { type Ignore } from 'ignore';
import { memoised } from '../../../core/memo.ts';
import { type Paths, pathWithin } from '../../../core/paths.ts';
import type { PermissionRule } from '../types.ts';

type PathRule = Pick<PermissionRule, 'behavior' | 'pattern'>;

/** What a pattern may start with, longest first. Each anchor has a gitignore list of its own. */
const ANCHORS = ['//', '~/', '/', ''] as const;

const compiled = memoised(100, (lines): Ignore => {
  const marked = lines.split('\n').map((pattern, index) => ({ pattern, mark: String(index) }));
  return ignore().add(marked);
});

/** Finds the rule that covers an absolute path. A `!pattern` has no anchor, so it is an exception only to rules with none. */
export function pathMatcher<Rule extends PathRule>(
  rules: readonly Rule[],
  paths: Paths,
): (path: string) => Rule | undefined {
  const roots = { '//': '/', '~/': paths.home, '/': paths.project, '': paths.project };
  const lists = ANCHORS.flatMap((anchor) => {
    const own = rules.filter(({ pattern = '' }) => ANCHORS.find((each) => pattern.startsWith(each)) === anchor);
    return own.length > 0 ? { own, root: roots[anchor], list: compiled(own.map(gitignoreLine).join('\n')) } : [];
  });
  return (path) => {
    for (const { own, root, list } of lists) {
      const relative = pathWithin(root, path);
      const result = relative && ignore.isPathValid(relative) ? list.test(relative) : undefined;
      if (result?.ignored) return own[Number(result.rule?.mark ?? 0)];
    }
    return undefined;
  };
}

function gitignoreLine({ behavior, pattern = '' }: PathRule): string {
  const line = pattern.replace(/^(\/|~)(?=\/)|^\.\//, '').replaceAll('\n', ' ');
  // `folder/**` covers the folder itself too.
  const folder = line.replace(/\/\*\*$/, '');
  if (folder === '') return line && '**';
  // To Claude Code, `[!a]` is a class that holds "!" and "a".
  const literal = folder.replace(/\[!([^\]]+)\]/g, '[$1!]');
  return behavior === 'allow' && folder !== line && !folder.includes('/') ? `/${literal}` : literal;
}
