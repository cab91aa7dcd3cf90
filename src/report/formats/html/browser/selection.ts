// Which repositories a view shows, in what order and in what groups.

import { groupBy } from '../../../../core/collections.ts';
import { FACETS, type RowData } from './page-data.ts';
import type { Search } from './search.ts';
import type { View } from './view.ts';

export interface Group<Row> {
  /** Absent for the repositories that have no team or topic. */
  name?: string;
  rows: Row[];
}

const { compare } = new Intl.Collator('en', { numeric: true });

export function selectRows<Row extends RowData>(rows: Row[], view: View, search?: Search): Row[] {
  const [column, direction] = sortOf(view);
  const rank = ({ ranks }: Row): number => Number(ranks[column]) || 0;
  return rows
    .filter((row) => FACETS.every((facet) => !view[facet] || row.facets[facet].includes(view[facet])))
    .filter((row) => !search || search.matches(row))
    .sort((a, b) => direction * (column === 'name' ? compare(a.name, b.name) : rank(a) - rank(b)));
}

export function sortOf({ sort }: View): [column: string, direction: 1 | -1] {
  return sort.startsWith('-') ? [sort.slice(1), -1] : [sort, 1];
}

export function countWith(status: string, rows: RowData[]): number {
  return rows.filter(({ facets }) => facets.status.includes(status)).length;
}

/** A repository is in the group of each of its teams or topics. Groups with the most failures come first. */
export function groupRows<Row extends RowData>(rows: Row[], facet: 'team' | 'topic'): Group<Row>[] {
  const members = rows.flatMap((row) => row.facets[facet].map((name) => ({ name, row })));
  const named = groupBy(members, ({ name }) => name)
    .map((group) => ({ name: group[0].name, rows: group.map(({ row }) => row) }))
    .sort((a, b) => countWith('fail', b.rows) - countWith('fail', a.rows) || compare(a.name, b.name));
  const others = rows.filter(({ facets }) => facets[facet].length === 0);
  return others.length > 0 ? [...named, { rows: others }] : named;
}
