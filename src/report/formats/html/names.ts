import { digest } from '../../../core/text/digest.ts';
import type { RepositoryReport } from '../../model/schema.ts';
import { STATUS_WORDS } from '../wording.ts';

const MAX_NAMES = 4;

/** Stays the same from one report to the next, so that a link to a repository can be shared. */
export function anchorOf({ name }: RepositoryReport): string {
  return `r-${digest(name).slice(0, 12)}`;
}

export function firstOf<Item>(items: Item[], max: number): { shown: Item[]; more: number } {
  return { shown: items.slice(0, max), more: Math.max(0, items.length - max) };
}

/** Links to the first few repositories, for names.hbs. */
export function namesOf(repositories: RepositoryReport[]) {
  const { shown, more } = firstOf(repositories, MAX_NAMES);
  return { shown: shown.map((repository) => ({ name: repository.name, anchor: anchorOf(repository) })), more };
}

export function statusOf(status: RepositoryReport['status']) {
  return { key: status, label: STATUS_WORDS[status] };
}
