import { createInterface } from 'node:readline';
import { counted } from '../../core/text/phrase.ts';
import { oneLine } from '../../core/text/plain.ts';
import { adviceFor } from './questions.ts';
import { type Advice, QUESTIONS } from './types.ts';

/** Asks the fifth question, but only where its answer decides the advice. */
export async function askUser(
  advice: Advice,
  input: NodeJS.ReadableStream,
  output: NodeJS.WritableStream,
): Promise<Advice> {
  const instructions = [...advice.rules];
  const undecided = [...instructions.entries()].filter(([, instruction]) => instruction.advice === 'depends');
  if (undecided.length === 0) return advice;

  // Left to the terminal's own line editing, so that Ctrl-C ends the program as it does elsewhere.
  const reader = createInterface({ input, terminal: false });
  const lines = reader[Symbol.asyncIterator]();
  output.write(
    `One answer decides ${counted(undecided.length, 'instruction')}. Enter leaves it open, and q leaves the rest open.\n`,
  );
  for (const [index, instruction] of undecided) {
    output.write(
      `\n${oneLine(`${instruction.file}:${instruction.line}  ${instruction.text}`)}\n${QUESTIONS.seenBroken} [y/n/q] `,
    );
    const { value = 'q' } = await lines.next();
    const key = value.trim().toLowerCase()[0];
    if (key === 'q') break;
    if (key !== 'y' && key !== 'n') continue;
    const answers = {
      ...instruction.answers,
      seenBroken: { answer: key === 'y' ? 'yes' : 'no', ground: 'you said so' },
    } as const;
    instructions[index] = { ...instruction, answers, advice: adviceFor(answers) };
  }
  reader.close();
  output.write('\n');
  return { ...advice, rules: instructions };
}
