import { uniqueBy } from '../../core/collections.ts';
import { commandsIn } from '../../core/shell/syntax.ts';
import { escapeRegExp } from '../../core/text/patterns.ts';
import { languageRunBy } from '../../hook-source/languages.ts';
import type { TraceStep } from '../../io/sandbox/types.ts';
import { compares, type Fact, type Placeless } from './facts.ts';
import { fromGlob, fromPerl } from './patterns.ts';
import { factsOfCommand, factsOfGrep } from './shell-facts.ts';

/** A few may each lead somewhere else. More are a list, in which one is as good as another. */
const MAX_ALTERNATIVES = 8;

const READERS: Record<string, (args: string[]) => Placeless[]> = {
  shell: ([logged = '']) => factsOfCommand(logged),
  grep: factsOfGrep,
  at: ([index]) => [{ kind: 'refusal', index: Number(index) }],
  equals: ([left = '', right = '']) => [compares(left, `^${escapeRegExp(right)}$`)],
  contains: ([subject = '', part = '']) => [compares(subject, escapeRegExp(part))],
  prefix: ([subject = '', part = '']) => [compares(subject, `^${escapeRegExp(part)}`)],
  suffix: ([subject = '', part = '']) => [compares(subject, `${escapeRegExp(part)}$`)],
  glob: ([subject = '', glob = '']) => [compares(subject, fromGlob(glob), 's')],
  regex: ([subject = '', pattern = '', flags = '']) => [
    compares(subject, fromPerl(pattern, flags), flags.replace(/[^ims]/g, '')),
  ],
  // Either side may be the input, as in `program in BANNED` and `"--force" in words`.
  member: ([item = '', ...members]) => [
    ...(members.length > MAX_ALTERNATIVES ? [members] : members.map((each) => [each])).map((group) =>
      compares(item, `^(?:${group.map(escapeRegExp).join('|')})$`),
    ),
    compares(members.join(' '), `(?:^| )${escapeRegExp(item)}(?: |$)`),
  ],
  overlap: ([words = '', ...members]) => [compares(words, `(?:^| )(?:${members.map(escapeRegExp).join('|')})(?: |$)`)],
  file: ([path = '']) => [{ kind: 'file', path }],
  program: ([name = '']) => [{ kind: 'program', name }],
  start: (words) => {
    const isShell = languageRunBy(words.slice(0, 1)) === 'shell' && words[1] === '-c';
    return (isShell ? commandsIn(words[2] ?? '') : [words]).map((each) => ({ kind: 'start', words: each }));
  },
};

/** In the order of the code, since the parts of a pipeline run in any order. */
export function factsIn(steps: TraceStep[]): Fact[] {
  const facts = steps.flatMap(({ file, line, op, args }) =>
    (Object.hasOwn(READERS, op) ? (READERS[op]?.(args) ?? []) : []).map(({ linesBelow = 0, ...fact }): Fact => {
      return { ...fact, file, line: line + linesBelow };
    }),
  );
  const order = (a: Fact, b: Fact): number => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line;
  const startsFirst = (a: Fact, b: Fact): number => Number(b.kind === 'start') - Number(a.kind === 'start');
  return uniqueBy(facts, (fact) => JSON.stringify(fact)).sort((a, b) => order(a, b) || startsFirst(a, b));
}

/** The lines and branches that a run took. */
export function placesIn(steps: TraceStep[]): string[] {
  return steps.flatMap(({ file, line, op, args }) => {
    if (op === 'ran') return `${file}:${line} ${args}`;
    return op === 'shell' ? `${file}:${line} ${/^\w*/.exec(args[0] ?? '')}` : [];
  });
}
