import { readArguments } from '../arguments.ts';
import { nameOf } from '../paths.ts';
import type { Shell } from '../shell.ts';
import { UnreadableCall } from '../trace.ts';
import type { ProgramRun } from '../types.ts';
import { UNKNOWN } from '../unknown.ts';

const NAME_TEST = /^-i?(name|path|wholename)$/;
const REGEX_TEST = /^-i?regex$/;
const NARROWING = /^-(empty|[acm](time|min)|newer\w*|size|perm|user|lname|xtype)$/;
const MAX_PATTERNS = 400;

interface FindRequest {
  roots: string[];
  patterns: string[];
  /** Commands in which `{}` stands for each path found. */
  templates: string[][];
}

/** Follows `find` or `fd`. The disk is not searched: a pattern stands for the paths that it would find. */
export function runFind({ program, args }: ProgramRun, shell: Shell): string {
  const { roots, patterns, templates } = program === 'find' ? readFind(args) : readFd(args);
  if (roots.length * patterns.length > MAX_PATTERNS)
    throw new UnreadableCall('it gives find too many patterns. Split it into simpler commands');
  const found = (roots.length > 0 ? roots : ['.']).flatMap((root) => patterns.map((name) => `${root}/${name}`));
  if (templates.length === 0) return `${found.join('\n')}\n`;
  const commands = templates.flatMap((words) => found.map((path) => words.map((word) => word.split('{}').join(path))));
  return commands.map((words) => shell.subshell().execute(words)).join('');
}

function readFind(all: string[]): FindRequest {
  const args = /^-[HLP]$/.test(all[0] ?? '') ? all.slice(1) : all;
  const firstTerm = args.findIndex((word) => /^[-(!]/.test(word));
  const roots = firstTerm < 0 ? args : args.slice(0, firstTerm);
  const terms = termsOf(args.slice(roots.length));
  // The tests before `-prune -o` say what to leave out.
  const pruneAt = terms.findLastIndex(({ name, next }) => name === '-prune' && next === '-o');
  const patterns = terms.slice(pruneAt + 1).flatMap(patternOf);
  const narrowed = terms.some(({ name, next }) => NARROWING.test(name) || (name === '-type' && next === 'l'));
  if (patterns.length === 0) patterns.push(narrowed ? `**/${UNKNOWN}` : '**');
  return { roots, patterns, templates: terms.flatMap(({ command }) => (command ? [command] : [])) };
}

/** A test, action or operator of find's expression. */
interface Term {
  name: string;
  /** The word after it, which is its value if it takes one. */
  next: string;
  negated: boolean;
  command?: string[];
}

function termsOf(words: string[]): Term[] {
  const terms: Term[] = [];
  for (let at = 0; at < words.length; at++) {
    const [name = '', next = ''] = words.slice(at, at + 2);
    const term: Term = { name, next, negated: /^(!|-not)$/.test(words[at - 1] ?? '') };
    if (name === '-delete') term.command = ['rm', '-r', '{}'];
    if (NAME_TEST.test(name) || REGEX_TEST.test(name)) at++;
    if (/^-(exec|ok)(dir)?$/.test(name)) {
      const start = at + 1;
      while (at < words.length && words[at] !== ';' && words[at] !== '+') at++;
      term.command = words.slice(start, at);
    }
    terms.push(term);
  }
  return terms;
}

function patternOf({ name, next, negated }: Term): string[] {
  if (NAME_TEST.test(name) && !negated) return [`**/${next.replace(/^[*.]\//, '')}`];
  if (!REGEX_TEST.test(name)) return [];
  const glob = nameOf(next).replaceAll('.*', '*').replace(/[\\$]/g, '');
  return [`**/${glob === '*' ? UNKNOWN : glob}`];
}

function readFd(args: string[]): FindRequest {
  const execAt = args.findIndex((word) => /^(-[xX]|--exec(-batch)?)$/.test(word));
  const command = execAt < 0 ? [] : args.slice(execAt + 1);
  const valued = '-e -t -E -d --extension --type --exclude --max-depth';
  const { operands, values } = readArguments(execAt < 0 ? args : args.slice(0, execAt), valued);
  const [pattern = '.', ...roots] = operands;
  const name = pattern === '.' ? '*' : pattern.replace(/[\\^$]/g, '');
  const extensions = values('-e', '--extension').map((extension) => `**/*.${extension}`);
  const templates = command.length === 0 ? [] : [command.includes('{}') ? command : [...command, '{}']];
  return { roots, patterns: extensions.length > 0 ? extensions : [`**/${name}`], templates };
}
