import { names, readArguments } from '../arguments.ts';
import { resolvePath } from '../paths.ts';
import { execute } from '../shell/execute.ts';
import type { Scope } from '../shell/scope.ts';
import type { Run } from '../types.ts';
import { readCode } from './read.ts';

export const INTERPRETERS = names('python pypy node nodejs tsx ts-node bun deno ruby perl php');

/** Follows the code, module or script that an interpreter is given. */
export function runInterpreter({ program, args, input }: Run, scope: Scope): string | undefined {
  const isPython = program.startsWith('py');
  const isFilter = program === 'perl' || program === 'ruby';
  const inline = isPython ? '-c' : program === 'php' ? '-r' : isFilter ? '-e -E' : '-e -p -pe --eval --print';
  const moduleAt = isPython ? args.indexOf('-m') : -1;
  if (moduleAt >= 0 && args.slice(0, moduleAt).every((word) => word.startsWith('-'))) {
    return execute(args.slice(moduleAt + 1), scope.subshell(), input);
  }
  const valued = `${inline} -r -M -I -W -X --require --import --env-file`;
  const { operands, has, values } = readArguments(args, valued, 0);
  const [first, ...rest] = operands;
  const isDenoEval = program === 'deno' && first === 'eval';
  const given = isDenoEval ? rest : values(...names(inline));
  const piped = first === undefined || first === '-' ? input : scope.trace.written.get(resolvePath(scope.cwd, first));
  const code = given.length > 0 ? given.join('\n') : piped;
  // A script is a program of its own: `python manage.py flush`, `php artisan db:wipe`.
  if (code === undefined) return program === 'deno' ? undefined : execute(operands, scope.subshell(), input);
  // Whatever inline code does with the files that it is given, it reads them at least.
  if (!isDenoEval) execute([has('-i') && isFilter ? 'tee' : 'cat', ...operands], scope, '');
  const loadsDotenv =
    has('--env-file') || values('-r', '--require', '--import').some((name) => name.startsWith('dotenv'));
  return readCode(!isFilter && has('-p', '-pe', '--print') ? `print(${code})` : code, scope.subshell(), loadsDotenv);
}
