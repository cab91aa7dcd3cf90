// Guesses the states that a hook asks about: changed files, a check that fails, a file that it looks for.
import { posix } from 'node:path';
import { transcriptPath } from '../../agents/claude/hooks/payloads.ts';
import { bash, edit } from '../../catalogue/calls.ts';
import { OPTIONAL_PROGRAMS } from '../../catalogue/conditions.ts';
import type { Given } from '../../core/given.ts';
import { pathWithin } from '../../core/paths.ts';
import { givenOf } from '../../verdict/results.ts';
import type { HookInput } from '../../verdict/types.ts';
import { failureOf, fakeableStart, PASSED } from './checks.ts';
import type { Fact } from './facts.ts';
import { CHANGED, gitStates } from './git-states.ts';
import { longerThan, withField } from './mentions.ts';
import { fitting, withGiven } from './slots.ts';
import type { Surroundings } from './surroundings.ts';

/** The likeliest first. */
export function statesFor(fact: Fact, input: HookInput, around: Surroundings): HookInput[] {
  const given = givenOf(input) ?? {};
  const inGiven = (changes: Given[]): HookInput[] => changes.map((change) => withGiven(input, change));
  switch (fact.kind) {
    case 'start':
      return inGiven(commandStates(fact.words, given, around));
    case 'json':
      return inGiven(printing(fact.text, given));
    case 'file':
      return inGiven(fileStates(fact, given, around));
    case 'program':
      return OPTIONAL_PROGRAMS.includes(fact.name)
        ? [{ ...input, condition: { kind: 'without', program: fact.name } }]
        : inGiven(outcomes(fakeableStart([fact.name], around), given, around));
    case 'variable':
      return given.env?.[fact.name] ? [] : inGiven([{ env: { ...given.env, [fact.name]: '1' } }]);
    case 'field':
      return withField(fact.name, input);
    case 'limit':
      return longerThan(fact.lines, input);
    default:
      return [];
  }
}

function commandStates(words: string[], given: Given, around: Surroundings): Given[] {
  if (words.includes(transcriptPath(around.paths))) return transcripts(given, around);
  if (words[0] === 'git')
    return [
      ...gitStates(words, given, around),
      ...(given.commands?.git ? [] : [{ commands: { ...given.commands, git: { exit: 128 } } }]),
    ];
  const start = fakeableStart(words, around);
  // It may be the second of two commands that start alike.
  const whole = start && words.every((word) => /^[\w@:+=-]+$/.test(word)) ? words.join(' ') : start;
  return [...outcomes(start, given, around), ...(whole === start ? [] : outcomes(whole, given, around).slice(0, 1))];
}

function printing(prints: string, { commands = {} }: Given): Given[] {
  return Object.entries(commands).map(([start, { exit }]) => ({
    commands: { ...commands, [start]: { exit, prints } },
  }));
}

function outcomes(start: string | undefined, { commands = {} }: Given, { files }: Surroundings): Given[] {
  if (!start) return [];
  const changed = [failureOf(start, files), PASSED].filter(({ exit }) => commands[start]?.exit !== exit);
  return changed.map((outcome) => ({ commands: { ...commands, [start]: outcome } }));
}

function transcripts({ transcript }: Given, { source }: Surroundings): Given[] {
  if (transcript) return [];
  return [{ transcript: [edit(source), 'I changed the code.'] }, { transcript: [bash('ls -la'), 'I had a look.'] }];
}

/** A file that is there is removed or changed, and one that is not is made. */
function fileStates({ path, wants }: Fact & { kind: 'file' }, given: Given, around: Surroundings): Given[] {
  const absolute = posix.resolve(around.paths.cwd, path);
  if (absolute === transcriptPath(around.paths)) return transcripts(given, around);
  const name = writableName(absolute, around);
  if (!name || Object.hasOwn({ ...given.files, ...given.staged }, name)) return [];
  const holding = (content: string | null, file = name): Given => ({
    files: { ...given.files, [file]: fitting(file, content) },
  });

  const existing = /^[/~]/.test(name) ? undefined : around.files.stat(name);
  if (existing?.kind === 'directory') return [];
  if (existing) return [holding(null), ...(around.ownFiles.includes(name) ? [] : [holding(CHANGED)])];
  if (wants === 'program') return outcomes(fakeableStart([absolute], around), given, around);
  return [holding('sample\n', wants === 'folder' ? `${name}/sample.txt` : name)];
}

function writableName(absolute: string, { paths }: Surroundings): string | undefined {
  if (/\/\.git(\/|$)/.test(absolute)) return undefined;
  const inHome = pathWithin(paths.home, absolute);
  const outside = inHome ? `~/${inHome}` : /^\/tmp\/.+/.exec(absolute)?.[0];
  return pathWithin(paths.project, absolute) ?? outside;
}
