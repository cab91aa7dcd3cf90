// Programs that start other programs.
import { SHELLS } from '../../../src/core/shell/shells.ts';
import { readArguments } from '../arguments.ts';
import { INLINE_OPTIONS, runInterpreter } from '../code/interpreters.ts';
import type { Shell } from '../shell.ts';
import type { ProgramRun } from '../types.ts';
import { BREAK, marksIn, UNKNOWN } from '../unknown.ts';
import { sourceFile } from './built-ins.ts';
import { runFind } from './find.ts';
import { type InnerCommand, unwrap } from './unwrap.ts';
import { wrapperFor } from './wrappers.ts';

/** Follows what a program starts. Returns undefined if it starts nothing that can be followed. */
export function launch(path: string, run: ProgramRun, shell: Shell): string | undefined {
  const { program, args } = run;
  // The simple commands of fish read as those of a POSIX shell.
  if (SHELLS.includes(program) || program === 'fish') return runShell(run, shell.subshell());
  if (/^(xargs|parallel)$/.test(program)) return runForEach(run, shell);
  if (/^(find|fd|fdfind)$/.test(program)) return runFind(run, shell);
  if (program.startsWith('dotenv') && /^(get|list|set|unset|decrypt)$/.test(args[0] ?? ''))
    return shell.execute(['cat', '.env']);
  const inner = unwrap(run, shell.home);
  if (inner) return runWrapped(inner, run, shell);
  if (INLINE_OPTIONS.has(program)) return runInterpreter(run, shell);
  const isWrittenScript = path.includes('/') && shell.textOf(path) !== undefined;
  return isWrittenScript ? runShell({ ...run, args: [path, ...args] }, shell.subshell()) : undefined;
}

function runWrapped(inner: InnerCommand, { program, input }: ProgramRun, shell: Shell): string {
  const child = shell.subshell(shell.resolve(inner.cwd ?? '.'));
  if ('script' in inner) return child.walkText(inner.script, input);
  const output = (/^(command|builtin)$/.test(program) ? shell : child).execute(inner.words, input);
  const showsDotenv = /^(dotenv|env-cmd)/.test(program) && marksIn(output, 'variable', 'environment').length > 0;
  return showsDotenv ? shell.execute(['cat', '.env']) + output : output;
}

function runShell({ args, input }: ProgramRun, shell: Shell): string {
  const { operands, has } = readArguments(args, '-o -O --rcfile', 0);
  const [first, ...rest] = operands;
  if (has('-n')) return '';
  shell.set('@', (has('-c') ? rest.slice(1) : rest).join(BREAK));
  if (has('-c')) return shell.walkText(first ?? '', input);
  return first === undefined || first === '-' || has('-s') ? shell.walkText(input) : sourceFile(first, shell, input);
}

function runForEach({ program, args, input }: ProgramRun, shell: Shell): string {
  const { operands, has, values } = readArguments(args, wrapperFor('xargs')?.valued, 0);
  for (const file of values('-a', '--arg-file')) shell.execute(['cat', file]);
  const listAt = operands.includes(':::') ? operands.indexOf(':::') : operands.length;
  const command = listAt > 0 ? operands.slice(0, listAt) : ['echo'];
  const implied = has('-i', '--replace') || (program === 'parallel' && command.join().includes('{}'));
  const [slot = implied ? '{}' : undefined] = values('-I', '-J');
  const piped = input.split(slot || has('-0', '-d', '--null') ? '\n' : /\s+/);
  const items = [...new Set(piped.concat(operands.slice(listAt + 1)))].filter(Boolean);
  if (!slot) return shell.subshell().execute(command.concat(items));
  const filled = (item: string): string[] => command.map((word) => word.split(slot).join(item));
  return (items.length > 0 ? items : [UNKNOWN]).map((item) => shell.subshell().execute(filled(item))).join('');
}
