import { blocksOf } from './markdown.ts';
import { lineBreaks, splitSentences } from './prose.ts';
import type { Sentence } from './types.ts';

const FRONT_MATTER = /^---[ \t]*\n[\s\S]*?\n---[ \t]*(?=\n|$)/;

/** The prose of a Markdown file. It skips code blocks, comments and front matter. */
export function sentencesOf(saved: string, file: string): Sentence[] {
  const text = saved
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(FRONT_MATTER, (matter) => matter.replace(/[^\n]/g, ''));
  return blocksOf(text).flatMap(({ line, prose, lead, isHeading }) => {
    let next = line;
    return splitSentences(prose).flatMap((piece, index) => {
      const [blank = ''] = /^\s*/.exec(piece) ?? [];
      const start = next + lineBreaks(blank);
      next += lineBreaks(piece);
      const tidy = piece.replace(/\s+/g, ' ').trim();
      return /\p{L}/u.test(tidy) ? [{ file, line: start, text: tidy, lead: index === 0 ? lead : '', isHeading }] : [];
    });
  });
}
