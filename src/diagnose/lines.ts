// Guesses which line of a hook is behind a run.
import type { HookSource, Line } from '../hook-source/read.ts';
import { findLine } from '../hook-source/search.ts';
import type { HookResult } from '../verdict/types.ts';
import { outputOf } from './reaction.ts';
import { BLOCK_IN_CODE } from './wording.ts';

const NEARBY_LINES = 6;
const MIN_SHARED_LENGTH = 5;
const WRITES_TO_STDERR = /stderr|>&2|console\.error/i;

/** The line that most likely printed a text: the one that holds the longest piece of it. */
export function printingLine({ lines }: HookSource, text: string): Line | undefined {
  const output = text.slice(0, 2000);
  const sharedLength = (line: string): number => {
    const pieces = line.split(/["'`{}$%]|\\n|\becho | >&2/).map((piece) => piece.trim());
    return Math.max(0, ...pieces.map((piece) => (output.includes(piece) ? piece.length : 0)));
  };
  const [best] = lines.map((line) => ({ line, length: sharedLength(line.text) })).sort((a, b) => b.length - a.length);
  return best && best.length >= MIN_SHARED_LENGTH ? best.line : undefined;
}

/** The line that matches `pattern` and belongs to this run's block: the first after its message, or after any. */
export function blockingLine(source: HookSource, result: HookResult | undefined, pattern: RegExp): Line | undefined {
  const { lines } = source;
  const printing = result && printingLine(source, outputOf(result));
  const starts = [
    ...(printing ? [printing] : []),
    ...lines.filter(({ text }) => BLOCK_IN_CODE.test(text)),
    ...lines.filter(writesToStderr),
  ];
  for (const start of starts) {
    const index = lines.indexOf(start);
    const found = lines.slice(index, index + NEARBY_LINES).find(({ text }) => pattern.test(text));
    if (found) return found;
  }
  return findLine(source, pattern);
}

export function writesToStderr({ text }: Line): boolean {
  return WRITES_TO_STDERR.test(text);
}
