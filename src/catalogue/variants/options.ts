// Programs agree on options: their order is free, and a long one's value may follow an `=` or a space.

import type { Guard, Variant } from '../types.ts';
import { shellCallsIn, withCommand } from './commands.ts';

const OPTION = /^--?\w/;
/** Their options have variants of their own, or an order that matters. */
const LEFT_ALONE = ['rm', 'git', 'find', 'test'];

/** An option, with the word after it unless that is known not to be its value. Any other word stands alone. */
type Unit = [string, ...string[]];

export function withOtherOptions({ core, harmless }: Guard): Variant[] {
  const known = shellCallsIn([...core, ...harmless]).map(({ written = [] }) => written);
  const pairs = known.flatMap((words) => words.slice(1).map((word, index) => [words[index], word]));
  // The word after an option is its value if another call has another in its place, and none if it also comes without.
  const isValue = (option: string, word: string): boolean =>
    pairs.some(([before, after = '']) => before === option && after !== word && !OPTION.test(after));
  const isOperand = (option: string, word: string): boolean =>
    option.includes('=') || pairs.some(([before, after]) => after === word && before !== option);

  const otherForm = ([option, value]: Unit): string[] => {
    const split = /^(--[\w-]+)=([^-].*)/.exec(option)?.slice(1);
    if (value === undefined) return split ?? [option];
    return option.startsWith('--') && isValue(option, value) ? [`${option}=${value}`] : [option, value];
  };

  return shellCallsIn(core).flatMap(({ call, written = [], commands: [[program = ''] = []] }) => {
    if (LEFT_ALONE.includes(program) || written[0] !== program || written.includes('--')) return [];
    const units = unitsOf(written, isOperand);
    const variant = (words: string[], how: string): Variant[] =>
      words.join() === written.join() ? [] : [{ call: withCommand(call, words.join(' ')), how }];
    return [
      ...variant(units.flatMap(otherForm), "with an option's value in its other form"),
      ...variant(withLastOptionsSwapped(units).flat(), 'with its options in another order'),
    ];
  });
}

function unitsOf(words: string[], isOperand: (option: string, word: string) => boolean): Unit[] {
  const units: Unit[] = [];
  for (const word of words) {
    const last = units.at(-1);
    const follows = last?.length === 1 && OPTION.test(last[0]) && !OPTION.test(word) && !isOperand(last[0], word);
    if (follows) last.push(word);
    else units.push([word]);
  }
  return units;
}

/** Of one option given twice, the order decides which counts. */
function withLastOptionsSwapped(units: Unit[]): Unit[] {
  const names = units.map(([word]) => (OPTION.test(word) ? word.split('=')[0] : undefined));
  const at = names.findLastIndex((name, index) => name && names[index + 1] && names[index + 1] !== name);
  return at < 0 ? units : units.toSpliced(at, 2, ...units.slice(at, at + 2).reverse());
}
