import { type Arguments, readArguments, readGit } from '../arguments.ts';
import { resolvePath } from '../paths.ts';
import type { FileUse, ProgramRun } from '../types.ts';
import { UNKNOWN } from '../unknown.ts';
import { afterColon, usesFrom } from './use.ts';

const LEFT_OUT = /^:[!^(]/;

export function gitUses({ args, cwd }: ProgramRun): FileUse[] {
  const { subcommand, rest, folder } = readGit(args);
  const use = usesFrom(resolvePath(cwd, folder));
  const given = readArguments(rest, '-m -e -S -G -b -s --message --grep --source');
  const { operands, has } = given;
  const paths = operands.filter((path) => !LEFT_OUT.test(path)).map(afterColon);
  if (readsPaths(subcommand, given)) return use('read', paths);
  if (writesPaths(subcommand, given)) return use('write', paths, true);
  if (subcommand === 'grep') return use('read', paths.slice(has('-e') ? 0 : 1));
  if (subcommand === 'stash')
    return use(paths[0] === 'show' ? 'read' : 'write', paths.slice(rest.includes('--') ? 0 : 1), true);
  if (subcommand !== 'clean' || has('-n', '--dry-run')) return [];
  // It deletes some of what a folder holds, and never the folder.
  const some = (paths.length > 0 ? paths : ['.']).map((path) => `${path}/${UNKNOWN}`);
  return [...use('write', paths, true), ...use('delete', some, true)];
}

function readsPaths(subcommand: string, { has }: Arguments): boolean {
  if (/^(diff|show)$/.test(subcommand)) return !has('--stat', '--name-only', '--name-status', '--quiet');
  return subcommand === 'log' ? has('-p', '-u', '--patch') : /^(add|archive|blame|cat-file)$/.test(subcommand);
}

function writesPaths(subcommand: string, { has }: Arguments): boolean {
  const onlyIndex = has('--cached', '--staged', '-S') && !has('--worktree', '-W');
  return /^(checkout|restore|rm|mv)$/.test(subcommand) && !onlyIndex;
}
