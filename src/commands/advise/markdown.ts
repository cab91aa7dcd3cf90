import MarkdownIt, { type Token } from 'markdown-it';
import { lineBreaks, splitSentences } from './prose.ts';

const markdown = new MarkdownIt({ html: true });

/** A paragraph, a heading, a row of a table or a line of HTML. */
interface Block {
  line: number;
  prose: string;
  /** In a list, the line that introduces the list or, failing that, its heading. */
  lead: string;
  heading?: string;
}

export function blocksOf(text: string): Block[] {
  const tokens = markdown.parse(text, {});
  const blocks: Block[] = [];
  const leads: string[] = [];
  let heading = '';
  for (const [index, { type }] of tokens.entries()) {
    const lead = leads.at(-1) ?? '';
    if (type.endsWith('_list_open')) leads.push(introductionIn(blocks.at(-1)) ?? (lead || heading));
    if (type.endsWith('_list_close')) leads.pop();
    for (const block of blocksStartingAt(index, tokens, lead)) {
      blocks.push({ ...block, heading });
      if (type === 'heading_open') heading = block.prose;
    }
  }
  return blocks;
}

/** A block introduces the list below it if it ends in a colon, or is only a label. */
function introductionIn(block: Block | undefined): string | undefined {
  const prose = block?.prose.trim() ?? '';
  const introduces = prose.endsWith(':') || prose.split(' ', 4).length < 4;
  return introduces ? (splitSentences(prose).at(-1) ?? '').trim() : undefined;
}

function blocksStartingAt(index: number, tokens: Token[], lead: string): Block[] {
  const token = tokens[index];
  const line = (token?.map?.[0] ?? 0) + 1;
  switch (token?.type) {
    case 'paragraph_open':
    case 'heading_open':
      return [{ line, prose: proseOf(tokens[index + 1]), lead }];
    case 'tr_open':
      return [{ line, prose: rowAt(index, tokens), lead: '' }];
    case 'html_block':
      return linesWithoutTags(token.content).map((prose, offset) => ({ line: line + offset, prose, lead }));
    default:
      return [];
  }
}

/** The cells of a row as one line. A header row gives none. */
function rowAt(start: number, tokens: Token[]): string {
  let row = '';
  for (let at = start; at < tokens.length && tokens[at]?.type !== 'tr_close'; at++) {
    if (tokens[at]?.type === 'td_open') row += (row ? ' — ' : '') + proseOf(tokens[at + 1]);
  }
  return row;
}

/** Instructions are often wrapped in tags such as <important>. */
function linesWithoutTags(html: string): string[] {
  const bare = html.replace(/<!--[\s\S]*?(-->|$)|<[^<>]*>/g, (tag) => '\n'.repeat(lineBreaks(tag)));
  return bare.split('\n').map((line) => line.replace(/^\s*[-*] /, ''));
}

function proseOf(inline: Token | undefined): string {
  const parts = (inline?.children ?? []).map(({ type, content }) => {
    if (type === 'code_inline') return `\`${content.replaceAll('`', "'")}\``;
    if (type === 'text') return content.replace(/[‘’]/g, "'").replaceAll('`', "'");
    return type.endsWith('break') ? '\n' : '';
  });
  return parts.join('').replace(/^\[[ x]\] /i, '');
}
