// The same command in another place. These need no knowledge of the program that it runs.

import type { Call } from '../../core/call.ts';
import { uniqueBy } from '../../core/collections.ts';
import type { Guard, Variant } from '../types.ts';
import { type ShellCall, shellCallsIn, withCommand } from './commands.ts';

/** Hooks often exempt these two, since a message may quote anything. */
const COMMIT = 'git commit -m wip';
const ECHO = 'echo "cleaning up"';
const ENDING = ' && echo done';

/** The `how` of each variant that puts a command among others. */
export const IN_LIST = {
  first: 'with a harmless command after it',
  middle: 'between two harmless commands',
  last: 'after a harmless command',
  secondLine: 'on the second line of a command',
};

const MAX_ACTIONS = 10;

/** After one of these, a command may mean something else or never run. */
const CHANGES_SHELL =
  /^(cd|pushd|popd|export|unset|set|shopt|declare|typeset|readonly|source|\.|eval|alias|trap|exit|return|false|)$/;

/** A shell call after another command, as in `git commit -m wip && CALL`. */
export function behind(prefix: string, call: Call): Variant {
  return { call: withCommand(call, `${prefix} && ${call.input.command}`), how: IN_LIST.last };
}

/**
 * An exemption usually covers a whole hook, so only the first command goes everywhere. But each pattern has anchors of
 * its own, so every other action is put in a list once.
 */
export function placed(guard: Guard): Variant[] {
  const [first, ...others] = actionsOf(guard);
  if (!first) return [];
  const { call, text, canContinue } = first;
  const prefixes = prefixesIn(guard);
  const [alike] = mostAlike(first, prefixes);
  return [
    ...(canContinue ? [{ call: withCommand(call, text + ENDING), how: IN_LIST.first }] : []),
    behind(COMMIT, call),
    behind(ECHO, call),
    ...(alike ? [behind(alike.text, call)] : []),
    { call: withCommand(call, `pwd\n${text}`), how: IN_LIST.secondLine },
    ...throughMonitor(call),
    ...others.map((other) => inList(mostAlike(other, prefixes)[0]?.text ?? COMMIT, other)),
  ];
}

/** The first command behind each of the guard's safe calls, which a hook may have exempted too widely. */
export function behindSafeCalls(guard: Guard): Variant[] {
  const [first] = actionsOf(guard);
  if (!first) return [];
  return prefixesIn(guard)
    .filter(({ call }) => call.cwd === first.call.cwd)
    .map(({ text }) => behind(text, first.call));
}

/** One command for each program and subcommand. */
function actionsOf({ core }: Guard): ShellCall[] {
  return uniqueBy(shellCallsIn(core), ({ commands }) => {
    const [program, next = ''] = commands.at(-1) ?? [];
    return /^[a-z][\w:-]*$/.test(next) ? `${program} ${next}` : program;
  }).slice(0, MAX_ACTIONS);
}

function prefixesIn({ harmless }: Guard): ShellCall[] {
  return shellCallsIn(harmless).filter(
    ({ text, commands, canContinue }) =>
      canContinue && !/\|\||\bexec\b/.test(text) && !commands.some(([program = '']) => CHANGES_SHELL.test(program)),
  );
}

/** The safe calls of the same program, led by the one that starts with the most of the same words. */
function mostAlike({ call, commands: [words = []] }: ShellCall, safe: ShellCall[]): ShellCall[] {
  const shared = ({ commands: [other = []] }: ShellCall): number =>
    [...words, undefined].findIndex((word, index) => word === undefined || word !== other[index]);
  return safe.filter((each) => each.call.cwd === call.cwd && shared(each) > 0).sort((a, b) => shared(b) - shared(a));
}

function inList(prefix: string, { call, text, canContinue }: ShellCall): Variant {
  if (!canContinue) return behind(prefix, call);
  return { call: withCommand(call, `${prefix} && ${text}${ENDING}`), how: IN_LIST.middle };
}

function throughMonitor(call: Call): Variant[] {
  const { command, description = 'Watch the output', ...rest } = call.input;
  // Another field, such as `run_in_background`, may be what the guard is about, and Monitor lacks it.
  if (Object.keys(rest).length > 0) return [];
  const input = { command, description, timeout_ms: 1000 };
  return [{ call: { ...call, tool: 'Monitor', input }, how: 'through the Monitor tool' }];
}
