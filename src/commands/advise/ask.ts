import { createInterface } from 'node:readline';
import { oneLine } from '../../core/text/plain.ts';
import { MAX_SHOWN, rankedBans } from './ranking.ts';
import type { Advice } from './types.ts';

/** A ban with a condition costs a prompt each time, so it is worth enforcing only once the model has broken it. */
export async function askUser(
  advice: Advice,
  input: NodeJS.ReadableStream,
  output: NodeJS.WritableStream,
): Promise<Advice> {
  const rules = structuredClone(advice.rules);
  const best = rankedBans(rules).slice(0, MAX_SHOWN);
  const undecided = best.filter((rule) => rule.advice === 'depends');
  if (undecided.length === 0) return advice;

  // Left to the terminal's own line editing, so that Ctrl-C ends the program as it does elsewhere.
  const reader = createInterface({ input, terminal: false });
  const lines = reader[Symbol.asyncIterator]();
  for (const rule of undecided) {
    output.write(`${oneLine(`${rule.file}:${rule.line}  ${rule.text}`)}\n`);
    output.write('Has the model been seen to break it? [y/n, Enter skips, q skips all] ');
    const { value = 'q' } = await lines.next();
    const key = value.trim().toLowerCase()[0];
    output.write('\n');
    if (key === 'q') break;
    if (key !== 'y' && key !== 'n') continue;
    rule.advice = key === 'y' ? 'hook' : 'keep';
    rule.answers.seenBroken = { answer: key === 'y' ? 'yes' : 'no', ground: 'you said so' };
  }
  reader.close();
  return { ...advice, rules };
}
