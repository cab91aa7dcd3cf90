import { figure, plainPhrase } from '../../../core/text/phrase.ts';
import { clip } from '../../../core/text/plain.ts';
import { RULE_IDS } from '../../../rules/index.ts';
import type { Cause } from '../../model/causes.ts';
import { failsOpen, hasNewProblem, isFailing, requiredGuards } from '../../model/queries.ts';
import type { GuardReport, RepositoryReport } from '../../model/schema.ts';
import { countFindings, describeCause, describeStatus } from '../summary.ts';
import { GUARD_MARKS, STATUS_WORDS } from '../wording.ts';
import { PAGE_SIZE } from './browser/page-size.ts';
import { anchorOf, statusOf } from './names.ts';
import { unverifiedIn } from './risks.ts';

interface Filter {
  tag: string;
  label: string;
  test(repository: RepositoryReport): boolean;
}

const STATUS_FILTERS: Filter[] = Object.entries(STATUS_WORDS).map(([tag, label]) => ({
  tag,
  label,
  test: ({ status }) => status === tag,
}));

function guardFilters(ids: string[]): Filter[] {
  return ids.map((id, index) => ({
    tag: `open-${index + 1}`,
    label: `${id} not held`,
    test: ({ guards }) => guards.some((guard) => guard.id === id && guard.status !== 'held'),
  }));
}

function findingFilters(causes: Cause[]): Filter[] {
  return [
    { tag: 'new', label: 'New', test: ({ findings }) => findings.some(({ isNew }) => isNew) },
    { tag: 'fixed', label: 'Fixed', test: ({ change }) => Boolean(change?.mended.length) },
    { tag: 'fail-open', label: 'Fail-open', test: ({ findings }) => findings.some(failsOpen) },
    { tag: 'unverified', label: 'Unverified', test: (repository) => unverifiedIn(repository).length > 0 },
    { tag: 'waiver', label: 'Has a waiver', test: ({ waivers }) => waivers.length > 0 },
    ...causes.map((cause, index): Filter => {
      const members = new Set(cause.repositories);
      const label = `Cause ${index + 1}: ${clip(plainPhrase(describeCause(cause)).replaceAll('`', ''), 40)}`;
      return { tag: `cause-${index + 1}`, label, test: (repository) => members.has(repository) };
    }),
    ...RULE_IDS.map(
      (rule): Filter => ({
        tag: `rule-${rule}`,
        label: rule,
        test: ({ findings }) => findings.some((finding) => finding.rule === rule),
      }),
    ),
  ];
}

function heatCell(guard: GuardReport | undefined) {
  if (!guard) return { text: '–', classes: 'off', rank: 2 };
  const { level, status, core, spellings } = guard;
  const tallies = level === 'strict' ? [core, spellings] : [core];
  const stopped = tallies.reduce((sum, tally) => sum + tally.stopped, 0);
  const total = tallies.reduce((sum, tally) => sum + tally.total, 0);
  return {
    text: `${GUARD_MARKS[status]} ${stopped}/${total}`,
    classes: level === 'off' ? `${status} off` : status,
    rank: Number((stopped / (total || 1)).toFixed(3)),
  };
}

export function heatMapView(repositories: RepositoryReport[], causes: Cause[], isSole: boolean) {
  const guards = repositories.flatMap((repository) => repository.guards);
  const required = new Set(repositories.flatMap(requiredGuards).map(({ id }) => id));
  const ids = [...new Set([...required, ...guards.map(({ id }) => id)])];
  const menus = [
    { id: 'status-filter', label: 'Status', any: 'Any status', filters: STATUS_FILTERS },
    { id: 'guard-filter', label: 'Guard', any: 'Any guard', filters: guardFilters(ids) },
    { id: 'finding-filter', label: 'Finding', any: 'Any finding', filters: findingFilters(causes) },
  ];
  const filters = menus.flatMap((menu) => menu.filters);
  const counts = new Map<string, number>();

  const rows = repositories.map((repository, index) => {
    const { name, status, reason = '', findings, hooks } = repository;
    const tags = filters.filter(({ test }) => test(repository)).map(({ tag }) => tag);
    for (const tag of tags) counts.set(tag, (counts.get(tag) ?? 0) + 1);
    const cells = ids.map((id) => heatCell(repository.guards.find((guard) => guard.id === id)));
    const words = [
      name,
      reason,
      ...hooks.map((hook) => hook.name),
      ...findings.flatMap(({ rule, file, message }) => [rule, file, message]),
    ];
    const weight = findings.filter(isFailing).length * 1000 + findings.length;
    return {
      name,
      anchor: anchorOf(repository),
      status: statusOf(status),
      summary: describeStatus(repository),
      cells: reason || repository.guards.length + findings.length === 0 ? [] : cells,
      count: countFindings(findings.some(isFailing) ? findings.filter(isFailing) : findings),
      isNew: hasNewProblem(repository),
      isLater: index >= PAGE_SIZE,
      tags: tags.join(' '),
      words: [...new Set(words.join(' ').replaceAll('`', '').toLowerCase().split(/\s+/))].join(' '),
      // One for each column after the name, with the worst lowest.
      ranks: [index, ...cells.map(({ rank }) => rank), -weight].join(' '),
      repository,
    };
  });

  return {
    title: isSole ? 'Guards and findings' : 'Repositories by guard',
    isSole,
    filters: menus.map((menu) => ({
      ...menu,
      options: menu.filters.flatMap(({ tag, label }) => {
        const count = counts.get(tag);
        return count ? { tag, label: `${label} (${figure(count)})` } : [];
      }),
    })),
    columns: [
      { title: 'Repository', kind: 'name' },
      { title: 'Status', kind: 'state' },
      ...ids.map((id) => ({ title: id, kind: 'guard', isOptional: !required.has(id) })),
      { title: 'Findings', kind: 'count' },
    ],
    rest: ids.length + 1,
    key: Object.entries(GUARD_MARKS).map(([status, mark]) => ({ status, mark })),
    rows,
  };
}
