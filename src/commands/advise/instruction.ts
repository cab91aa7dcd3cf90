// Tells an instruction from a description, and finds the part of it that forbids.
import { maskCode } from './prose.ts';
import type { Sentence } from './types.ts';
import { anyOf } from './words.ts';

export interface Instruction {
  /** The sentence, after its list's lead where that completes it. */
  text: string;
  /** The clauses that name what must not be done, or not without asking. */
  forbidden: string[];
}

const NEGATION = anyOf(`
  never do_not don'?t must_not mustn't should_not shouldn't shall_not may_not avoid refrain_from forbidden prohibited
  banned not_allowed not_permitted off[-_]limits under_no_circumstances hands_off`);
const STARTS_WITH_NO = /^\W*(?:\w+:\s*)?no\s/i;
const ASKS_FIRST = anyOf(`
  (?:ask|confirm|check_with|get_approval|get_permission)(?:_\\S+){0,4}_(?:before|first)
  (?:requires?|needs?)(?:_\\S+){0,3}_(?:approval|confirmation|permission)`);
const OBLIGATION = anyOf(
  'always must should shall make_sure ensure prefer is_required are_required mandatory needs?_to',
);
const VERBS = anyOf(`
  use run write keep follow add check commit push create update read ask test format lint validate verify put name treat
  store stay stick leave handle wrap return document remove delete respond reply be make include place limit explain
  review modify edit back_up work split cite state import call pin`);
/** A verb first, perhaps after a label. In "Test command: ..." the verb is part of the label. */
const IMPERATIVE = new RegExp(
  String.raw`^\W*(?:[\w ]{1,20}:\s*)?(?:please |only )?${VERBS.source}\s(?!\w+:|[-—–:(])`,
  'iu',
);
const OCCASION = /^\W*(?:before|after|when|whenever|if)\b[^:]*[,:]\s*\S/i;

/** A lead that forbids and leaves it to its items to say what, such as "Never run:" or "Forbidden commands". */
const BANS = anyOf("never not don'?ts? avoid forbidden prohibited banned off[-_]limits");
const FILLER = anyOf(`
  do run use touch edit modify change read commit or any of these this the following directly ever without asking approval
  what you claude must should to is are strictly absolutely allowed commands? actions? operations? patterns? practices things files paths list`);
const FORBIDDING_LEAD = new RegExp(
  String.raw`^\W*(?:${FILLER.source} )*${BANS.source}(?: ${FILLER.source})*\W*$`,
  'iu',
);
const DOS_AND_DONTS = /\b(?:do'?s?|always)\s*(?:and|&|\/|or|vs)/i;
const DEMANDING_LEAD = /^\W*(?:before|after)\b.*:$|^\W*(?:you must|always)\W*$/i;

/** What is only allowed or asked for follows these, so they end the clause that forbids. */
const CLAUSE_END = new RegExp(
  [
    String.raw`[;(—]|\s[-–→]+\s|\.\s`,
    String.raw`[,:]\s*(?=(?:use|run|prefer|always|only|just|\w+ (?:it|them))\b)`,
    String.raw`\b(?:but|instead|rather|because|since|except|other than|so that)\b`,
  ].join('|'),
  'gi',
);

export function instructionIn({ text, lead, isHeading }: Sentence): Instruction | undefined {
  const prose = maskCode(text);
  // A lead is judged with each of its items, and most headings only name a topic.
  if (FORBIDDING_LEAD.test(text) && (isHeading || text.endsWith(':'))) return undefined;
  if (isHeading && !/^\W*(?:\d+\W+)?(?:never|always|do not|don't) /i.test(text)) return undefined;

  const clauses = clausesOf(text);
  const speaksForItself = [NEGATION, STARTS_WITH_NO, ASKS_FIRST, OBLIGATION].some((mark) => mark.test(prose));
  const opening = lead.replace(/:$/, '');
  if (!speaksForItself && FORBIDDING_LEAD.test(lead) && !DOS_AND_DONTS.test(lead)) {
    return { text: `${opening}: ${text}`, forbidden: [`${opening} ${clauses[0]}`] };
  }
  if (DEMANDING_LEAD.test(lead)) return { text: `${opening}: ${text}`, forbidden: forbiddenClauses(clauses) };
  const isInstruction = (speaksForItself && prose.includes(' ')) || IMPERATIVE.test(prose) || OCCASION.test(prose);
  return isInstruction ? { text, forbidden: forbiddenClauses(clauses) } : undefined;
}

function forbiddenClauses(clauses: string[]): string[] {
  return clauses.flatMap((clause) => {
    const prose = maskCode(clause);
    if (![NEGATION, STARTS_WITH_NO, ASKS_FIRST].some((mark) => mark.test(prose))) return [];
    // "Never skip the tests" and "don't forget to push" demand what they name.
    if (/\b(?:forget|skip|omit|hesitate|ignore)\b/i.test(prose) && !clause.includes('--no-')) return [];
    // In "use `a`, never `b`" only what follows is forbidden; in "`b` is forbidden", what comes before.
    const start = prose.search(/(?<=(?:,|\band)\s+)(?:never|do not|don'?t|avoid)\b/i);
    return [clause.slice(Math.max(start, 0))];
  });
}

function clausesOf(text: string): string[] {
  const cuts = [0, ...[...maskCode(text).matchAll(CLAUSE_END)].map(({ index }) => index), text.length];
  return cuts
    .slice(1)
    .map((cut, index) => text.slice(cuts[index], cut))
    .filter(Boolean);
}
