import { clip } from '../../core/text/plain.ts';
import { blocksOf } from './markdown.ts';
import { lineBreaks, splitSentences } from './prose.ts';
import type { Sentence } from './types.ts';

/** A lead is read again with each of its items. */
const MAX_LEAD = 200;
const FRONT_MATTER = /^---[ \t]*\n[\s\S]*?\n---[ \t]*(?=\n|$)/;

/** The prose of a Markdown file. It skips code blocks, comments and front matter. */
export function sentencesOf(saved: string, file: string, folder: string): Sentence[] {
  const text = saved.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const [matter = ''] = FRONT_MATTER.exec(text) ?? [];
  const place = {
    file,
    folder,
    isForSomePaths: /^paths:(?![\s"'[-]*(?:\*\*(?:\/\*)?)?["'\]]*$(?!\s*- ))/m.test(matter),
  };
  return blocksOf(text.replace(matter, '\n'.repeat(lineBreaks(matter)))).flatMap(
    ({ line, prose, lead, heading = '' }) => {
      const pieces = splitSentences(prose);
      const tidy = (index: number): string => (pieces[index] ?? '').replace(/\s+/g, ' ').trim();
      const above = { lead: clip(lead, MAX_LEAD), heading: clip(heading, MAX_LEAD) };
      let end = line;
      return pieces.flatMap((piece, index) => {
        const start = end + lineBreaks(/^\s*/.exec(piece)?.[0] ?? '');
        end += lineBreaks(piece);
        const words = {
          text: tidy(index),
          previous: clip(tidy(index - 1), 1000),
          next: clip(tidy(index + 1), 1000),
          ...above,
        };
        return /\p{L}/u.test(piece) ? { ...place, line: start, ...words } : [];
      });
    },
  );
}
