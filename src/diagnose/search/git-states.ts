// Work in progress that a git command would show.
import { posix } from 'node:path';
import type { Given } from '../../core/given.ts';
import { fitting } from './slots.ts';
import type { Surroundings } from './surroundings.ts';

export const CHANGED = 'sample = 1\n';

const LISTS_CHANGES = / (diff\S*|status|ls-files|log|rev-list|show|cherry)\b/;
const OF_COMMITS = / (log|rev-list|cherry|main|master|[\da-f]{40})\b|origin\/|\.\.|@\{|HEAD[~^]/;
const LISTS_UNTRACKED = / ls-files\b.* (--others|-[a-z]*o[a-z]*)\b/;
const ASKS_IF_BEHIND = /--is-ancestor|HEAD\.\.|--left-right/;
const MAX_PATHSPECS = 2;

export function gitStates(words: string[], given: Given, around: Surroundings): Given[] {
  const command = words.join(' ');
  const behind = ASKS_IF_BEHIND.test(command) && !given.behind ? [{ behind: true }] : [];
  return [...behind, ...(LISTS_CHANGES.test(command) ? changes(words, given, around) : [])];
}

function changes(words: string[], given: Given, around: Surroundings): Given[] {
  const command = words.join(' ');
  const content = /--diff-filter=D\b/.test(command) ? null : CHANGED;
  const group = groupShownBy(command);
  const known = given[group] ?? {};
  const pathspecs = words.includes('--') ? words.slice(words.indexOf('--') + 1) : [];
  const named = pathspecs.filter((word) => !word.startsWith(':')).slice(0, MAX_PATHSPECS);
  const anyFile = LISTS_UNTRACKED.test(command) ? newFileBeside(around.source) : around.source;
  return [...named.map((each) => fileMatching(each, around)), ...(Object.keys(known).length === 0 ? [anyFile] : [])]
    .filter((file) => !Object.hasOwn(known, file))
    .map((file) => ({ [group]: { ...known, [file]: fitting(file, content) } }));
}

const newFileBeside = (file: string): string => posix.join(posix.dirname(file), `new_${posix.basename(file)}`);

function groupShownBy(command: string): 'staged' | 'committed' | 'files' {
  if (/ --(cached|staged)\b/.test(command)) return 'staged';
  return OF_COMMITS.test(command) ? 'committed' : 'files';
}

function fileMatching(pathspec: string, { source, files, paths }: Surroundings): string {
  const absolute = posix.resolve(paths.cwd, pathspec.replaceAll('**/', '').replaceAll('*', 'sample'));
  const path = posix.relative(paths.project, absolute);
  if (path === '' || path.startsWith('..')) return source;
  const isFolder = pathspec.endsWith('/') || files.stat(path)?.kind === 'directory';
  return isFolder ? posix.join(path, posix.basename(source)) : path;
}
