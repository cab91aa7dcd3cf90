// The menus above the table of repositories.

import { groupBy } from '../../../core/collections.ts';
import { figure } from '../../../core/text/phrase.ts';
import { oneLine } from '../../../core/text/plain.ts';
import { type Action, INIT } from '../../model/actions.ts';
import { byName } from '../../model/by-name.ts';
import { failsOpen, isFailing, requiredGuards } from '../../model/queries.ts';
import type { RepositoryReport } from '../../model/schema.ts';
import { STATUS_WORDS } from '../wording.ts';
import { FACETS, type Facet, type RowData } from './browser/page-data.ts';
import { unverifiedIn } from './risks.ts';

/** One item of a menu. Its value goes into the address, so it means the same in every report. */
interface Choice {
  value: string;
  label: string;
  /** Its place in the menu. Choices of one rank are in the order of their labels. */
  rank?: number;
}

export type Choices = Record<Facet, Choice[]>;

const MENU_TITLES: Record<Facet, string> = {
  status: 'Status',
  guard: 'Guard',
  finding: 'Finding',
  team: 'Team',
  topic: 'Topic',
};

const KINDS: [value: string, label: string, test: (repository: RepositoryReport) => unknown][] = [
  ['errors', 'Has errors', ({ findings }) => findings.some(isFailing)],
  ['warnings', 'Has warnings', ({ findings }) => findings.some((each) => each.severity === 'warning' && !each.waiver)],
  ['status-changed', 'Status changed', ({ statusChange }) => statusChange],
  ['new', 'New', ({ findings }) => findings.some(({ isNew }) => isNew)],
  ['fixed', 'Fixed', ({ change }) => change?.mended.length],
  ['fail-open', 'Fail-open', ({ findings }) => findings.some(failsOpen)],
  ['unverified', 'Unverified', (repository) => unverifiedIn(repository).length],
  ['waiver', 'Has a waiver', ({ waivers }) => waivers.length],
  ['baseline', 'Rests on the baseline', ({ restsOnBaseline }) => restsOnBaseline],
];

export function filterOfAction({ name }: Action): string {
  return `action:${name}`;
}

function findingChoices(repository: RepositoryReport, actions: Action[]): Choice[] {
  const labelOf = ({ name, typical, isError }: Action): string =>
    name === INIT ? 'Run hookproof init' : `Fix ${typical.rule}${isError ? '' : ' warnings'}`;
  const rules = new Set(repository.findings.map(({ rule }) => rule));
  return [
    ...KINDS.flatMap(([value, label, test], rank) => (test(repository) ? { value, label, rank } : [])),
    ...actions
      .filter(({ repositories }) => repositories.includes(repository))
      .map((action) => ({ value: filterOfAction(action), label: labelOf(action), rank: KINDS.length })),
    ...[...rules].map((rule) => ({ value: `rule:${rule}`, label: rule, rank: KINDS.length + 1 })),
  ];
}

/** The choices that show this repository. */
export function choicesOf(repository: RepositoryReport, actions: Action[]): Choices {
  const { status, guards, owners = [], topics = [] } = repository;
  const named = (text: string): Choice => ({ value: oneLine(text), label: oneLine(text) });
  const required = requiredGuards(repository);
  return {
    status: [{ value: status, label: STATUS_WORDS[status] }],
    guard: guards
      .filter((guard) => guard.status !== 'held')
      .map((guard) => ({ ...named(guard.id), label: `${guard.id} not held`, rank: Number(!required.includes(guard)) })),
    finding: findingChoices(repository, actions),
    team: [...new Set(owners)].map(named),
    topic: [...new Set(topics)].map(named),
  };
}

export function facetsOf(choices: Choices): RowData['facets'] {
  return Object.fromEntries(
    FACETS.map((facet) => [facet, choices[facet].map(({ value }) => value)]),
  ) as RowData['facets'];
}

/** The menus that have something to choose, each item with the number of its repositories. */
export function menusOf(all: Choices[]) {
  return FACETS.map((facet) => ({
    name: facet,
    title: MENU_TITLES[facet],
    options: groupBy(
      all.flatMap((choices) => choices[facet]),
      ({ value }) => value,
    )
      .map(([{ value, label, rank = 0 }, ...others]) => ({
        value,
        name: label,
        rank,
        count: figure(others.length + 1),
      }))
      .sort((a, b) => a.rank - b.rank || byName(a, b)),
  })).filter(({ options }) => options.length > 0);
}
