import { clip } from '../../core/text/plain.ts';
import { blocksOf } from './markdown.ts';
import { lineBreaks, splitSentences } from './prose.ts';
import type { Sentence } from './types.ts';

/** Each sentence is read with its surroundings, so their length is bounded. */
const MAX_CONTEXT = 300;
const FRONT_MATTER = /^---[ \t]*\n[\s\S]*?\n---[ \t]*(?=\n|$)/;
/** A list that is empty, or holds only a pattern for every file, does not count. */
const SOME_PATHS = /^paths:(?![\s"'[-]*(?:\*\*(?:\/\*)?)?["'\]]*$(?!\s*- ))/m;

/** The prose of a Markdown file. It skips code blocks, comments and front matter. */
export function sentencesOf(saved: string, file: string, folder: string): Sentence[] {
  const whole = saved.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const [matter = ''] = FRONT_MATTER.exec(whole) ?? [];
  const place = { file, folder, isForSomePaths: SOME_PATHS.test(matter) };
  return blocksOf(whole.replace(matter, '\n'.repeat(lineBreaks(matter)))).flatMap((block) => {
    const pieces = splitSentences(block.prose);
    const texts = pieces.map((piece) => piece.replace(/\s+/g, ' ').trim());
    let end = block.line;
    return pieces.flatMap((piece, index) => {
      const line = end + lineBreaks(/^\s*/.exec(piece)?.[0] ?? '');
      end += lineBreaks(piece);
      const near = { lead: short(block.lead), heading: short(block.heading), previous: short(texts[index - 1]) };
      const text = texts[index] ?? '';
      return /\p{L}/u.test(text) ? { ...place, ...near, next: short(texts[index + 1]), line, text } : [];
    });
  });
}

const short = (text = ''): string => clip(text, MAX_CONTEXT);
