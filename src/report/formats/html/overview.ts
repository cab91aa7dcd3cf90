import { counted, figure } from '../../../core/text/phrase.ts';
import type { Action } from '../../model/actions.ts';
import { countStatuses, requiredGuards } from '../../model/queries.ts';
import type { GuardReport, RepositoryReport } from '../../model/schema.ts';
import { describeAction } from '../summary.ts';
import { GUARD_MARKS } from '../wording.ts';
import { hashOf, type View } from './browser/view.ts';
import { filterOfAction } from './filters.ts';
import { countOf } from './names.ts';

function tile(value: number, label: string, tone = '', view?: Partial<View>) {
  return { value: figure(value), label, tone: value ? tone : '', address: value > 0 && view && hashOf(view) };
}

function figuresOf(repositories: RepositoryReport[], sole: RepositoryReport | undefined) {
  const findings = repositories.flatMap((repository) => repository.findings);
  const problems = [
    tile(countOf('error', findings), 'errors', 'missing', sole ? undefined : { finding: 'errors' }),
    tile(countOf('warning', findings), 'warnings', 'partial', sole ? undefined : { finding: 'warnings' }),
    tile(findings.filter(({ waiver }) => waiver).length, 'waived', '', sole ? undefined : { finding: 'waiver' }),
  ];
  if (sole) return problems;
  const counts = countStatuses(repositories);
  return [
    tile(counts.fail, 'fail the policy', 'missing', { status: 'fail' }),
    tile(counts.pass, 'pass', 'held', { status: 'pass' }),
    tile(counts.error, 'not audited', 'unverified', { status: 'error' }),
    ...problems,
  ];
}

/** For each required guard, its statuses across the repositories that require it. */
function exposureOf(repositories: RepositoryReport[]) {
  const required = repositories.flatMap(requiredGuards);
  return [...new Set(required.map(({ id }) => id))].map((id) => {
    const guards = required.filter((guard) => guard.id === id);
    const having = (status: string): number => guards.filter((guard) => guard.status === status).length;
    let left = 0;
    const parts = (Object.keys(GUARD_MARKS) as GuardReport['status'][]).filter(having).map((status) => {
      const width = (100 * having(status)) / guards.length;
      left += width;
      return { status, mark: GUARD_MARKS[status], count: figure(having(status)), x: left - width, width };
    });
    return {
      id,
      summary: `held in ${figure(having('held'))} of ${figure(guards.length)} audited`,
      detail: parts.map(({ count, status }) => `${count} ${status}`).join(', '),
      parts,
    };
  });
}

export function overviewView(repositories: RepositoryReport[], sole: RepositoryReport | undefined) {
  const onBaseline = repositories.filter(({ restsOnBaseline }) => restsOnBaseline);
  return {
    figures: figuresOf(repositories, sole),
    exposure: exposureOf(repositories),
    onBaseline: onBaseline.length > 0 && {
      count: counted(onBaseline.length, 'repository', 'repositories'),
      passing: figure(countStatuses(onBaseline).pass),
      address: hashOf({ finding: 'baseline' }),
    },
  };
}

export function actionsView(actions: Action[], repositories: RepositoryReport[]) {
  const { fail, pass } = countStatuses(repositories);
  return actions.map((action) => {
    const { findings, isError, wouldPass, wouldPassInAll } = action;
    const severity = isError ? 'error' : 'warning';
    return {
      ...describeAction(action),
      severity,
      findings: counted(findings.length, severity),
      address: hashOf({ finding: filterOfAction(action) }),
      count: counted(action.repositories.length, 'repository', 'repositories'),
      share: (100 * action.repositories.length) / (fail + pass),
      wouldPass: isError ? figure(wouldPass) : '–',
      wouldPassInAll: isError ? `${figure(wouldPassInAll)} of ${figure(fail)}` : '–',
    };
  });
}
