import { createInterface } from 'node:readline';
import { counted } from '../../core/text/phrase.ts';
import { oneLine } from '../../core/text/plain.ts';
import { adviceFor } from './questions.ts';
import { type Advice, QUESTIONS } from './types.ts';

/** Puts the fifth question, for those rules only whose advice it decides. */
export async function askUser(
  advice: Advice,
  input: NodeJS.ReadableStream,
  output: NodeJS.WritableStream,
): Promise<Advice> {
  const rules = [...advice.rules];
  const undecided = [...rules.entries()].filter(([, rule]) => rule.advice === 'depends');
  if (undecided.length === 0) return advice;

  // Left to the terminal's own line editing, so that Ctrl-C ends the program as it does elsewhere.
  const reader = createInterface({ input, terminal: false });
  const lines = reader[Symbol.asyncIterator]();
  output.write(
    `One answer decides ${counted(undecided.length, 'rule')}. Enter leaves it open, and q leaves the rest open.\n`,
  );
  for (const [index, rule] of undecided) {
    output.write(`\n${oneLine(`${rule.file}:${rule.line}  ${rule.text}`)}\n${QUESTIONS.seenBroken} [y/n/q] `);
    const { value = 'q' } = await lines.next();
    const key = value.trim().toLowerCase()[0];
    if (key === 'q') break;
    if (key !== 'y' && key !== 'n') continue;
    const answers = {
      ...rule.answers,
      seenBroken: { answer: key === 'y' ? 'yes' : 'no', ground: 'you said so' },
    } as const;
    rules[index] = { ...rule, answers, advice: adviceFor(answers) };
  }
  reader.close();
  output.write('\n');
  return { ...advice, rules };
}
