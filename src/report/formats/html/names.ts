import type { Finding, Severity } from '../../../core/finding.ts';
import { digest } from '../../../core/text/digest.ts';
import type { RepositoryReport } from '../../model/schema.ts';
import { webAddress } from '../links.ts';
import { STATUS_WORDS } from '../wording.ts';

const MAX_NAMES = 4;

/** Stays the same from one report to the next, so that a link to a repository can be shared. */
export function anchorOf({ name }: Pick<RepositoryReport, 'name'>): string {
  return `r-${digest(name).slice(0, 12)}`;
}

export function firstOf<Item>(items: Item[], max: number): { shown: Item[]; rest: Item[] } {
  return { shown: items.slice(0, max), rest: items.slice(max) };
}

/** Links to the first few repositories, and the names of the rest, for names.hbs. */
export function namesOf(repositories: RepositoryReport[]) {
  const { shown, rest } = firstOf(repositories, MAX_NAMES);
  return {
    shown: shown.map((repository) => ({ name: repository.name, anchor: anchorOf(repository) })),
    more: rest.length,
    rest: rest.map(({ name }) => name).join(', '),
  };
}

/** For contact.hbs. */
export function contactOf(text: string | undefined) {
  return text && { text, address: /\s/.test(text) ? undefined : webAddress(text) };
}

/** A waived finding counts as neither an error nor a warning. */
export function countOf(severity: Severity, findings: Finding[]): number {
  return findings.filter((finding) => finding.severity === severity && !finding.waiver).length;
}

export function statusOf(status: RepositoryReport['status']) {
  return { key: status, label: STATUS_WORDS[status] };
}
