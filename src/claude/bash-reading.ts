import { posix } from 'node:path';
import { memoised } from './memo.ts';
import { readShell, type SimpleCommand } from './shell.ts';

/** One simple command as Claude Code's permission checks see it. */
export interface Step extends SimpleCommand {
  /** Without the wrappers that change nothing, such as `timeout 5`. */
  core: string[];
  /** Every text that a deny or ask rule is compared with. */
  spellings: string[];
}

export interface BashReading {
  steps: Step[];
  /** Claude Code cannot tell what it would run, so no allow rule covers it. */
  opaque: boolean;
}

const PLAIN_WRAPPERS = ['timeout', 'time', 'nice', 'nohup', 'stdbuf', 'command', 'builtin', 'noglob'];
const RUNNERS = [...PLAIN_WRAPPERS, 'sudo', 'doas', 'env', 'exec', 'watch', 'xargs', 'setsid', 'ionice'];

export const readBash = memoised(16, (command): BashReading => {
  const { commands, constructs } = readShell(command);
  const variables = new Map<string, string>();
  const steps = commands.map((simple) => {
    const words = simple.words.map((word) => word.replace(/\$\{?(\w+)\}?/g, (all, name) => variables.get(name) ?? all));
    if (words.length === 0) for (const { name, value } of simple.assignments) variables.set(name, value);
    const spellings = [simple.written.join(' ')];
    for (let rest = words, depth = 0; rest.length > 0 && depth < 8; rest = unwrap(rest, RUNNERS), depth++) {
      spellings.push(rest.join(' '), [posix.basename(rest[0] ?? ''), ...rest.slice(1)].join(' '));
    }
    let core = words;
    while (PLAIN_WRAPPERS.includes(core[0] ?? '')) core = unwrap(core, PLAIN_WRAPPERS);
    return { ...simple, words, core, spellings: [...new Set(spellings)] };
  });
  return { steps, opaque: constructs.has('Error') || constructs.has('CommandExpansion') };
});

function unwrap([program = '', ...rest]: string[], wrappers: string[]): string[] {
  if (!wrappers.includes(posix.basename(program))) return [];
  const start = rest.findIndex((word) => !/^(-|\d|\w+=)/.test(word));
  return start < 0 ? [] : rest.slice(start);
}
