// Reads what follows "never": verbs, a list of commands or paths, and branches.
import type { Files } from '../../io/project/types.ts';
import { APPROVAL, conditionAround, conditionIn } from './conditions.ts';
import { forbiddingParts } from './instruction.ts';
import { commandIn, patternIn, quoteLiterals } from './literals.ts';
import { PHRASES, run } from './phrases.ts';
import type { Ban, Reading, Sentence } from './types.ts';
import { allMatches, anyOf, CODE, CODE_LIST, OR, pattern } from './words.ts';

const VERBS = {
  edit: anyOf('(?:(?:hand-)?edit|modif[yi]|chang|touch|updat|overwrit)(?:e|ed|ing)? write_to'),
  read: anyOf('(?:read|open|access|view)(?:ed|ing)?'),
  commit: anyOf('commit(?:ted|ting)? check_in stage'),
  delete: anyOf('(?:delet|remov)(?:e|ed|ing)'),
  run: anyOf('run(?:ning)? execut(?:e|ed|ing) invoke'),
  use: anyOf('us(?:e|ed|ing) call do'),
};
const VERB = `(?:${Object.values(VERBS).join('|')})`;
/** Words that neither widen a ban nor limit it. */
const IDLE = anyOf(`ever direct(?:ly)? straight manual(?:ly)? by_hand yourself automatically on_your_own at_all here any
  anything all the a under_any_circumstances for_any_reason in_this_(?:repo|repository|project) files? folders?
  directory directories commands? flag`);
const LEAD_IN = anyOf('(?:auto-?)?generated vendored actual bare plain raw contents? of in under inside like such_as');
const BEFORE = String.raw`(?:(?:${IDLE}|${LEAD_IN}|[(:]|e\.g\.,?) ?)*`;
const AFTER = `(?: ${IDLE})*`;
const ITEM = pattern`(?:${PHRASES.map(([source]) => source).join('|')}|${CODE})`;
const BRANCH = pattern`\b${anyOf('main master develop trunk')}|(?<=\x60)(?!origin|upstream)\w[\w-]*(?=\x60)`;

const BAN = pattern`^${BEFORE}(?<verbs>(?:[\w-]+${OR}){0,4}${VERB}(?:${OR}[\w-]+(?: to)?){0,4}:? )?${BEFORE}
  (?<items>${ITEM.source}(?:${AFTER}(?: \([^()]*\))?${OR}${BEFORE}${ITEM.source}){0,20})
  (?: changes| code)?(?: to (?:the )?remote)?${AFTER}
  (?: (?:to|on|into|onto) (?:the )?(?<branches>(?:${OR}?\x60?(?:${BRANCH.source})\x60?){1,6})(?: branch\w*)?)?
  ${AFTER}(?<rest>.*)`;
/** "`dist/` is generated: never edit it." */
const PRONOUN = pattern`^(${BEFORE}(?:${VERBS.edit}|${VERBS.commit}))
  (?: ${anyOf('it them (?:this|these|those)(?:_files?)?')})?(?=${AFTER}(?:\W*$| ?[—–;,()-]))`;
const ANTECEDENT = pattern`^[^\x60]{0,30}?(?<!\b(?:from|by|via|edit|see) )(${CODE_LIST})`;
/** Common wording, and the same in words that `BAN` reads. */
const PARAPHRASES: [RegExp, string][] = [
  [/^commit(?: \w+)? (?:secret|credential|password|API key)s\b.*?(?= unless| without|[;—(]|$)/i, 'commit `.env`'],
  [/^(?:work(?: directly)? on|edit|touch) (?=(?:the )?`?(?:main|master)`?(?: branch| direct|\W*$))/i, 'commit to '],
  [/(?:`git )?\b(commit|push)`? with `(-[\w-]+)`/i, '`git $1 $2`'],
];
/** Steps of ordinary work, which are banned only if nothing else is their object. */
const EVERYDAY = /^(?:auto-)?(?:commit|push)\w*$|(?:PR|request)s?$/i;
const RECOMMENDED = pattern`(?<=\b(?:use|run|prefer|edit|try|via|with) (?:\w+ )?|→ )${CODE_LIST}
  |${CODE}(?= instead| is (?!generated)| works)`;

export function bansIn(sentence: Sentence, files: Files): Reading | undefined {
  const [opening = '', ...parts] = forbiddingParts(sentence);
  const clauses = parts.map((part) => {
    const subject = ANTECEDENT.exec(opening.includes('`') ? opening : quoteLiterals(sentence.previous))?.[1];
    const explicit = subject ? part.replace(PRONOUN, (_, verb) => `${verb} ${subject}`) : part;
    const literal = PARAPHRASES.reduce((text, [from, to]) => text.replace(from, to), explicit);
    return readClause(literal, sentence.folder, files, !/\w/.test(opening + sentence.previous));
  });
  const bans = clauses.flatMap((clause) => clause.bans);
  if (bans.length === 0) return undefined;
  const [next] = forbiddingParts({ ...sentence, text: sentence.next, lead: '' });
  const recommended = allMatches([opening, ...clauses.map(({ rest }) => rest), next].join(' '), RECOMMENDED);
  const stated = clauses.map((clause) => clause.bans.length > 0 && conditionIn(clause.rest)).find(Boolean);
  const condition = (stated || conditionAround(sentence, opening, bans))?.replace(/^[\s(]+|[\s.,:;)]+$/g, '');
  return { bans, condition, alternatives: allMatches(recommended.join(), pattern`${CODE}`).map(unquote) };
}

const unquote = (code: string): string => code.slice(1, -1);

function readClause(clause: string, folder: string, files: Files, standsAlone: boolean): { bans: Ban[]; rest: string } {
  const { verbs = '', items = '', branches = '', rest = '' } = BAN.exec(clause)?.groups ?? {};
  const says = (verb: keyof typeof VERBS): boolean => pattern`\b${VERBS[verb]}`.test(verbs);
  const kinds = (['edit', 'read', 'commit', 'delete'] as const).filter(says);
  // "Never push broken code" and "it is private: never commit" are not about the command.
  const isWhole = branches || APPROVAL.exec(rest)?.index === rest.search(/\w/) || (standsAlone && /^[.!;]/.test(rest));
  const bans = allMatches(items, ITEM).flatMap((item): Ban[] => {
    const phrase = PHRASES.find(([source]) => pattern`^${source}`.test(item));
    if (phrase) return isWhole || !EVERYDAY.test(item) ? phrase[1] : [];
    const command = (says('run') || kinds.length === 0) && commandIn(unquote(item), says('run'));
    if (command) return run(command);
    // In "never touch `.snap` files", the name is an extension.
    const isExtension = /^`\.(?!env)[\w.]+`$/.test(item) && /` files\b/.test(clause);
    const path = patternIn((isExtension ? '*' : '') + unquote(item), folder, files);
    const possible = kinds.filter((kind) => kind !== 'commit' || !path?.startsWith('~'));
    return path ? possible.map((kind) => ({ kind, pattern: path })) : [];
  });
  const onBranch = (branch: string): Ban[] => bans.flatMap((ban) => (ban.kind === 'run' ? { ...ban, branch } : []));
  return { bans: branches ? allMatches(branches, BRANCH).flatMap(onBranch) : bans, rest };
}
