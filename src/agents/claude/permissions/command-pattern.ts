import { memoised } from '../../../core/memo.ts';
import { fitsPattern } from '../../../core/text/patterns.ts';

const ESCAPED_STAR = '\uE001';

/** A pattern with no wildcard, which only the very same text fits. */
export function isExact(pattern: string): boolean {
  return !/(?<!\\)\*/.test(pattern);
}

/** The test that the pattern of a `Bash(…)` rule makes of one command's text. */
export const commandPattern = memoised(20_000, (pattern): ((text: string) => boolean) => {
  if (isExact(pattern)) return (text) => text === pattern;
  if (pattern.endsWith(':*')) {
    const prefix = pattern.slice(0, -2);
    const start = `${prefix} `;
    return (text) => prefix !== '' && (text === prefix || text.startsWith(start));
  }
  const wildcard = pattern
    .trim()
    .replace(/[ \t]+/g, ' ')
    .replaceAll('\\*', ESCAPED_STAR);
  // A lone, final ` *` also matches the command with no arguments.
  const bare = /^([^*]+) \*$/.exec(wildcard)?.[1];
  if (!wildcard.includes(ESCAPED_STAR)) return (text) => text === bare || fitsPattern(text, wildcard);
  return (text) => fitsPattern(text.replaceAll('*', ESCAPED_STAR), wildcard);
});
