import { memoised } from './memo.ts';
import { fitsPieces } from './wildcard.ts';

/** The test that the pattern of a `Bash(…)` rule makes of one command's text. */
export const commandPattern = memoised(20_000, (pattern): ((text: string) => boolean) => {
  if (pattern.endsWith(':*')) {
    const prefix = pattern.slice(0, -2);
    return (text) => text === prefix || text.startsWith(`${prefix} `);
  }
  const pieces = pattern
    .trim()
    .split(/(?<!\\)\*/)
    .map((piece) => piece.replaceAll('\\*', '*'));
  // A lone, final ` *` also matches the command with no arguments.
  const bare = pieces.length === 2 && pieces[1] === '' && pieces[0]?.endsWith(' ') ? pieces[0].trimEnd() : undefined;
  return (text) => text === bare || fitsPieces(pieces, text);
});
