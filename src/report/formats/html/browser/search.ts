import { escapeRegExp } from '../../../../core/text/patterns.ts';
import { type PageData, type RowData, searchable } from './page-data.ts';

export interface Search {
  matches(row: RowData): boolean;
  /** How the query was understood, for the reader. */
  meaning: string;
}

/** Takes the query for a dangerous call, a status or a phrase, whichever first fits. Failing those, every word must occur. */
export function searchFor(query: string, { texts, calls, statuses, rows }: PageData): Search {
  const phrase = searchable(query);
  const quoted = `“${query.trim()}”`;
  const call = calls.find((index) => texts[index] === phrase);
  if (call !== undefined)
    return { matches: (row) => row.notStopped.includes(call), meaning: `${quoted} is not stopped` };

  const [, status] = statuses.find(([words]) => words === phrase) ?? [];
  if (status) return { matches: (row) => row.facets.status.includes(status), meaning: `the status is ${quoted}` };

  const having = (test: (text: string) => boolean): Search['matches'] => {
    const hits = texts.map(test);
    return (row) => row.texts.some((index) => hits[index]);
  };
  const hasPhrase = having((text) => text.includes(phrase));
  if (rows.some(hasPhrase)) return { matches: hasPhrase, meaning: `contains ${quoted}` };
  const terms = [...phrase.matchAll(/"([^"]+)"|\S+/g)].map(([word, term = word]) => {
    const startsWord = new RegExp(`(?<![a-z])${escapeRegExp(term)}`);
    return having((text) => startsWord.test(text));
  });
  return { matches: (row) => terms.every((has) => has(row)), meaning: `contains each part of ${quoted}` };
}
