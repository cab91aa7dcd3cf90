import { posix } from 'node:path';
import { names, readArguments } from '../arguments.ts';
import { nameOf, resolvePath } from '../paths.ts';
import type { Run } from '../types.ts';
import { isKnown, mark, marksIn, UNKNOWN } from '../unknown.ts';
import type { Scope } from './scope.ts';

const PASSES_ON = names('sort uniq tr cut sed jq yq less more column tac nl fold xxd od hexdump envsubst');
const SILENT = names('mkdir touch rm cp mv true false : sleep chmod unset local');
const ENVIRONMENT = `${mark('environment', '')}\n`;

/** What a command would print, where that can be told without running it. */
export function knownOutput({ program, args, input, cwd }: Run, scope: Scope): string | undefined {
  const { written, surroundings } = scope.trace;
  const { operands, has } = readArguments(args);
  const lines = (each: (operand: string) => string): string => operands.map((word) => `${each(word)}\n`).join('');
  const variable = (name: string): string => scope.get(name) ?? mark('variable', name);
  switch (program) {
    case 'echo':
      return `${withEscapes(args.slice(/^-[neE]+$/.test(args[0] ?? '') ? 1 : 0).join(' '))}\n`;
    case 'printf':
      return formatted(args, scope);
    case 'cat':
      return operands.length === 0 ? input : lines((file) => written.get(resolvePath(cwd, file)) ?? (input || UNKNOWN));
    case 'tee':
      for (const file of operands) written.set(resolvePath(cwd, file), input);
      return input;
    case 'pwd':
      return `${cwd}\n`;
    case 'dirname':
      return lines((path) => (isKnown(path) ? posix.dirname(path) : UNKNOWN));
    case 'basename':
      return `${nameOf(operands[0] ?? '')}\n`;
    case 'realpath':
    case 'readlink':
      return lines((path) => resolvePath(cwd, path));
    case 'which':
    case 'command':
      return lines((name) => name);
    case 'whoami':
      return `${variable('USER')}\n`;
    case 'mktemp':
      return `${surroundings.temporary}/tmp.${UNKNOWN}\n`;
    case 'ls':
      return operands.length === 0 ? '*\n' : lines((path) => path);
    case 'git':
      if (args.includes('--name-only')) return `./${UNKNOWN}\n`;
      if (args.includes('--show-toplevel')) return `${surroundings.project}\n`;
      return args.includes('rev-parse') && args.includes('--git-dir') ? `${surroundings.project}/.git\n` : undefined;
    case 'base64':
      return has('-d', '-D', '--decode') && isKnown(input) ? Buffer.from(input, 'base64').toString() : input;
    case 'rev':
      return isKnown(input) ? [...input.trimEnd()].reverse().join('') : input;
    case 'printenv':
      return operands.length === 0 ? ENVIRONMENT : lines(variable);
    case 'env':
    case 'set':
      return ENVIRONMENT;
    case 'export':
    case 'declare':
    case 'typeset':
      if (operands.length === 0) return has('-f', '-F') ? '' : ENVIRONMENT;
      return has('-p') ? lines(variable) : '';
    case 'head':
    case 'tail':
      return narrowed(input, UNKNOWN) || undefined;
    case 'awk':
      if (!args.join().includes('ENVIRON[')) return dropsValues(program, args) ? undefined : input || undefined;
      return [...args.join().matchAll(/ENVIRON\["(\w+)/g)].map(([, name = '']) => variable(name)).join(' ');
    case 'grep':
    case 'egrep':
    case 'rg':
      return filtered(args, input);
    default:
      if (SILENT.has(program)) return '';
      return PASSES_ON.has(program) && input && !dropsValues(program, args) ? input : undefined;
  }
}

const withEscapes = (text: string): string => text.replaceAll('\\n', '\n').replaceAll('\\0', '\n');

function formatted([format = '', ...values]: string[], scope: Scope): string {
  let text = '';
  let used = 0;
  do {
    scope.trace.spend(format.length);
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
