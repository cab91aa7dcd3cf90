import { figure, listed, phraseOf } from '../../../core/text/phrase.ts';
import { type Action, rankedActions } from '../../model/actions.ts';
import { byUrgency } from '../../model/order.ts';
import { hasNewProblem, requiredGuards } from '../../model/queries.ts';
import type { Report, RepositoryReport } from '../../model/schema.ts';
import { waiversOf } from '../../model/waivers.ts';
import {
  countFindings,
  describeAction,
  describeChange,
  describeFixed,
  describeStatusChanges,
  type StatusChange,
} from '../summary.ts';
import { describeWaiver, GUARD_MARKS, STATUS_ICONS, STATUS_WORDS } from '../wording.ts';
import { code, inline, link, row } from './escape.ts';
import type { Body, Piece } from './fit.ts';
import template from './organisation.md.hbs';

const MAX_ACTIONS = 8;

function named({ name, url }: StatusChange['repository']): string {
  return link(code(name), url);
}

function repositoryRow(repository: RepositoryReport): Piece {
  const { status, findings, reason } = repository;
  const required = requiredGuards(repository);
  const open = required.filter((guard) => guard.status !== 'held');
  const states = open.map((guard) => `${GUARD_MARKS[guard.status]} ${code(guard.id)} ${guard.status}`);
  const text = row([
    named(repository),
    `${STATUS_ICONS[status]} ${STATUS_WORDS[status]}`,
    states.join(', ') || (required.length > 0 ? 'all held' : '–'),
    reason ? inline([reason]) : countFindings(findings),
  ]);
  return { section: 'repositories', text };
}

function actionRow(action: Action): Piece {
  const { repositories, isError, wouldPass, wouldPassInAll } = action;
  const { title, detail } = describeAction(action);
  const text = row([
    inline([...title, ' ', ...detail]),
    isError ? 'errors' : 'warnings',
    figure(repositories.length),
    ...[wouldPass, wouldPassInAll].map((count) => (isError ? figure(count) : '–')),
  ]);
  return { section: 'actions', text };
}

function statusItem({ repository, summary }: StatusChange): Piece {
  return { section: 'statuses', text: `${named(repository)} ${inline(summary)}` };
}

function worseItems(repository: RepositoryReport): Piece[] {
  const { change, statusChange } = repository;
  // The change of status says it already.
  if (!change || statusChange?.from === 'pass') return [];
  if (!hasNewProblem(repository) && change.loosens.length === 0) return [];
  return [{ section: 'worse', text: `${named(repository)} ${inline(describeChange(repository, change))}.` }];
}

function fixedItems(repository: RepositoryReport): Piece[] {
  return (repository.change?.mended ?? []).map((finding) => ({
    section: 'fixed',
    text: `${named(repository)}: ${inline(describeFixed(finding))}`,
  }));
}

export function organisationBody(report: Report): Body {
  const ordered = report.repositories.toSorted(byUrgency);
  const rows = (...statuses: RepositoryReport['status'][]): Piece[] =>
    ordered.filter(({ status }) => statuses.includes(status)).map(repositoryRow);
  const waivers = waiversOf(report).map(({ waiver, repositories }): Piece => {
    const names = listed(repositories.map(({ name }) => [{ code: name }]));
    return { section: 'waivers', text: inline(['In ', ...names, ', ', ...describeWaiver(waiver)]) };
  });
  const statusChanges = describeStatusChanges(report);
  return {
    tiers: [
      rankedActions(ordered, MAX_ACTIONS).map(actionRow),
      (report.previous?.differences ?? []).map((text) => ({ section: 'differences', text: inline(phraseOf(text)) })),
      statusChanges.filter(({ kind }) => kind === 'worse').map(statusItem),
      ordered.flatMap(worseItems),
      statusChanges.filter(({ kind }) => kind !== 'worse').map(statusItem),
      waivers,
      rows('error', 'fail'),
      ordered.flatMap(fixedItems),
      rows('pass'),
    ],
    render: template,
  };
}
