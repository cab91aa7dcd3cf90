import type { Call } from '../../core/call.ts';
import { uniqueBy } from '../../core/collections.ts';
import type { Project } from '../../io/project/types.ts';
import { bansIn } from './bans.ts';
import { APPROVAL } from './conditions.ts';
import { isInstruction, textOf } from './instruction.ts';
import { isEnglish } from './language.ts';
import { readMemoryFiles } from './memory-files.ts';
import { answersFor } from './questions.ts';
import { suggest } from './suggestion.ts';
import type { Advice, AdvisedInstruction, Sentence } from './types.ts';

const MAX_SENTENCE_LENGTH = 1000;

/** `calls` are those that are sure to break the instruction. */
type Judged = AdvisedInstruction & { calls?: Call[] };

/** Finds a project's instructions, and what would enforce each. Runs nothing. */
export function judgeInstructions(project: Project): Pick<Advice, 'files' | 'notJudged'> & { rules: Judged[] } {
  const memory = readMemoryFiles(project);
  const rules: Judged[] = [];
  const skipped: Advice['notJudged'] = [];
  for (const sentence of [...memory.values()].flat()) {
    const { file, line, text } = sentence;
    if (text.length > MAX_SENTENCE_LENGTH) skipped.push({ file, line, reason: 'too long' });
    else if (isEnglish(text)) rules.push(...judgeSentence(sentence, project));
    else skipped.push({ file, line, reason: 'not recognised as English' });
  }
  return { files: [...memory.keys()], rules, notJudged: uniqueBy(skipped, ({ file, line }) => `${file}:${line}`) };
}

function judgeSentence(sentence: Sentence, project: Project): Judged[] {
  const reading = bansIn(sentence, project);
  const place = { file: sentence.file, line: sentence.line, text: textOf(sentence) };
  if (!reading) return isInstruction(sentence) ? [{ ...place, advice: 'keep', answers: answersFor([]) }] : [];
  const { condition } = reading;
  const { suggestion, calls } = suggest(reading, project);
  const unseen = condition && !APPROVAL.test(condition) ? condition : undefined;
  const judged = { ...place, answers: answersFor(calls, unseen), condition, suggestion };
  return [unseen ? { ...judged, advice: 'depends' } : { ...judged, advice: 'hook', calls }];
}
