// What hooks are called in a report, where a reader must be able to tell them apart.

import { posix } from 'node:path';
import { groupBy } from '../core/collections.ts';
import type { Hook } from '../core/hook.ts';
import { isScriptName } from './languages.ts';
import type { HookSource } from './read.ts';
import { commandsOf } from './start.ts';

interface Named {
  hook: Hook;
  source: HookSource;
}

const MAX_BRIEF_LENGTH = 48;

/** By hook id. Hooks share a name only if they run the same command. */
export function hookNames(hooks: Named[]): Map<string, string> {
  const candidates = hooks.map((each) => ({ hook: each.hook, names: namesFor(each) }));
  const uses = candidates.flatMap(({ hook, names }) => names.map((name) => ({ name, command: commandLine(hook) })));
  const ambiguous = new Set(
    groupBy(uses, ({ name }) => name).flatMap(([first, ...rest]) =>
      rest.some(({ command }) => command !== first.command) ? first.name : [],
    ),
  );
  return new Map(candidates.map(({ hook, names }) => [hook.id, names.find((name) => !ambiguous.has(name)) ?? hook.id]));
}

/** From the shortest name to the most exact. The start of a long inline command says little: most begin by reading stdin. */
function namesFor({ hook, source: { name, script } }: Named): string[] {
  const { file, line } = hook.fields.command ?? hook.location;
  // A bare line number after a script's name would be read as a line of that script.
  if (script) return [name, ...briefCommand(hook), script.path, `${name} at ${file}:${line}`];
  const isWhole = name === commandLine(hook).trim();
  const stem = isWhole ? name : `${hook.type === 'command' ? 'inline' : hook.type} ${hook.event}`;
  return [...(isWhole ? [name] : briefCommand(hook)), `${stem}, line ${line}`, `${stem}, ${file}:${line}`];
}

/** A hook's only command without the folders of its scripts, if that is short. */
function briefCommand(hook: Hook): string[] {
  const [words, ...others] = commandsOf(hook);
  const brief = words?.map((word) => (isScriptName(word) ? posix.basename(word) : word)).join(' ');
  return brief && others.length === 0 && brief.length <= MAX_BRIEF_LENGTH && !brief.includes('\n') ? [brief] : [];
}

function commandLine({ command, args = [] }: Hook): string {
  return [command, ...args].join(' ');
}
