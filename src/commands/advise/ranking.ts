import { preferring } from '../../core/collections.ts';
import type { AdvisedInstruction } from './types.ts';

export const MAX_SHOWN = 5;

/** The bans, with the most useful first. One that adds nothing to those before it is left out. */
export function rankedBans(instructions: AdvisedInstruction[]): AdvisedInstruction[] {
  const seen = new Set<string>();
  return preferring(
    instructions.filter(({ advice }) => advice !== 'keep'),
    ({ enforcement }) => enforcement?.status !== 'enforced',
    ({ advice }) => advice === 'hook',
    // .gitignore already does most of the work of a ban on committing a file.
    ({ suggestion }) => !suggestion?.scenarios[0]?.includes('staged:'),
    ({ answers }) => answers.stakes.answer === 'yes',
    // "Use this instead of that" is often only a preference.
    ({ text }) => !/instead of|rather than/i.test(text),
  ).filter(({ suggestion = {} }) => {
    const before = seen.size;
    for (const line of Object.values<string[]>(suggestion).flat()) seen.add(line);
    return seen.size > before;
  });
}
