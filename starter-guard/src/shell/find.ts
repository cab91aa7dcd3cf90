import { readArguments } from '../arguments.ts';
import { nameOf } from '../paths.ts';
import type { Run } from '../types.ts';
import { UNKNOWN } from '../unknown.ts';
import { Unreadable } from './scope.ts';

interface Finding {
  /** Patterns for the paths that would be found. */
  found: string[];
  /** What would be run on them. */
  commands: string[][];
}

const NAME_TEST = /^-i?(name|path|wholename)$/;
const NARROWING = /^-(empty|[acm](time|min)|newer\w*|size|perm|user|lname|xtype)$/;
const MAX_PATTERNS = 400;

export function readFind({ program, args }: Run): Finding {
  const { roots, patterns, templates } = program === 'find' ? partsOfFind(args) : partsOfFd(args);
  if (roots.length * patterns.length > MAX_PATTERNS)
    throw new Unreadable('it gives find too many patterns. Split it into simpler commands');
  const found = (roots.length > 0 ? roots : ['.']).flatMap((root) => patterns.map((name) => `${root}/${name}`));
  const commands = templates.flatMap((words) => found.map((path) => words.map((word) => word.split('{}').join(path))));
  return { found, commands };
}

interface Parts {
  roots: string[];
  patterns: string[];
  templates: string[][];
}

function partsOfFind(all: string[]): Parts {
  const args = /^-[HLP]$/.test(all[0] ?? '') ? all.slice(1) : all;
  const firstTest = args.findIndex((word) => /^[-(!]/.test(word));
  const roots = firstTest < 0 ? args : args.slice(0, firstTest);
  const templates: string[][] = [];
  let patterns: string[] = [];
  let narrowed = false;
  for (let at = roots.length; at < args.length; at++) {
    const word = args[at] ?? '';
    if (/^-(exec|ok)(dir)?$/.test(word)) {
      const start = at + 1;
      while (at < args.length && args[at] !== ';' && args[at] !== '+') at++;
      templates.push(args.slice(start, at));
    } else if (word === '-delete') {
      templates.push(['rm', '-r', '{}']);
    } else if (word === '-prune' && args[at + 1] === '-o') {
      patterns = [];
    } else if (/^-i?regex$/.test(word)) {
      patterns.push(
        `**/${nameOf(args[++at] ?? '')
          .replaceAll('.*', '*')
          .replace(/[\\$]/g, '')
          .replace(/^\*$/, UNKNOWN)}`,
      );
    } else if (NAME_TEST.test(word)) {
      const negated = args[at - 1] === '!' || args[at - 1] === '-not';
      const pattern = args[++at] ?? '';
      if (!negated) patterns.push(`**/${pattern.replace(/^[*.]\//, '')}`);
    } else {
      narrowed ||= NARROWING.test(word) || (word === '-type' && args[at + 1] === 'l');
    }
  }
  return { roots, patterns: patterns.length > 0 ? patterns : [narrowed ? `**/${UNKNOWN}` : '**'], templates };
}

function partsOfFd(args: string[]): Parts {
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
