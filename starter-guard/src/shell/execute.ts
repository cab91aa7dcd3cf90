import { names, readArguments } from '../arguments.ts';
import { INTERPRETERS, runInterpreter } from '../code/interpreters.ts';
import { fileUses } from '../files/programs.ts';
import { nameOf, resolvePath } from '../paths.ts';
import type { Run } from '../types.ts';
import { BREAK, mark, marksIn, UNKNOWN } from '../unknown.ts';
import { readFind } from './find.ts';
import { knownOutput } from './output.ts';
import { type Scope, STEP } from './scope.ts';
import { walk, walkText } from './walk.ts';
import { unwrap } from './wrappers.ts';

const LONGEST_PATH = 1024;
const SHELLS = names('sh bash zsh dash ksh ash fish');

/** Records what one command would do, and gives what it would print. */
export function execute(words: string[], scope: Scope, input: string): string {
  const [path = '', ...args] = words;
  const { trace } = scope;
  trace.spend(words.reduce((sum, word) => sum + word.length + 10, STEP + input.length));
  const program = programName(path);
  const run: Run = {
    kind: 'run',
    program,
    args,
    input,
    files: writtenFiles(args, scope),
    cwd: scope.cwd,
    shown: false,
  };
  const ownOutput = `${mark('output', String(trace.actions.push(run) - 1))}\n`;

  const followed = callFunction(path, run, scope) ?? builtIn(run, scope) ?? launch(path, run, scope);
  if (followed !== undefined) return followed;
  for (const use of fileUses(run, scope.home)) {
    trace.spend(STEP * 2 + scope.cwd.length * 4);
    trace.actions.push(use);
  }
  return knownOutput(run, scope) ?? ownOutput;
}

function writtenFiles(args: string[], { trace, cwd }: Scope): string[] {
  if (trace.written.size === 0) return [];
  const texts = args.flatMap((word) => trace.written.get(resolvePath(cwd, word.replace(/^--\w+=/, ''))) ?? []);
  for (const text of texts) trace.spend(text.length);
  return texts;
}

/** `/usr/bin/python3.12`, `prisma@latest` and `git.exe` by the names that people know them by. */
function programName(path: string): string {
  const name = nameOf(path).toLowerCase();
  return name.replace(/@[^@]*$|\.(exe|cmd|bat)$/, '').replace(/^(python|pypy|php|ruby|perl)[\d.]+$/, '$1');
}

function callFunction(name: string, { args, input }: Run, scope: Scope): string | undefined {
  const { functions } = scope.trace;
  const definition = functions.get(name);
  if (!definition) return undefined;
  const outer = scope.get('@') ?? UNKNOWN;
  // Forgotten while it runs, so that recursion ends.
  functions.delete(name);
  scope.set('@', args.join(BREAK));
  const output = walk(definition.body, scope, input);
  scope.set('@', outer);
  functions.set(name, definition);
  return output;
}

function builtIn({ program, args, input }: Run, scope: Scope): string | undefined {
  switch (program) {
    case 'cd':
    case 'pushd':
    case 'popd': {
      const [folder = program === 'cd' ? scope.home : '-'] = readArguments(args).operands;
      const next = folder === '-' ? (scope.get('OLDPWD') ?? UNKNOWN) : resolvePath(scope.cwd, folder);
      scope.set('OLDPWD', scope.cwd);
      scope.cwd = next.length > LONGEST_PATH ? UNKNOWN : next;
      return '';
    }
    case 'read':
      for (const name of readArguments(args, '-d -p -n -t -u').operands) scope.set(name, input.trim() || UNKNOWN);
      return '';
    case 'set':
      if (args[0] === '--') scope.set('@', args.slice(1).join(BREAK));
      return args.length > 0 ? '' : undefined;
    case 'test':
    case '[':
      if (args.length <= 4) scope.vouchFor(args.filter((word) => !word.includes('/')).join());
      return '';
    case 'eval':
      return walkText(args.join(' '), scope, input);
    case 'trap':
      return walkText(args[0] ?? '', scope.subshell());
    case 'source':
    case '.':
      return runFile(args[0] ?? '', scope, input);
    default:
      return undefined;
  }
}

/** Follows a program that starts others. */
function launch(path: string, run: Run, scope: Scope): string | undefined {
  const { program, args, input } = run;
  if (SHELLS.has(program)) return runShell(run, scope.subshell());
  if (program === 'xargs' || program === 'parallel') return runForEach(run, scope);
  if (program === 'find' || program === 'fd' || program === 'fdfind') {
    const { found, commands } = readFind(run);
    if (commands.length === 0) return `${found.join('\n')}\n`;
    return commands.map((words) => execute(words, scope.subshell(), '')).join('');
  }
  if (program.startsWith('dotenv') && /^(get|list|set|unset|decrypt)$/.test(args[0] ?? ''))
    return execute(['cat', '.env'], scope, '');
  const inner = unwrap(run, scope.home);
  if (inner) {
    const place = scope.subshell(resolvePath(scope.cwd, inner.cwd ?? '.'));
    if ('script' in inner) return walkText(inner.script, place, input);
    const output = execute(inner.words, program === 'command' || program === 'builtin' ? scope : place, input);
    const showsDotenv = /^(dotenv|env-cmd)/.test(program) && marksIn(output, 'variable', 'environment').length > 0;
    return showsDotenv ? execute(['cat', '.env'], scope, '') + output : output;
  }
  if (INTERPRETERS.has(program)) return runInterpreter(run, scope);
  const script = path.includes('/') ? scope.trace.written.get(resolvePath(scope.cwd, path)) : undefined;
  return script === undefined ? undefined : runShell({ ...run, args: [path, ...args] }, scope.subshell());
}

function runShell({ args, input }: Run, scope: Scope): string {
  const { operands, has } = readArguments(args, '-o -O --rcfile', 0);
  const [first, ...rest] = operands;
  if (has('-n')) return '';
  scope.set('@', (has('-c') ? rest.slice(1) : rest).join(BREAK));
  if (has('-c')) return walkText(first ?? '', scope, input);
  return first === undefined || first === '-' || has('-s') ? walkText(input, scope) : runFile(first, scope, input);
}

function runFile(file: string, scope: Scope, input: string): string {
  const path = resolvePath(scope.cwd, file);
  scope.trace.actions.push({ kind: 'read', path, tree: false });
  return walkText(path === '/dev/stdin' ? input : (scope.trace.written.get(path) ?? ''), scope);
}

function runForEach({ program, args, input }: Run, scope: Scope): string {
  const valued = '-I -J -n -P -L -d -E -s -a -j --max-args --max-procs --delimiter --arg-file --jobs';
  const { operands, has, values } = readArguments(args, valued, 0);
  for (const file of values('-a', '--arg-file')) execute(['cat', file], scope, '');
  const listAt = operands.includes(':::') ? operands.indexOf(':::') : operands.length;
  const command = listAt > 0 ? operands.slice(0, listAt) : ['echo'];
  const implied = has('-i', '--replace') || (program === 'parallel' && command.join().includes('{}'));
  const [slot = implied ? '{}' : undefined] = values('-I', '-J');
  const piped = input.split(slot || has('-0', '-d', '--null') ? '\n' : /\s+/);
  const items = [...new Set(piped.concat(operands.slice(listAt + 1)))].filter(Boolean);
  if (!slot) return execute(command.concat(items), scope.subshell(), '');
  const filled = (item: string): string[] => command.map((word) => word.split(slot).join(item));
  return (items.length > 0 ? items : [UNKNOWN]).map((item) => execute(filled(item), scope.subshell(), '')).join('');
}
