/** One finding, row or item of a page. `full` takes the place of `text` where there is room. */
export interface Piece {
  section: string;
  text: string;
  full?: string;
}

type Sections = Record<string, string[]>;

export interface Body {
  tiers: Piece[][];
  render(sections: Sections): string;
}

type RenderPage = (sections: Sections, cuts: { omitted: number; shortened: number }) => string;

const bytes = (text: string): number => Buffer.byteLength(text);

/**
 * Renders as many whole pieces as fit. Pieces come in tiers, the most important first. A tier gets room for its short
 * texts, and then for its full texts, before the next tier gets any.
 */
export function fit(tiers: Piece[][], render: RenderPage, maxBytes: number): string {
  const pieces = tiers.flat();
  const steps = tiers.flatMap((tier) => [
    ...tier.map((piece) => ({ piece, text: piece.text })),
    ...tier.flatMap((piece) => (piece.full ? [{ piece, text: piece.full }] : [])),
  ]);

  const renderWithin = (room: number): string => {
    const chosen = new Map<Piece, string>();
    let spent = 0;
    for (const { piece, text } of steps) {
      const cost = bytes(text) - bytes(chosen.get(piece) ?? '');
      if (spent + cost > room) {
        // Go on after a piece that stays short. Stop at one that is left out, since the rest are less important.
        if (chosen.has(piece)) continue;
        break;
      }
      spent += cost;
      chosen.set(piece, text);
    }
    const sections: Sections = {};
    for (const [{ section }, text] of chosen) {
      sections[section] ??= [];
      sections[section].push(text);
    }
    const shortened = [...chosen].filter(([{ full }, text]) => full && full !== text).length;
    return render(sections, { omitted: pieces.length - chosen.size, shortened });
  };

  // Headings and separators take room too, so try again with less room for the pieces.
  let room = maxBytes;
  for (;;) {
    const page = renderWithin(room);
    const over = bytes(page) - maxBytes;
    if (over <= 0 || room < 0) return page;
    room -= Math.max(over, Math.ceil(maxBytes / 200));
  }
}
