import { oneLine } from '../../../core/text/plain.ts';

const CODES = { plain: 0, bold: 1, dim: 2, red: 31, green: 32, yellow: 33, blue: 34, cyan: 36 };
export type Style = keyof typeof CODES;
export type TableCell = string | [text: string, style: Style];

export interface RenderOptions {
  colour?: boolean;
  /** Where to wrap prose. Without it, nothing is wrapped. */
  width?: number;
  /** Shows every finding in full, and every table. */
  verbose?: boolean;
}

/** Puts text on a terminal. Every method takes untrusted text, and gives safe lines. */
export interface TerminalWriter {
  paint(text: string, ...styles: Style[]): string;
  /** Wraps prose to the room that is left after `taken` columns. */
  wrap(text: string, taken: number): string[];
  /** The first row is the heading. */
  table(rows: TableCell[][]): string[];
}

export function createTerminalWriter({
  colour = false,
  width = Number.POSITIVE_INFINITY,
}: RenderOptions): TerminalWriter {
  function paint(text: string, ...styles: Style[]): string {
    const codes = styles.map((style) => CODES[style]).filter(Boolean);
    return colour && text && codes.length > 0 ? `\x1b[${codes.join(';')}m${oneLine(text)}\x1b[0m` : oneLine(text);
  }

  function wrap(text: string, taken: number): string[] {
    const room = Math.max(40, width - taken);
    const lines: string[] = [];
    for (const word of oneLine(text).split(' ')) {
      const last = lines.at(-1);
      if (last !== undefined && last.length + word.length < room) lines[lines.length - 1] = `${last} ${word}`;
      else lines.push(word);
    }
    return lines;
  }

  function table(rows: TableCell[][]): string[] {
    const widths: number[] = [];
    const cells = rows.map((row, index) =>
      row.map((cell, column) => {
        const [raw, style] = typeof cell === 'string' ? [cell, index === 0 ? 'bold' : 'plain'] : cell;
        const text = oneLine(raw, 140);
        widths[column] = Math.max(widths[column] ?? 0, text.length);
        return { text, style: style as Style };
      }),
    );
    return cells.map((row) =>
      row
        .map(({ text, style }, column) => paint(text, style) + ' '.repeat((widths[column] ?? 0) - text.length))
        .join('  ')
        .trimEnd(),
    );
  }

  return { paint, wrap, table };
}
