// Comments that describe what a fix changes, and would be wrong after it.

import type { Splice } from '../../core/text/edit.ts';
import { lineStart, replacements } from '../../core/text/splices.ts';
import { literalsIn } from './skeleton.ts';
import type { Snippet } from './snippets.ts';

/** A splice for each match of a global pattern in a comment or docstring, if `applies` holds for the match. */
export function reworded(
  snippet: Snippet,
  pattern: RegExp,
  better: string,
  applies: (line: string, offsetInLine: number, start: number) => boolean = () => true,
): Splice[] {
  const { text } = snippet;
  const comments = literalsIn(snippet).filter(
    ({ 0: literal, index }) =>
      /^(#(?!!)|\/[/*])/.test(literal) ||
      (/^("""|''')/.test(literal) && text.slice(lineStart(text, index), index).trim() === ''),
  );
  return comments.flatMap(({ 0: comment, index }) =>
    replacements(comment, pattern, better)
      .filter(({ start }) => {
        const from = lineStart(comment, start);
        return applies(comment.slice(from).split('\n', 1)[0] ?? '', start - from, index + start);
      })
      .map(({ start, end }) => ({ start: index + start, end: index + end, text: better })),
  );
}
