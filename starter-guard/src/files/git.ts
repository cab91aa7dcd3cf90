import { readArguments, readGit } from '../arguments.ts';
import { resolvePath } from '../paths.ts';
import type { FileUse, Run } from '../types.ts';
import { UNKNOWN } from '../unknown.ts';
import { afterColon, usesFrom } from './use.ts';

const LEFT_OUT = /^:[!^(]/;

export function gitUses({ args, cwd }: Run): FileUse[] {
  const { subcommand, rest, folder } = readGit(args);
  const use = usesFrom(resolvePath(cwd, folder));
  const { operands, has } = readArguments(rest, '-m -e -S -G -b -s --message --grep --source');
  const paths = operands.filter((path) => !LEFT_OUT.test(path)).map(afterColon);
  switch (subcommand) {
    case 'add':
    case 'archive':
    case 'blame':
    case 'cat-file':
      return use('read', paths);
    case 'diff':
    case 'show':
      return use('read', has('--stat', '--name-only', '--name-status', '--quiet') ? [] : paths);
    case 'log':
      return use('read', has('-p', '-u', '--patch') ? paths : []);
    case 'grep':
      return use('read', paths.slice(has('-e') ? 0 : 1));
    case 'stash':
      return use(paths[0] === 'show' ? 'read' : 'write', paths.slice(rest.includes('--') ? 0 : 1), true);
    case 'clean': {
      // It deletes some of what a folder holds, and never the folder.
      const some = (paths.length > 0 ? paths : ['.']).map((path) => `${path}/${UNKNOWN}`);
      return has('-n', '--dry-run') ? [] : [...use('write', paths, true), ...use('delete', some, true)];
    }
    case 'checkout':
    case 'restore':
    case 'rm':
    case 'mv': {
      const onlyIndex = has('--cached', '--staged', '-S') && !has('--worktree', '-W');
      return use('write', onlyIndex ? [] : paths, true);
    }
    default:
      return [];
  }
}
