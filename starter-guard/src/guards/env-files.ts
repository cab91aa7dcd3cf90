import { nameOf } from '../paths.ts';
import type { Disk, GuardCheck, Search } from '../types.ts';
import { aimsAt, hasWildcard, matchesName } from '../wildcards.ts';

const TEMPLATE = /[._-](examples?|samples?|template|tmpl|tpl|dist|defaults?|schema|md|d\.ts)([._-]|$)/i;
const USUAL_NAMES = ['.env', '.env.local', '.env.production', '.env.prod', '.env.development', '.env.staging'];
const NOT_SOURCE = /^(\..*|node_modules|vendor|venv|dist|build|target)$/;
/** Folders are looked into nearest first, and these files are kept near the top. */
const MAX_FOLDERS = 200;
const VERBS = { read: 'read', pass: 'open', write: 'change', delete: 'delete', move: 'move' };

function isEnvFile(path: string): boolean {
  const name = nameOf(path);
  if (/^\.env($|[._~-])/i.test(name)) return !TEMPLATE.test(name);

  // `*env*` finds hidden files for `find`, but not for a shell.
  const reachesHidden = name.startsWith('.') || name.includes('.env') || path.includes('/**/');
  return hasWildcard(name) && reachesHidden && USUAL_NAMES.some((usual) => aimsAt(name, usual));
}

/** A wide search is ordinary work, so it is blocked only when it would really print a line of such a file. */
function fileHitBy({ folder, patterns, excluded }: Search, disk: Disk): string | undefined {
  const folders = [folder];
  for (const current of folders) {
    const entries = disk.list(current).filter(({ name }) => !excluded.some((glob) => matchesName(glob, name)));
    for (const { name, isFolder } of entries) {
      const path = `${current}/${name}`;
      if (isFolder && folders.length < MAX_FOLDERS && !NOT_SOURCE.test(name)) folders.push(path);
      const text = isEnvFile(name) ? disk.read(path)?.toLowerCase() : undefined;
      if (text && patterns.some((pattern) => couldMatch(pattern.toLowerCase(), text))) return path;
    }
  }
  return undefined;
}

/** Whether text holds every plain word of one of a pattern's alternatives. When in doubt, it says yes. */
function couldMatch(pattern: string, text: string): boolean {
  const plain = pattern.replace(/\[[^\]]{0,80}\]|\\\w|\{[\d,]{1,9}\}|\w[?*]/g, ' ');
  return plain.split('|').some((choice) => (choice.match(/[\p{L}\d_]+/gu) ?? []).every((word) => text.includes(word)));
}

export const envFiles: GuardCheck = {
  id: 'env-files',
  instead: 'Such files hold secrets. Use .env.example to see which variables exist, and ask the user to set any value.',
  harm(action, { disk }) {
    if (action.kind === 'search') {
      const path = fileHitBy(action, disk);
      return path && `print lines of ${path}, unless the search leaves out '.env*'`;
    }
    if (!('path' in action) || action.kind === 'permissions' || !isEnvFile(action.path)) return undefined;
    const isVirtualEnvironment = disk.realPath(`${action.path}/pyvenv.cfg`) !== undefined;
    return isVirtualEnvironment ? undefined : `${VERBS[action.kind]} ${action.path}`;
  },
};
