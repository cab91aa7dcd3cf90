/** One finding, row or item of a page. `full` takes the place of `text` where there is room. */
export interface Piece {
  section: string;
  text: string;
  full?: string;
}

type Sections = Record<string, string[]>;

export interface Body {
  tiers: Piece[][];
  draw(sections: Sections): string;
}

type Draw = (sections: Sections, left: { out: number; short: number }) => string;

const bytes = (text: string): number => Buffer.byteLength(text);

/**
 * Draws as much as fits, whole pieces only. Pieces come in tiers, the most important first: a tier is named in short,
 * and then given in full, before the next gets any room.
 */
export function fit(tiers: Piece[][], draw: Draw, maxBytes: number): string {
  const pieces = tiers.flat();
  const steps = tiers.flatMap((tier) => [
    ...tier.map((piece) => ({ piece, text: piece.text })),
    ...tier.flatMap((piece) => (piece.full ? [{ piece, text: piece.full }] : [])),
  ]);

  const drawWithin = (room: number): string => {
    const chosen = new Map<Piece, string>();
    let spent = 0;
    for (const { piece, text } of steps) {
      const cost = bytes(text) - bytes(chosen.get(piece) ?? '');
      if (spent + cost > room) {
        // One that is left out must not give way to a lesser one; one that stays short may.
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
    const short = [...chosen].filter(([{ full }, text]) => full && full !== text).length;
    return draw(sections, { out: pieces.length - chosen.size, short });
  };

  // Headings and separators take room too, so what the page runs over is taken from the pieces.
  let room = maxBytes;
  for (;;) {
    const page = drawWithin(room);
    const over = bytes(page) - maxBytes;
    if (over <= 0 || room < 0) return page;
    room -= Math.max(over, Math.ceil(maxBytes / 200));
  }
}
