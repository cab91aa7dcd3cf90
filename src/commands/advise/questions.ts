import type { Instruction } from './instruction.ts';
import { commandsIn, pathsIn } from './literals.ts';
import { codeIn, maskCode } from './prose.ts';
import { risksIn } from './risks.ts';
import type { AdvisedInstruction, Replies, Reply } from './types.ts';
import { anyOf, found } from './words.ts';

const ACTION = anyOf(`
  run(?:ning)? execut(?:e|ing) commit(?:s|ted|ting)? push(?:es|ed|ing)? merg(?:e|ed|ing) rebase amend delet(?:e|ed|ing)
  remov(?:e|ing) drop edit(?:ed|ing)? modif(?:y|ied|ying) touch(?:ing)? overwrite install(?:ing)? deploy(?:ing)?
  publish(?:ing)? upload download send kill restart migrate query charge refund`);
const FILE_ACTION = anyOf('read open write change create add move rename');
const STAKES = anyOf(`
  secrets? credentials? passwords? PII prod production security auth authenticat\\w+ unsafe sudo RLS injection
  saniti[sz]e\\w* money payments? billing charges? refunds? costs? paid (?:customer|user|personal|real|live)_data
  parameteri[sz]\\w+ raw_SQL user_inputs? databases? backups? migrations? data_loss`);
const LASTING = anyOf(`
  irreversibl[ey] paid permanent(?:ly)? cannot_be_undone data_loss (?:in|on|to|against)_(?:the_)?(?:prod|production|live)
  (?:prod|production|live)_(?:data|database|db|servers?|cluster) push(?:es|ing)? charge refund send(?:_\\w+)?_(?:e-?mails?|messages?)
  delet(?:e|ing)(?:_\\w+){0,2}_(?:data|records|branch(?:es)?|backups?|files?)`);
const MECHANICAL = anyOf(`
  tests?(?:_suite)?(?=.*(?:before|after|pass)) lint(?:er|ing)? formatter prettier type-?check\\w* em[-_]dash(?:es)? emojis?
  conventional_commits co-author\\w* \\d+_(?:lines|characters) (?:commit|push)\\w*(?:_\\w+)?_(?:to|on)_\\W?(?:main|master)
  (?:never|not|n.t)_(?:commit|push)(?:es|s)?(?=\\W*$|_without|_unless|_—) sudo`);
const JUDGEMENT = anyOf(`
  (?:when|where|if|unless|as)_(?:\\w+_)?(?:needed|necessary|possible|appropriate|sure|unsure|uncertain) appropriate\\w*
  reasonabl[ey] meaningful descriptive clear(?:ly)? simple readable unnecessary trivial relevant truly prefer consider`);

const yes = (ground: string): Reply => ({ answer: 'yes', ground });
const no = (ground: string): Reply => ({ answer: 'no', ground });

/** Answers four of the five questions from the instruction's words. The fifth is the user's. */
export function answerQuestions({ text, forbidden }: Instruction): Replies {
  const prose = maskCode(text);
  // A risk that is only mentioned, as in "read the password from a variable", is not what the instruction forbids.
  const [risk] = [...forbidden, ...commandsIn(text)].flatMap(risksIn);
  const mention = risk && `"${(found(risk.mention, text) ?? text).replaceAll('`', '')}"`;
  const [command] = commandsIn(text);
  const [path] = pathsIn(text);
  const [literal] = forbidden.flatMap(codeIn);

  const action = (): Reply => {
    if (command) return yes(`it names the command \`${command}\``);
    const verb = found(ACTION, prose) ?? (path && found(FILE_ACTION, prose));
    if (verb) return yes(`it says "${verb}"`);
    return mention ? yes(`it says ${mention}`) : no('it names no command and no step that a tool takes');
  };
  const stakes = (): Reply => {
    if (risk) return yes(`a breach can ${risk.harm}`);
    const word = found(STAKES, prose) ?? (command && found(STAKES, command));
    return word ? yes(`it says "${word}"`) : no('it names no secret, data, money or live system');
  };
  const checkable = (): Reply => {
    if (risk) return yes(`${mention} shows in a call`);
    const vague = found(JUDGEMENT, prose);
    if (vague) return no(`"${vague}" takes judgement`);
    const exact = command ?? literal ?? (found(ACTION, prose) && path);
    if (exact) return yes(`a hook can look for \`${exact}\``);
    const routine = found(MECHANICAL, text);
    return routine ? yes(`"${routine}" needs no judgement`) : no('it gives no command, path or pattern to look for');
  };
  const lasting = (): Reply => {
    if (risk?.lasting) return yes(risk.lasting);
    if (forbidden.length > 0 && path?.startsWith('~/')) return yes(`\`${path}\` is outside version control`);
    const word = forbidden.map((clause) => found(LASTING, clause)).find(Boolean);
    return word ? yes(`it says "${word}"`) : no('a later edit or commit fixes it');
  };

  const seenBroken: Reply = { answer: 'open', ground: 'only you can say' };
  return { action: action(), stakes: stakes(), checkable: checkable(), lasting: lasting(), seenBroken };
}

const YESES_FOR_A_HOOK = 3;

export function adviceFor(replies: Replies): AdvisedInstruction['advice'] {
  const count = (wanted: Reply['answer']): number =>
    Object.values(replies).filter(({ answer }) => answer === wanted).length;
  if (count('yes') >= YESES_FOR_A_HOOK) return 'hook';
  return count('yes') + count('open') >= YESES_FOR_A_HOOK ? 'depends' : 'keep';
}
