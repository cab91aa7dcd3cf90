/** Matches any of these words or patterns, whole and in any case. An underscore stands for a space. */
export function anyOf(list: string): RegExp {
  const patterns = list
    .trim()
    .split(/\s+/)
    .map((pattern) => pattern.replaceAll('_', ' '));
  return new RegExp(`(?<![\\p{L}\\d])(?:${patterns.join('|')})(?![\\p{L}\\d])`, 'iu');
}

/** The words that matched, as written. */
export function found(pattern: RegExp, text: string): string | undefined {
  return pattern.exec(text)?.[0];
}
