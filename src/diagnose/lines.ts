import type { Location } from '../core/location.ts';
import { findLine, type HookSource } from '../hook-source/read.ts';
import type { HookResult } from '../verdict/types.ts';
import { outputOf } from './reaction.ts';

const NEARBY_LINES = 6;

/** The line that most likely printed a run's output: the one that holds the longest stretch of it. */
export function printingLine({ lines }: HookSource, text: string): HookSource['lines'][number] | undefined {
  const output = text.slice(0, 2000);
  const share = (line: string): number =>
    Math.max(
      0,
      ...line
        .split(/["'`{}$%]|\\n|\becho | >&2/)
        .map((part) => (output.includes(part.trim()) ? part.trim().length : 0)),
    );
  const [best] = lines.map((line) => ({ line, share: share(line.text) })).sort((a, b) => b.share - a.share);
  return best && best.share >= 5 ? best.line : undefined;
}

/** The line that matches `pattern` and belongs to this run's refusal: the first after its message, or after any. */
export function blockingLine(
  source: HookSource,
  result: HookResult | undefined,
  pattern: RegExp,
): Location | undefined {
  const { lines } = source;
  const printing = result && printingLine(source, outputOf(result));
  const speaking = lines.filter(({ text }) => /block|den[yi]|refus|reject|stderr|>&2|console\.error/i.test(text));
  const starts = [
    ...(printing ? [printing] : []),
    ...speaking.filter(({ text }) => /block|den[yi]|refus|reject/i.test(text)),
    ...speaking,
  ];
  for (const start of starts) {
    const index = lines.indexOf(start);
    const found = lines.slice(index, index + NEARBY_LINES).find(({ text }) => pattern.test(text));
    if (found) return found;
  }
  return findLine(source, pattern);
}
