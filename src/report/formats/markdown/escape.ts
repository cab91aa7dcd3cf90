// GitHub turns mentions, issue numbers and addresses into links after it has parsed Markdown, so a backslash does
// not stop it. Only code is left alone, so anything that is not a plain word is written as code.

import type { Phrase } from '../../../core/text/phrase.ts';
import { oneLine, printable, withoutCommands } from '../../../core/text/plain.ts';
import { webAddress } from '../links.ts';

export const MAX_CODE_LENGTH = 500;

const WORD = /^[\p{L}\p{N}]?[\p{L}\p{M}\p{N}'’%,-]*$|^\d[\d.:/]*$|^[✓✗◐–…]$/u;
const REFERENCE = /\b[0-9a-f]{7,}\b|[a-z]-\d+\b(?<!UTF-8)|^www$/i;
const PUNCTUATED = /^([("“‘]*)(.*?)([)"”’.,;:!?]*)$/s;

function backticks(text: string, min: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((max, run) => Math.max(max, run.length), 0);
  return '`'.repeat(Math.max(min, longest + 1));
}

function span(code: string): string {
  const marks = backticks(code, 1);
  const padding = /^[` ]|[` ]$/.test(code) && code.trim() ? ' ' : '';
  return `${marks}${padding}${code}${padding}${marks}`;
}

function partsOf(prose: string): Phrase {
  return prose.split(/( +)/).flatMap((token): Phrase => {
    if (token.startsWith(' ')) return [' '];
    const [, before = '', word = '', after = ''] = PUNCTUATED.exec(token) ?? [];
    const isPlain = WORD.test(word) && !REFERENCE.test(word) && !word.startsWith('-');
    return isPlain ? [token] : [before, { code: word }, after];
  });
}

/** Joins neighbours of one kind. Two safe pieces of text can make an address, and two code spans a fence. */
function joinNeighbours(phrase: Phrase): Phrase {
  const joined: Phrase = [];
  for (const part of phrase.filter((each) => (typeof each === 'string' ? each : each.code))) {
    const last = joined.at(-1);
    if (typeof last === 'string' && typeof part === 'string') joined.splice(-1, 1, last + part);
    else if (typeof last === 'object' && typeof part === 'object')
      joined.splice(-1, 1, { code: last.code + part.code });
    else joined.push(part);
  }
  return joined;
}

/** One line of Markdown that reads as the phrase and does nothing else. It must not start a line. */
export function inline(phrase: Phrase): string {
  const parts = joinNeighbours(phrase).flatMap((part) =>
    typeof part === 'string' ? partsOf(oneLine(part)) : [{ code: oneLine(part.code, MAX_CODE_LENGTH) }],
  );
  const pieces = joinNeighbours(parts).map((part) => (typeof part === 'string' ? part : span(part.code)));
  return withoutCommands(pieces.join('')).trim();
}

export function code(text: string): string {
  return inline([{ code: text }]);
}

export function fence(text: string, language = 'text'): string {
  const safe = printable(text);
  const marks = backticks(safe, 3);
  return `${marks}${language}\n${safe}\n${marks}`;
}

/** `label` is Markdown already. */
export function link(label: string, address: string | undefined): string {
  const safe = webAddress(address);
  return safe && label ? `[${label}](${safe})` : label;
}

/** Text that the policy gives. Its web addresses are links that show where they lead, and it mentions nobody. */
export function withLinks(text: string): string {
  const parts = text.split(/(https?:\/\/[^\s<>]*[^\s<>.,;:!?)])/);
  const pieces = parts.map((part, index) => (index % 2 === 1 ? link(code(part), part) : inline([part])));
  return pieces
    .filter(Boolean)
    .join(' ')
    .replace(/ (?=[.,;)](\s|$))/g, '');
}

/** A table row, from cells that are Markdown already. Parsers differ on a backslash before a bar, so a space goes between them. */
export function row(cells: string[]): string {
  return `| ${cells.map((cell) => cell.replaceAll('\\|', '\\ |').replaceAll('|', '\\|')).join(' | ')} |`;
}
