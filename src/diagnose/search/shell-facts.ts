// Reads the commands that bash logs, with their words already expanded.

import { posix } from 'node:path';
import { commandsIn } from '../../core/shell/syntax.ts';
import { programIndex } from '../../core/shell/wrappers.ts';
import { escapeRegExp } from '../../core/text/patterns.ts';
import { compares, type Placeless } from './facts.ts';
import { fromBasic, fromExtended, fromGlob, fromPerl } from './patterns.ts';

const BINARY_TEST = /^\[\[ (?:! )?(.*?) (==?|!=|=~) (.*) \]\]$/s;
const UNARY_TEST = /^\[\[ (?:! )?(-\w) (.*) \]\]$/s;
const FILE_TEST = /^-[defrsx]$/;
/** What grep's `-x` and `-w` put around a pattern. */
const BOUNDS = { x: ['^(?:', ')$'], w: ['\\b(?:', ')\\b'] };
const IN_FILTER = /\b(test|match|contains|startswith|endswith)\(\s*("(?:\\.|[^"\\])*")|==\s*("[^"\\]*")/g;
const BETWEEN_SLASHES = /(?<![\w/])s?\/((?:\\.|[^/\\]){3,})\//g;

export function factsOfCommand(logged: string): Placeless[] {
  const probe = /^hookproof_at=(\d+)$/.exec(logged)?.[1];
  if (probe) return [{ kind: 'refusal', index: Number(probe) }];
  if (logged.startsWith('[[ ')) return factsOfTest(logged);
  if (/^(\w+\+?=|(for|case|local|echo|printf|export|read) |\(\()/.test(logged)) return [];

  const [all = []] = commandsIn(logged);
  if (/^(command -v|which|hash|type)\b/.test(all.join(' '))) return [{ kind: 'program', name: all.at(-1) ?? '' }];
  const words = all.slice(programIndex(all));
  const [program = '', ...args] = words;
  if (program === '[' || program === 'test') return factsOfOperands(args);
  if (args[0] === 'hookproof_case') {
    const [, linesBelow, subject = '', ...labels] = args;
    return labels.map((label) => ({ ...compares(subject, fromGlob(label), 's'), linesBelow: Number(linesBelow) }));
  }
  return [{ kind: 'start', words }, ...patternsGivenTo(posix.basename(program), args)];
}

/** `file` is empty where the text came on stdin. */
export function factsOfGrep([text = '', file = '', ...args]: string[]): Placeless[] {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  const takesPattern = (word = ''): boolean => /^(-[^-]*e|--regexp)$/.test(word);
  const named = args.filter((_, at) => takesPattern(args[at - 1]));
  const isOperand = (word: string, at: number): boolean =>
    at > end || (!word.startsWith('-') && !/^-[mABC]$/.test(args[at - 1] ?? ''));
  const options = args.slice(0, end).filter((word) => /^-\w+$/.test(word) && !named.includes(word));
  const has = (letter: string): boolean => options.some((word) => word.includes(letter));
  const dialects = { F: escapeRegExp, E: fromExtended, P: fromPerl };
  const convert = Object.entries(dialects).find(([letter]) => has(letter))?.[1] ?? fromBasic;
  const [open, close] = Object.entries(BOUNDS).find(([letter]) => has(letter))?.[1] ?? ['', ''];
  const patterns = named.length > 0 ? named : args.filter(isOperand).slice(0, 1);
  const flags = has('i') || patterns.some((each) => each.startsWith('(?i')) ? 'mi' : 'm';
  return [
    ...patterns.map((pattern) => compares(text.replace(/\n$/, ''), open + convert(pattern) + close, flags)),
    ...(file ? [{ kind: 'file', path: file } as const] : []),
  ];
}

function factsOfTest(logged: string): Placeless[] {
  const [, subject = '', operator, pattern = ''] = BINARY_TEST.exec(logged) ?? [];
  const unquoted = subject === "''" ? '' : subject;
  if (operator) return [compares(unquoted, operator === '=~' ? fromExtended(pattern) : fromGlob(pattern), 's')];
  return factsOfOperands(UNARY_TEST.exec(logged)?.slice(1) ?? []);
}

function factsOfOperands(words: string[]): Placeless[] {
  return words.flatMap((word, at): Placeless[] => {
    const [before = '', after = ''] = [words[at - 1], words[at + 1]];
    if (/^(==?|!=)$/.test(word)) return [compares(before, `^${escapeRegExp(after)}$`)];
    const wants = ({ '-d': 'folder', '-x': 'program' } as const)[word];
    return FILE_TEST.test(word) && after ? [{ kind: 'file', path: after, wants }] : [];
  });
}

/** What these programs read is not logged. */
function patternsGivenTo(program: string, args: string[]): Placeless[] {
  const code = args.join('\n');
  if (program === 'rg')
    return args
      .filter((word) => !word.startsWith('-'))
      .slice(0, 1)
      .map((each) => compares('', fromPerl(each)));
  if (program === 'jq') return [...[...code.matchAll(IN_FILTER)].flatMap(patternInFilter), ...jsonFor(code)];
  if (!/^(g?awk|sed|perl)$/.test(program)) return [];
  const convert = program === 'sed' && !args.some((word) => /^-\w*[Er]/.test(word)) ? fromBasic : fromPerl;
  return [...code.matchAll(BETWEEN_SLASHES)].map(([, pattern = '']) => compares('', convert(pattern), 'm'));
}

/** An object that the filter's conditions on fields hold for, also in each array that it looks into. */
function jsonFor(filter: string): Placeless[] {
  const fields = [...filter.matchAll(/\.(\w+)\s*==\s*"([^"\\]*)"/g)].map(([, name, value]) => [name, value]);
  const item = Object.fromEntries(fields);
  const arrays = [...filter.matchAll(/\.(\w+)\[\]/g)].map(([, name]) => [name, [item]]);
  return fields.length > 0 ? [{ kind: 'json', text: JSON.stringify({ ...item, ...Object.fromEntries(arrays) }) }] : [];
}

function patternInFilter([, name, argument, equal]: RegExpExecArray): Placeless[] {
  const text = (argument ?? equal ?? '').slice(1, -1).replace(/\\(["\\])/g, '$1');
  if (name === 'test' || name === 'match') return [compares('', fromPerl(text))];
  const [isStart, isEnd] = [equal || name === 'startswith', equal || name === 'endswith'];
  return [compares('', `${isStart ? '^' : ''}${escapeRegExp(text)}${isEnd ? '$' : ''}`)];
}
