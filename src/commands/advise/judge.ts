import type { Files } from '../../io/project/types.ts';
import { type Breaches, breachesOf } from './breaches.ts';
import { directiveOf } from './directive.ts';
import { englishTest } from './language.ts';
import { readMemoryFiles } from './memory-files.ts';
import { adviceFor, answer } from './questions.ts';
import type { Advice, AdvisedRule } from './types.ts';

const LONGEST_SENTENCE = 1000;

export interface Judged extends Pick<Advice, 'files' | 'notJudged'> {
  rules: { rule: AdvisedRule; breaches: Breaches }[];
}

/** Finds the rules in a project's instructions and answers the questions. Runs nothing. */
export function judgeRules(files: Files): Judged {
  const memory = readMemoryFiles(files);
  const judged: Judged = { files: [...memory.keys()], rules: [], notJudged: [] };
  for (const sentences of memory.values()) {
    const isEnglish = englishTest(sentences.map(({ text }) => text).filter(({ length }) => length <= LONGEST_SENTENCE));
    for (const sentence of sentences) {
      const { file, line, text } = sentence;
      const reason =
        text.length > LONGEST_SENTENCE ? 'too long' : isEnglish(text) ? undefined : 'not recognised as English';
      const directive = reason ? undefined : directiveOf(sentence);
      const last = judged.notJudged.at(-1);
      if (reason && (last?.file !== file || last.line !== line)) judged.notJudged.push({ file, line, reason });
      if (!directive) continue;
      const answers = answer(directive);
      const rule = { file, line, text: directive.text, advice: adviceFor(answers), answers };
      judged.rules.push({ rule, breaches: breachesOf(directive) });
    }
  }
  return judged;
}
