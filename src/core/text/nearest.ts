import { distance } from 'fastest-levenshtein';

/** The known name that `name` most likely misspells, if any is close enough to suggest. */
export function nearest(name: string, known: Iterable<string>): string | undefined {
  const fold = (text: string): string => text.toLowerCase().replace(/[-_ ]/g, '');
  let best: string | undefined;
  let bestDistance = Math.max(2, name.length / 2) + 1;
  for (const candidate of known) {
    const apart = distance(fold(name), fold(candidate));
    if (apart < bestDistance) [best, bestDistance] = [candidate, apart];
  }
  return best;
}
