import type { Location } from '../location.ts';
import type { Splice } from './edit.ts';

export const insertion = (at: number, text: string): Splice => ({ start: at, end: at, text });

/** The splices must not overlap. Two insertions at one place keep their order. */
export function spliced(text: string, splices: Splice[]): string {
  let [result, done] = ['', 0];
  for (const splice of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += text.slice(done, splice.start) + splice.text;
    done = splice.end;
  }
  return result + text.slice(done);
}

/** The one splice that turns `before` into `after`. */
export function difference(before: string, after: string): Splice[] {
  if (before === after) return [];
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return [{ start: head, end: before.length - tail, text: after.slice(head, after.length - tail) }];
}

/** A splice for each match of a global pattern for which `replacement` gives other text. */
export function replacements(
  text: string,
  pattern: RegExp,
  replacement: string | ((match: RegExpExecArray) => string | undefined),
): Splice[] {
  return [...text.matchAll(pattern)].flatMap((match) => {
    const better = typeof replacement === 'string' ? replacement : replacement(match);
    if (better === undefined || better === match[0]) return [];
    return { start: match.index, end: match.index + match[0].length, text: better };
  });
}

/** Columns do not count a byte-order mark. */
export function offsetOf(text: string, { line, column = 1 }: Pick<Location, 'line'> & { column?: number }): number {
  const lineStart = text.split('\n', line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  return lineStart + column - (line === 1 && text.startsWith('\uFEFF') ? 0 : 1);
}

export const lineStart = (text: string, offset: number): number =>
  offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;

export const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(lineStart(text, offset)))?.[0] ?? '';

export const newlineOf = (text: string): string => (text.includes('\r\n') ? '\r\n' : '\n');
