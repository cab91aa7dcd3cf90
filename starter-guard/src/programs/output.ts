import { posix } from 'node:path';
import { type Arguments, byProgram, readArguments } from '../arguments.ts';
import { nameOf } from '../paths.ts';
import type { Shell } from '../shell.ts';
import type { ProgramRun } from '../types.ts';
import { isKnown, mark, marksIn, UNKNOWN } from '../unknown.ts';

type Printer = (run: ProgramRun & Arguments, shell: Shell) => string | undefined;

const ENVIRONMENT = `${mark('environment', '')}\n`;

const PRINTERS = byProgram<Printer>({
  'mkdir touch rm cp mv true false : sleep chmod unset local': () => '',
  echo: ({ args }) => `${withEscapes(args.slice(/^-[neE]+$/.test(args[0] ?? '') ? 1 : 0).join(' '))}\n`,
  printf: ({ args }, shell) => formatted(args, shell),
  cat: ({ operands, input }, shell) => lines(operands, (file) => shell.textOf(file) ?? (input || UNKNOWN)) || input,
  tee({ operands, input }, shell) {
    for (const file of operands) shell.trace.written.set(shell.resolve(file), input);
    return input;
  },

  // Paths and names.
  pwd: ({ cwd }) => `${cwd}\n`,
  dirname: ({ operands }) => lines(operands, (path) => (isKnown(path) ? posix.dirname(path) : UNKNOWN)),
  basename: ({ operands }) => `${nameOf(operands[0] ?? '')}\n`,
  'realpath readlink': ({ operands }, shell) => lines(operands, (path) => shell.resolve(path)),
  'which command': ({ operands }) => lines(operands),
  ls: ({ operands }) => lines(operands) || '*\n',
  mktemp: (_, { trace }) => `${trace.context.temporary}/tmp.${UNKNOWN}\n`,
  git({ args }, { trace }) {
    const { project } = trace.context;
    if (args.includes('--name-only')) return `./${UNKNOWN}\n`;
    if (args.includes('--show-toplevel')) return `${project}\n`;
    return args.includes('rev-parse') && args.includes('--git-dir') ? `${project}/.git\n` : undefined;
  },

  // Variables.
  whoami: (_, shell) => variables(['USER'], shell),
  printenv: ({ operands }, shell) => variables(operands, shell) || ENVIRONMENT,
  'env set': () => ENVIRONMENT,
  'export declare typeset'({ operands, has }, shell) {
    if (operands.length === 0) return has('-f', '-F') ? '' : ENVIRONMENT;
    return has('-p') ? variables(operands, shell) : '';
  },

  // Filters.
  'sort uniq tr cut sed jq yq less more column tac nl fold xxd od hexdump envsubst': passedOn,
  base64: ({ has, input }) =>
    has('-d', '-D', '--decode') && isKnown(input) ? Buffer.from(input, 'base64').toString() : input,
  rev: ({ input }) => (isKnown(input) ? [...input.trimEnd()].reverse().join('') : input),
  'head tail': ({ input }) => narrowed(input, UNKNOWN) || undefined,
  'grep egrep rg': ({ args, input }) => filtered(args, input),
  awk(run, shell) {
    const code = run.args.join();
    if (!code.includes('ENVIRON[')) return passedOn(run);
    return [...code.matchAll(/ENVIRON\["(\w+)/g)].map(([, name = '']) => variable(name, shell)).join(' ');
  },
});

/** What a command would print, where that can be told without running it. */
export function knownOutput(run: ProgramRun, shell: Shell): string | undefined {
  return PRINTERS.get(run.program)?.({ ...run, ...readArguments(run.args) }, shell);
}

const lines = (words: string[], show = (word: string) => word): string =>
  words.map((word) => `${show(word)}\n`).join('');

const variable = (name: string, shell: Shell): string => shell.get(name) ?? mark('variable', name);

const variables = (names: string[], shell: Shell): string => lines(names, (name) => variable(name, shell));

function passedOn({ program, args, input }: ProgramRun): string | undefined {
  return input && !dropsValues(program, args) ? input : undefined;
}

const withEscapes = (text: string): string => text.replaceAll('\\n', '\n').replaceAll('\\0', '\n');

function formatted([format = '', ...values]: string[], shell: Shell): string {
  let text = '';
  let used = 0;
  do {
    shell.trace.spend(format.length);
    text += withEscapes(format).replace(/%[-\d.]{0,9}[a-z]/g, () => values[used++] ?? '');
  } while (used > 0 && used < values.length);
  return text;
}

function filtered(args: string[], input: string): string {
  const { operands, has, values } = readArguments(args, '-e -A -B -C -m');
  if (has('-q', '-c', '--quiet', '--count')) return '';
  const patterns = values('-e').concat(operands.slice(0, 1));
  if (marksIn(input, 'environment').length > 0 && !has('-v')) {
    return has('-o') && !patterns.join().includes('=.') ? UNKNOWN : `${mark('environment', patterns.join('_'))}\n`;
  }
  if (has('-v') || !input) return input || UNKNOWN;
  // What is left of a listing is no longer all of it, and likely holds what the pattern names.
  const named = patterns[0]?.replace(/[\\^$]/g, '') ?? '';
  return isKnown(input) ? narrowed(input, named) : `${input.trimEnd()}\n${UNKNOWN}/${named}\n`;
}

const narrowed = (listing: string, name: string): string => listing.replace(/(?<=^|\/)\*+$/gm, () => name);

/** Whether a filter keeps only the names from lines of `NAME=value`. */
function dropsValues(program: string, args: string[]): boolean {
  const text = args.join(' ');
  if (program === 'cut') return /-d ?=/.test(text) && /-f ?1( |$)/.test(text);
  if (program === 'awk') return /-F ?=/.test(text) && !/\$[02]/.test(text);
  return program === 'sed' && /s.=\.[*+]/.test(text);
}
