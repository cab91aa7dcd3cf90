// What the page's script is told about each repository. Both the renderer and the script use this file.

/** How many repositories the table shows at first. */
export const PAGE_SIZE = 50;

/** The ways to filter. Each is a menu, and a parameter of the address. */
export const FACETS = ['status', 'guard', 'finding', 'team', 'topic'] as const;
export type Facet = (typeof FACETS)[number];

export interface RowData {
  name: string;
  facets: Record<Facet, string[]>;
  /** By the column's key, with the worst lowest. */
  ranks: Record<string, number>;
  /** Positions in `PageData.texts`: all that a search looks at, and the calls that get through. */
  texts: number[];
  notStopped: number[];
}

export interface PageData {
  /** Each text once, since many repositories share most of them. */
  texts: string[];
  /** The positions of the texts that are dangerous calls. */
  calls: number[];
  /** The key of each status, by the words that the page shows for it. */
  statuses: [words: string, key: string][];
  rows: RowData[];
}

/** A text or a query, as a search compares it. */
export function searchable(text: string): string {
  return text.replaceAll('`', '').replace(/\s+/g, ' ').trim().toLowerCase();
}
