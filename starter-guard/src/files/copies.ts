import { readArguments } from '../arguments.ts';
import { nameOf, resolvePath } from '../paths.ts';
import type { FileUse, ProgramRun } from '../types.ts';
import { afterColon, type Use } from './use.ts';

const OPTIONS: Record<string, string> = { scp: '-i -P -o -F', rsync: '-e --exclude --include --filter' };

export function copies({ program, args }: ProgramRun, use: Use): FileUse[] {
  const { operands: sources, has, values } = readArguments(args, OPTIONS[program] ?? '-t -m -o -g -S');
  if (program === 'rsync' && has('-n', '--dry-run')) return [];
  const target = values('-t', '--target-directory')[0] ?? (sources.length > 1 ? sources.pop() : undefined) ?? '.';
  // The target may be the copy's name, or the folder that it goes into.
  const insideTarget = sources.filter((source) => !source.endsWith('.')).map((source) => `${target}/${nameOf(source)}`);
  const moved = program === 'mv' || has('--remove-source-files') ? sources : [];
  const mirrors =
    args.some((word) => word.startsWith('--delete')) && sources.some((source) => /(\/|^\.)$/.test(source));
  return [
    ...use('read', sources.map(afterColon), true),
    ...use(target === '/dev/null' ? 'delete' : 'move', moved, true),
    ...use('write', [target]),
    ...use('write', insideTarget, true),
    ...use('delete', mirrors && !target.includes(':') ? [target] : [], true),
  ];
}

export function archives({ program, args }: ProgramRun, use: Use): FileUse[] {
  const leftOutAt = program === 'zip' ? args.indexOf('-x') : -1;
  const { operands, has, values } = readArguments(leftOutAt < 0 ? args : args.slice(0, leftOutAt), '-C --exclude');
  const [folder = '.'] = values('-C', '--directory');
  const paths = operands.map((path) => resolvePath(folder, path));
  if (program === 'tar' && /^(-?[a-z]{0,5}x|--extract)/.test(args[0] ?? '')) return use('write', [folder, ...paths]);
  const members = paths.filter((path) => !/\.(tar|tgz|gz|xz|bz2|zst)$/.test(path));
  return [...use('read', paths, true), ...use('delete', has('--remove-files') ? members : [], true)];
}
