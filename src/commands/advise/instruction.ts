// Tells an instruction from a description, and restates the many ways to forbid as one: "never ...".
import { CONDITION } from './conditions.ts';
import { quoteLiterals } from './literals.ts';
import { maskCode } from './prose.ts';
import type { Sentence } from './types.ts';
import { allMatches, anyOf, CODE_LIST, pattern } from './words.ts';

const FORBIDDEN = anyOf('forbidden prohibited banned not_allowed not_permitted never_allowed off[-_]limits');
const DO_NOT = anyOf("never do_not don'?t (?:must|should|shall|may)_(?:not|never) mustn't shouldn't avoid");
const ASK = anyOf('ask confirm check_with get_(?:\\w+_)?(?:approval|permission|confirmation)');
const ASK_FIRST = String.raw`${ASK}(?: \w+){0,4}? (?:before|first)`;
const INSTRUCTION = pattern`\b(?:${DO_NOT}|${FORBIDDEN}|${ASK_FIRST}|${anyOf('always must should ensure prefer')})
  |^\W*${anyOf('no use run write keep follow add make check commit create update read put only before after')} (?!\w+:)`;

/** A lead that forbids, and leaves it to its items to say what: "Never run:" or "Forbidden commands". */
const FILLER = anyOf(`do or and any of these this them the following directly manually by_hand ever what you claude must
  should to is are that strictly absolutely critical git generated commands? actions? operations? things files? paths`);
const LEAD_VERB = anyOf('run use touch edit modify change read commit delete');
const FORBIDDING_LEAD = pattern`^\W*(?:${FILLER}\W+)*(?:${DO_NOT}|${FORBIDDEN}|not|don'ts|(?<ask>${ASK_FIRST}))
  (?<verbs>(?:\W+(?:${FILLER}|${LEAD_VERB}))*)(?<condition>\W+${CONDITION}.*| \(.*)?\W*$`;

const CLAUSE_START = String.raw`(?<=^\W{0,6}|[—–;:,(] ?| -+ | ${anyOf('and so but')} )`;
const SUBJECT = pattern`${CLAUSE_START}(?:the )?
  ((?:\w+ing |\w+ (?:in|under) )?${CODE_LIST}(?: files?| directory| folder)?|\w+ing(?: \w+){1,3}|force.push[\w \x60]{0,25}?)`
  .source;
const RESTATEMENTS: [RegExp, string][] = [
  [pattern`${SUBJECT}(?: (?:is|are) [\w-]+ and)? (?:must|should) (?:not|never) be ([\w-]+(?: or \w+)?)`, 'never $2 $1'],
  [pattern`${SUBJECT} (?:is|are) (?:\w+ly )?${FORBIDDEN}`, 'never $1'],
  [pattern`(?:always )?\b${ASK_FIRST} (?:you )?([^;—]*?)(?=[;—]|\.?$)`, 'never $1 without asking'],
  [
    pattern`^\W*${FORBIDDEN}:|^(?:❌|🚫|⛔)\W?(?= )(?! ${DO_NOT})|(?<=^\W{0,6}|[—–:] )no(?= )(?!.*\b(?:need|requir|necessary))`,
    'never',
  ],
  [pattern`(?<=\b${DO_NOT} [^;—]*\x60),? or (?=${LEAD_VERB} )`, '; never '],
  [
    pattern`(?:${CLAUSE_START}not| instead of| rather than)(?= )(?<=${CLAUSE_START}(?:always |only )?(?:use|run) .*)`,
    '; never use',
  ],
];
const NEVER = pattern`${CLAUSE_START}(?:${anyOf('please you claude (?:the_)?agents? absolutely')} )*${DO_NOT}:?`;

export function isInstruction({ text, lead }: Sentence): boolean {
  return !FORBIDDING_LEAD.test(text) && (INSTRUCTION.test(maskCode(text)) || FORBIDDING_LEAD.test(lead));
}

/** The sentence cut at each "never": first what leads up to the bans, and then each ban. */
export function forbiddingParts({ text, lead, previous }: Sentence): string[] {
  const quoted = quoteLiterals(text);
  const fromLead = FORBIDDING_LEAD.exec(lead)?.groups;
  if (!fromLead || previous || cutAtNever(quoted.replace(/ [—–(-].*/, '')).length > 1) return cutAtNever(quoted);
  const { ask, verbs = '', condition = ask ? 'without asking' : '' } = fromLead;
  const verb = allMatches(verbs, pattern`\b${LEAD_VERB}`).join(' or ');
  return [condition, ...cutAtNever(`never ${verb} ${quoted}`).slice(1)];
}

/** Code is set aside meanwhile, so that no word in it is taken for prose. */
function cutAtNever(text: string): string[] {
  const code: string[] = [];
  const prose = text.replace(/`[^`]*`/g, (span) => `\`${code.push(span) - 1}\``);
  return RESTATEMENTS.reduce((result, [from, to]) => result.replace(from, to), prose)
    .split(NEVER)
    .map((part) => part.replace(/`(\d+)`/g, (_, index) => code[Number(index)] ?? '').trim());
}

/** An item of a list of bans is quoted after its lead. */
export function textOf({ text, lead }: Sentence): string {
  return FORBIDDING_LEAD.test(lead) && !NEVER.test(text) ? `${lead.replace(/:$/, '')}: ${text}` : text;
}
