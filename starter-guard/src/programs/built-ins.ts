// Commands that change the shell itself, or run text in it.
import { readArguments } from '../arguments.ts';
import type { Shell } from '../shell.ts';
import type { ProgramRun } from '../types.ts';
import { BREAK, UNKNOWN } from '../unknown.ts';

const MAX_PATH_LENGTH = 1024;

/** Returns undefined for any other program. */
export function runBuiltIn({ program, args, input }: ProgramRun, shell: Shell): string | undefined {
  switch (program) {
    case 'cd':
      return changeFolder(args, shell.home, shell);
    case 'pushd':
    case 'popd':
      return changeFolder(args, '-', shell);
    case 'read':
      for (const name of readArguments(args, '-d -p -n -t -u').operands) shell.set(name, input.trim() || UNKNOWN);
      return '';
    case 'set':
      if (args[0] === '--') shell.set('@', args.slice(1).join(BREAK));
      return args.length > 0 ? '' : undefined;
    case 'test':
    case '[':
      if (args.length <= 4) shell.noteTested(args.filter((word) => !word.includes('/')).join());
      return '';
    case 'eval':
      return shell.walkText(args.join(' '), input);
    case 'trap':
      return shell.subshell().walkText(args[0] ?? '');
    case 'source':
    case '.':
      return sourceFile(args[0] ?? '', shell, input);
    default:
      return undefined;
  }
}

function changeFolder(args: string[], fallback: string, shell: Shell): string {
  const [folder = fallback] = readArguments(args).operands;
  const next = folder === '-' ? (shell.get('OLDPWD') ?? UNKNOWN) : shell.resolve(folder);
  shell.set('OLDPWD', shell.cwd);
  shell.cwd = next.length > MAX_PATH_LENGTH ? UNKNOWN : next;
  return '';
}

export function sourceFile(file: string, shell: Shell, input: string): string {
  shell.useFile('read', file);
  return shell.walkText(shell.resolve(file) === '/dev/stdin' ? input : (shell.textOf(file) ?? ''));
}
