// What the reader has chosen to see. It is all in the address, so it can be copied, reloaded and gone back to.

import { FACETS, type Facet, PAGE_SIZE } from './page-data.ts';

/** The parts of a view that a control of the same name sets. */
export const CONTROLS = ['q', ...FACETS, 'group'] as const;

export interface View extends Record<Facet | 'q' | 'group', string> {
  /** A column's key, after a `-` for descending order. */
  sort: string;
  /** The names of the repositories whose evidence is shown. */
  open: string[];
  rows: number;
}

export function viewOf(hash: string): View {
  const parameters = new URLSearchParams(hash.replace(/^#/, ''));
  const texts = Object.fromEntries([...CONTROLS, 'sort'].map((name) => [name, parameters.get(name) ?? '']));
  const rows = Math.max(PAGE_SIZE, Number(parameters.get('rows')) || 0);
  return { ...(texts as Omit<View, 'open' | 'rows'>), open: parameters.getAll('open'), rows };
}

export function hashOf(view: Partial<View>): string {
  const { open = [], rows = PAGE_SIZE } = view;
  const parameters = new URLSearchParams();
  for (const name of [...CONTROLS, 'sort' as const]) if (view[name]) parameters.set(name, view[name]);
  for (const name of open) parameters.append('open', name);
  if (rows > PAGE_SIZE) parameters.set('rows', String(rows));
  // These are safe in a fragment, and an address is easier to read with them.
  return `#${parameters.toString().replace(/%(2F|40|3A)/g, decodeURIComponent)}`;
}
