// git takes a subcommand's options in any order and place, and most in a long and a short form.

import type { Guard, Variant } from '../types.ts';
import { shellCallsIn, withCommand } from './commands.ts';

/** For each subcommand, the options that take no value, each with its other form. */
const FLAGS = new Map<string, Record<string, string>>([
  ['push', { '--force': '-f', '-f': '--force', '--delete': '-d', '-d': '--delete', '--no-verify': '--no-verify' }],
  ['clean', { '--force': '-f', '-f': '--force', '-d': '-d', '-x': '-x' }],
  ['commit', { '--no-verify': '-n', '-n': '--no-verify', '--amend': '--amend' }],
  ['reset', { '--hard': '--hard' }],
]);

export function withOtherGitOptions({ core }: Guard): Variant[] {
  return shellCallsIn(core).flatMap(({ call, written: [program, action = '', ...args] = [] }) => {
    const forms = program === 'git' ? FLAGS.get(action) : undefined;
    const parts = forms && split(args, forms);
    if (!parts) return [];
    const { flags, rest } = parts;
    const variant = (words: string[], how: string): Variant => ({
      call: withCommand(call, ['git', action, ...words].join(' ')),
      how,
    });
    const otherForms = flags.map((flag) => forms[flag] ?? flag);
    const moved = args[0] === rest[0] ? [...flags, ...rest] : [...rest, ...flags];
    return [
      ...(otherForms.join() === flags.join()
        ? []
        : [variant([...otherForms, ...rest], 'with an option in its other form')]),
      ...(flags.length > 1
        ? [variant([...joined(flags.toReversed()), ...rest], 'with its options in another order')]
        : []),
      ...(rest.length > 0 ? [variant(moved, 'with an option in another place')] : []),
    ];
  });
}

/** Gives nothing if an option is unknown, since the next word may be its value. */
function split(args: string[], forms: Record<string, string>): { flags: string[]; rest: string[] } | undefined {
  const flags: string[] = [];
  const rest: string[] = [];
  for (const [index, word] of args.entries()) {
    if (!/^['"\\]*-/.test(word) || (word === '-m' && index + 1 < args.length) || args[index - 1] === '-m')
      rest.push(word);
    else flags.push(...(/^-[a-z]+$/.test(word) ? [...word.slice(1)].map((letter) => `-${letter}`) : [word]));
  }
  return flags.length > 0 && flags.every((flag) => flag in forms) ? { flags, rest } : undefined;
}

function joined(flags: string[]): string[] {
  return flags.every((flag) => flag.length === 2) ? [`-${flags.map((flag) => flag[1]).join('')}`] : flags;
}
