// The words that limit a ban, which a blanket rule would ignore.
import type { Ban, Sentence } from './types.ts';
import { anyOf, pattern } from './words.ts';

const WHEN = anyOf('unless except without until if when(?:ever)?(?!_to) while during');
export const CONDITION = `(?:${WHEN}|${anyOf('other_than only(?!_use) before after once in inside outside on for')})`;
export const APPROVAL = pattern`\b(?:unless|without|until)\b.{0,50}\b
  (?:ask|approv|confirm|permission|consent|told|tells|instruct|request)`;

/** What follows these gives a reason or an alternative. */
const CLAUSE_END = pattern`[;:,()—–→!]|\.(?: |$)| (?:-+|/) | ${anyOf('because since as so but and or instead even')}`;
const EXCEPTION = pattern`(?:\b${anyOf('unless except(?:ion)?s? other_than apart_from but_only')}
  |(?<=^ ?\(|^, |^(?:,[^;—(]*)? (?:or|and|/) [^;—(]* )${CONDITION}|${APPROVAL.source}).*`;
const STARTS_WITH_CONDITION = pattern`^\W*(?:\w+: )?${CONDITION}|^ ?\(`;
const IS_EXCEPTION = /^\W*(?:unless|except|if you (?:must|have to)|(?:the )?(?:only |one )?exception)/i;

/** Any word that is left in the ban's own clause limits it, so that unknown wording never widens a ban. */
export function conditionIn(rest: string): string | undefined {
  return rest.split(CLAUSE_END)[0]?.trim() || EXCEPTION.exec(rest)?.[0];
}

/** A condition before the ban, above it or in the next sentence, or the part of the project that its file is for. */
export function conditionAround(sentence: Sentence, opening: string, bans: Ban[]): string | undefined {
  const { lead, heading, next, folder, isForSomePaths } = sentence;
  if (STARTS_WITH_CONDITION.test(opening)) return opening;
  if (lead !== heading && STARTS_WITH_CONDITION.test(lead)) return lead;
  if (pattern`\b${WHEN}`.test(heading)) return heading;
  if (IS_EXCEPTION.test(next)) return next;
  if (bans.every((ban) => 'pattern' in ban)) return undefined;
  if (folder !== '.') return `in ${folder}/`;
  return isForSomePaths ? 'for the paths that its file names' : undefined;
}
