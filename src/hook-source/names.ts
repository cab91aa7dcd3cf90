// What hooks are called in a report, where a reader must be able to tell them apart.

import { groupBy } from '../core/collections.ts';
import type { Hook } from '../core/hook.ts';
import type { HookSource } from './read.ts';

interface Named {
  hook: Hook;
  source: HookSource;
}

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
function namesFor({ hook, source }: Named): string[] {
  const { file, line } = hook.fields.command ?? hook.location;
  const isCutShort = !source.script && source.name !== commandLine(hook).trim();
  const stem = isCutShort ? `${hook.type === 'command' ? 'inline' : hook.type} ${hook.event}` : source.name;
  return [...(isCutShort ? [] : [stem]), `${stem}, line ${line}`, `${stem}, ${file}:${line}`];
}

function commandLine({ command, args = [] }: Hook): string {
  return [command, ...args].join(' ');
}
