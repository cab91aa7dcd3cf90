import { type Arguments, byProgram, names, readArguments } from '../arguments.ts';
import type { Shell } from '../shell.ts';
import type { ProgramRun } from '../types.ts';
import { readCode } from './read.ts';

/** The interpreters, each with its options whose value is code. */
export const INLINE_OPTIONS = byProgram({
  'python pypy': '-c',
  'node nodejs tsx ts-node bun deno': '-e -p -pe --eval --print',
  'ruby perl': '-e -E',
  php: '-r',
});

/** Follows the code, module or script that an interpreter is given. */
export function runInterpreter({ program, args, input }: ProgramRun, shell: Shell): string | undefined {
  const module = program.startsWith('py') && pythonModule(args);
  if (module) return shell.subshell().execute(module, input);

  const inline = INLINE_OPTIONS.get(program) ?? '';
  const given = readArguments(args, `${inline} -r -M -I -W -X --require --import --env-file`, 0);
  const [script = '-', ...rest] = given.operands;
  const isDenoEval = program === 'deno' && script === 'eval';
  const pieces = isDenoEval ? rest : given.values(...names(inline));
  const scriptText = script === '-' ? input : shell.textOf(script);
  const code = pieces.length > 0 ? pieces.join('\n') : scriptText;
  // A script is a program of its own: `python manage.py flush`, `php artisan db:wipe`.
  if (code === undefined) return program === 'deno' ? undefined : shell.subshell().execute(given.operands, input);

  const isFilter = /^(perl|ruby)$/.test(program);
  // Whatever the code does with the files that it is given, it reads them at least.
  if (!isDenoEval) shell.execute([isFilter && given.has('-i') ? 'tee' : 'cat', ...given.operands]);
  return runCode(code, !isFilter && given.has('-p', '-pe', '--print'), given, shell.subshell());
}

/** The command in `python -m COMMAND`. */
function pythonModule(args: string[]): string[] | undefined {
  const at = args.findIndex((word) => word === '-m' || !word.startsWith('-'));
  return args[at] === '-m' ? args.slice(at + 1) : undefined;
}

function runCode(code: string, printsResult: boolean, { has, values }: Arguments, shell: Shell): string {
  const loadsDotenv =
    has('--env-file') || values('-r', '--require', '--import').some((name) => name.startsWith('dotenv'));
  return readCode(printsResult ? `print(${code})` : code, shell, loadsDotenv);
}
