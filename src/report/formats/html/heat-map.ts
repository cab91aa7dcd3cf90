import { figure } from '../../../core/text/phrase.ts';
import { oneLine } from '../../../core/text/plain.ts';
import type { Action } from '../../model/actions.ts';
import { hasNewProblem, isAudited, requiredGuards } from '../../model/queries.ts';
import type { GuardReport, RepositoryReport } from '../../model/schema.ts';
import { describeStatus } from '../summary.ts';
import { GUARD_MARKS } from '../wording.ts';
import { PAGE_SIZE, type PageData } from './browser/page-data.ts';
import { choicesOf, facetsOf, menusOf } from './filters.ts';
import { anchorOf, countOf, statusOf } from './names.ts';
import { SearchIndex } from './search-index.ts';

const columnOf = (id: string): string => `guard:${oneLine(id)}`;

function heatCell(id: string, { guards, restsOnBaseline }: RepositoryReport) {
  const guard: GuardReport | undefined = guards.find((each) => each.id === id);
  const common = { id, restsOnBaseline: restsOnBaseline?.includes(id) };
  if (!guard) return { ...common, text: '–', classes: 'off', rank: 2 };
  const { level, status, core, spellings } = guard;
  const tallies = level === 'strict' ? [core, spellings] : [core];
  const stopped = tallies.reduce((sum, tally) => sum + tally.stopped, 0);
  const total = tallies.reduce((sum, tally) => sum + tally.total, 0);
  return {
    ...common,
    text: `${GUARD_MARKS[status]} ${stopped}/${total}`,
    classes: level === 'off' ? `${status} off` : status,
    rank: Number((stopped / (total || 1)).toFixed(3)),
  };
}

function rowOf(repository: RepositoryReport, index: number, guards: string[]) {
  const { name, status, findings } = repository;
  const cells = guards.map((id) => heatCell(id, repository));
  const [errors, warnings] = [countOf('error', findings), countOf('warning', findings)];
  return {
    name,
    anchor: anchorOf(repository),
    status: statusOf(status),
    summary: describeStatus(repository),
    isAudited: isAudited(repository) && !repository.reason,
    cells,
    counts: [
      { label: 'errors', tone: errors ? 'error' : 'none', text: figure(errors) },
      { label: 'warnings', tone: warnings ? 'warning' : 'none', text: figure(warnings) },
    ],
    isNew: hasNewProblem(repository),
    isWaived: findings.some(({ waiver }) => waiver),
    isLater: index >= PAGE_SIZE,
    ranks: {
      status: index,
      ...Object.fromEntries(cells.map(({ id, rank }) => [columnOf(id), rank])),
      errors: -errors,
      warnings: -warnings,
    },
    repository,
  };
}

/** JSON in which nothing can end the element that holds it. */
function embedded(data: PageData): string {
  return JSON.stringify(data).replaceAll('<', '\\u003c');
}

export function heatMapView(repositories: RepositoryReport[], actions: Action[], isSole: boolean) {
  const required = new Set(repositories.flatMap(requiredGuards).map(({ id }) => id));
  const ids = [...new Set([...required, ...repositories.flatMap(({ guards }) => guards.map(({ id }) => id))])];
  const rows = repositories.map((repository, index) => ({
    ...rowOf(repository, index, ids),
    choices: choicesOf(repository, actions),
  }));
  const menus = menusOf(rows.map(({ choices }) => choices));
  const index = new SearchIndex();
  const rowData = rows.map(({ name, choices, ranks, repository }) => ({
    name: oneLine(name),
    facets: facetsOf(choices),
    ranks,
    ...index.add(repository),
  }));

  const column = (key: string, title: string, kind: string, isOptional = false) => ({ key, title, kind, isOptional });
  return {
    title: isSole ? 'Guards and findings' : 'Repositories',
    isSole,
    isEmpty: rows.length === 0,
    menus,
    groupings: menus.filter(({ name }) => name === 'team' || name === 'topic'),
    columns: [
      column('name', 'Repository', 'name'),
      column('status', 'Status', 'state'),
      ...ids.map((id) => column(columnOf(id), id, 'guard', !required.has(id))),
      column('errors', 'Errors', 'count'),
      column('warnings', 'Warnings', 'count'),
    ],
    rest: ids.length + 2,
    key: Object.entries(GUARD_MARKS).map(([status, mark]) => ({ status, mark })),
    hasBaseline: repositories.some(({ restsOnBaseline }) => restsOnBaseline),
    rows,
    data: embedded({ ...index.data, rows: rowData }),
  };
}
