import type { Files } from '../../io/project/types.ts';
import { type Breaches, breachesOf } from './breaches.ts';
import { instructionIn } from './instruction.ts';
import { englishTest } from './language.ts';
import { readMemoryFiles } from './memory-files.ts';
import { adviceFor, answerQuestions } from './questions.ts';
import type { Advice, AdvisedInstruction, Sentence } from './types.ts';

const MAX_SENTENCE_LENGTH = 1000;

interface JudgedInstruction {
  instruction: AdvisedInstruction;
  breaches: Breaches;
}

export interface Judged extends Pick<Advice, 'files' | 'notJudged'> {
  instructions: JudgedInstruction[];
}

/** Finds a project's instructions and answers the questions about each. Runs nothing. */
export function judgeInstructions(files: Files): Judged {
  const memory = readMemoryFiles(files);
  const sentences = [...memory.values()].flatMap(withReasonToSkip);
  const skipped = sentences.flatMap(({ file, line, reason }) => (reason ? [{ file, line, reason }] : []));
  return {
    files: [...memory.keys()],
    instructions: sentences.filter(({ reason }) => !reason).flatMap(judgeSentence),
    // Each line is named once, however many sentences it holds.
    notJudged: skipped.filter(({ file, line }, at) => skipped[at - 1]?.file !== file || skipped[at - 1]?.line !== line),
  };
}

/** Takes the sentences of one file together, since a short one is taken to be in its file's language. */
function withReasonToSkip(sentences: Sentence[]): (Sentence & { reason?: string })[] {
  const isTooLong = (text: string): boolean => text.length > MAX_SENTENCE_LENGTH;
  const isEnglish = englishTest(sentences.map(({ text }) => text).filter((text) => !isTooLong(text)));
  return sentences.map((sentence) => {
    if (isTooLong(sentence.text)) return { ...sentence, reason: 'too long' };
    return isEnglish(sentence.text) ? sentence : { ...sentence, reason: 'not recognised as English' };
  });
}

function judgeSentence(sentence: Sentence): JudgedInstruction[] {
  const found = instructionIn(sentence);
  if (!found) return [];
  const { file, line } = sentence;
  const answers = answerQuestions(found);
  const instruction = { file, line, text: found.text, advice: adviceFor(answers), answers };
  return [{ instruction, breaches: breachesOf(found) }];
}
