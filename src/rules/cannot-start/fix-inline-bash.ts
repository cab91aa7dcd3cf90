// Bash syntax in a command, which Claude Code runs with `sh`.

import { isToolEvent } from '../../agents/claude/hooks/events.ts';
import { shellWord } from '../../core/shell/quote.ts';
import { difference, insertion } from '../../core/text/splices.ts';
import { wholeFile } from '../../hook-source/edit/quoting.ts';
import { shellCommandOf } from '../../hook-source/edit/snippets.ts';
import { commandsOf } from '../../hook-source/start.ts';
import type { Candidate, HookFixContext } from '../fix.ts';
import { rooted } from '../shared/fixes/paths.ts';

const MAX_NAME_WORDS = 3;

/** Quotes inside quotes inside JSON cannot be read, so such a command moves into a script. */
export function commandUnderBash(context: HookFixContext): Candidate[] {
  const { hook, files } = context;
  const command = shellCommandOf(context);
  const [program, option] = commandsOf(hook)[0] ?? [];
  if (!command || (program === 'bash' && option === '-c')) return [];
  const become = (text: string): Candidate['edits'] => command.edit(difference(command.text, text));

  const file = `.claude/hooks/${scriptName(context)}.sh`;
  if (!/['\n]/.test(command.text) || hook.pluginRoot || files.stat(file)) {
    return [{ summary: 'Run it with bash', edits: become(`bash -c ${shellWord(command.text)}`) }];
  }
  const script = wholeFile(file, '').edit([insertion(0, `#!/usr/bin/env bash\n${command.text.trim()}\n`)]);
  const edits = [...script, { file, executable: true } as const, ...become(rooted(file))];
  return [{ summary: `Move it into \`${file}\`, which bash runs`, edits }];
}

/** From the comment that it starts with, or else from when it runs. */
function scriptName({ hook }: HookFixContext): string {
  const title = /^\s*#(?!!)(.+?)(?= (?:when|if|with|on|for|after|before) |$)/m
    .exec(hook.command)?.[1]
    ?.match(/[a-z][a-z\d-]+/gi)
    ?.slice(0, MAX_NAME_WORDS);
  const tools = isToolEvent(hook.event) ? (hook.matcher?.match(/[a-z]+/gi)?.slice(0, 1) ?? []) : [];
  return (title ?? [...hook.event.split(/(?=[A-Z])/), ...tools]).join('-').toLowerCase();
}
