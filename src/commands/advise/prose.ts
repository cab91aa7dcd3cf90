// Plain text in which `backticks` mark code.

/** The same length, with code blanked out, so that only prose is matched and positions hold. */
export function maskCode(text: string): string {
  return text.replace(/`[^`]*`/g, (code) => `\`${'_'.repeat(code.length - 2)}\``);
}

/** Splits at the ends of sentences, and at a line that starts like one. Code is never split. */
export function splitSentences(prose: string): string[] {
  const masked = maskCode(prose);
  const ends = masked.matchAll(
    /(?<!\b(?:e\.g|i\.e|etc|vs|cf))[.!?][)"”]?(?=\s+[^\p{Ll}\s])|[。！？]|\n(?=\p{Lu}\p{L}*[ :])(?<![,\p{Ll}]\n)|\n(?=(?:Never|Always|Do not|Don't|NEVER|ALWAYS)\b)/gu,
  );
  const cuts = [0, ...[...ends].map((end) => end.index + end[0].length), prose.length];
  return cuts.slice(1).map((cut, index) => prose.slice(cuts[index], cut));
}

export function lineBreaks(text: string): number {
  return text.split('\n').length - 1;
}
