// Programs agree on long options: their order is free, and a value may follow an `=` or a space.

import type { Guard, Variant } from '../types.ts';
import { type ShellCall, shellCallsIn, withCommand } from './commands.ts';

const LONG_OPTION = /^--\w[\w-]*(=|$)/;

export function withOtherLongOptions({ core, harmless }: Guard): Variant[] {
  const all = shellCallsIn([...core, ...harmless]).flatMap(optionsAtEnd);
  // The word after an option may be an operand. It is a value if another call has another in its place.
  const takesValue = ([name, value]: string[]): boolean =>
    value !== undefined && all.some((other) => other[0] === name && other[1] !== undefined && other[1] !== value);
  const otherForm = (option: string[]): string[] => {
    const [, name, value] = /^(--[\w-]+)=([^-].*)/.exec(option.join(' ')) ?? [];
    if (name && value) return [name, value];
    return takesValue(option) ? [option.join('=')] : option;
  };

  return shellCallsIn(core).flatMap((command) => {
    const options = optionsAtEnd(command);
    const start = command.written?.slice(0, command.written.length - options.flat().length) ?? [];
    const variant = (changed: string[][], how: string): Variant[] =>
      changed.join() === options.join()
        ? []
        : [{ call: withCommand(command.call, [...start, ...changed.flat()].join(' ')), how }];
    const isRepeated = new Set(options.map(([word = '']) => word.split('=')[0])).size < options.length;
    return [
      ...variant(options.map(otherForm), "with an option's value in its other form"),
      ...(isRepeated ? [] : variant(options.toReversed(), 'with its options in another order')),
    ];
  });
}

/** The long options that end a command, each with the word after it, if there is one. */
function optionsAtEnd({ written = [] }: ShellCall): string[][] {
  const options: string[][] = [];
  for (let end = written.length; end > 1; end -= options[0]?.length ?? end) {
    const [before = '', last = ''] = written.slice(end - 2, end);
    if (LONG_OPTION.test(last)) options.unshift([last]);
    else if (/^--\w[\w-]*$/.test(before) && !last.startsWith('-')) options.unshift([before, last]);
    else break;
  }
  return options;
}
