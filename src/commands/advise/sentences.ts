import MarkdownIt, { type Token } from 'markdown-it';
import type { Sentence } from './types.ts';

const markdown = new MarkdownIt({ html: true });
const FRONT_MATTER = /^---[ \t]*\n[\s\S]*?\n---[ \t]*(?=\n|$)/;

/** The prose of a Markdown file. Code blocks, comments and front matter are none. */
export function sentencesOf(saved: string, file: string): Sentence[] {
  const text = saved
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(FRONT_MATTER, (matter) => matter.replace(/[^\n]/g, ''));
  return blocksOf(text).flatMap(({ line, prose, lead, isHeading }) => {
    let next = line;
    return split(prose).flatMap((piece, index) => {
      const [blank = ''] = /^\s*/.exec(piece) ?? [];
      const start = next + lineBreaks(blank);
      next += lineBreaks(piece);
      const tidy = piece.replace(/\s+/g, ' ').trim();
      return /\p{L}/u.test(tidy) ? [{ file, line: start, text: tidy, lead: index === 0 ? lead : '', isHeading }] : [];
    });
  });
}

interface Block {
  line: number;
  prose: string;
  lead: string;
  isHeading?: boolean;
}

function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  const leads: string[] = [];
  let heading = '';
  let row: Block | undefined;
  let opened = '';
  for (const token of markdown.parse(text, {})) {
    const line = (token.map?.[0] ?? 0) + 1;
    const lead = leads.at(-1) ?? '';
    if (token.type.endsWith('_list_open')) {
      const above = blocks.at(-1)?.prose.trim() ?? '';
      const introduces = above.endsWith(':') || above.split(' ', 4).length < 4;
      leads.push(introduces ? (split(above).at(-1) ?? '').trim() : lead || heading);
    } else if (token.type.endsWith('_list_close')) {
      leads.pop();
    } else if (token.type === 'tr_open') {
      row = { line, prose: '', lead: '' };
      blocks.push(row);
    } else if (token.type === 'html_block') {
      // Instructions are often wrapped in tags such as <important>.
      const bare = token.content.replace(/<!--[\s\S]*?(-->|$)|<[^<>]*>/g, (tag) => '\n'.repeat(lineBreaks(tag)));
      for (const [index, each] of bare.split('\n').entries())
        blocks.push({ line: line + index, prose: each.replace(/^\s*[-*] /, ''), lead });
    } else if (token.type === 'inline') {
      const prose = proseOf(token);
      if (opened === 'heading_open') heading = prose;
      if (opened === 'td_open' && row) row.prose += row.prose ? ` — ${prose}` : prose;
      else if (opened !== 'th_open') blocks.push({ line, prose, lead, isHeading: opened === 'heading_open' });
    }
    opened = token.type;
  }
  return blocks;
}

function proseOf({ children }: Token): string {
  const parts = (children ?? []).map(({ type, content }) => {
    if (type === 'code_inline') return `\`${content.replaceAll('`', "'")}\``;
    if (type === 'text') return content.replace(/[‘’]/g, "'").replaceAll('`', "'");
    return type.endsWith('break') ? '\n' : '';
  });
  return parts.join('').replace(/^\[[ x]\] /i, '');
}

/** At the ends of sentences, and at a line that starts like one. Code is never split. */
function split(prose: string): string[] {
  const masked = maskCode(prose);
  const ends = masked.matchAll(
    /(?<!\b(?:e\.g|i\.e|etc|vs|cf))[.!?][)"”]?(?=\s+[^\p{Ll}\s])|[。！？]|\n(?=\p{Lu}\p{L}*[ :])(?<![,\p{Ll}]\n)|\n(?=(?:Never|Always|Do not|Don't|NEVER|ALWAYS)\b)/gu,
  );
  const cuts = [0, ...[...ends].map((end) => end.index + end[0].length), prose.length];
  return cuts.slice(1).map((cut, index) => prose.slice(cuts[index], cut));
}

/** The same length, with code blanked out, so that only prose is matched and positions hold. */
export function maskCode(text: string): string {
  return text.replace(/`[^`]*`/g, (code) => `\`${'_'.repeat(code.length - 2)}\``);
}

function lineBreaks(text: string): number {
  return text.split('\n').length - 1;
}
