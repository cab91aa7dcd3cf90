import { counted, figure, phraseOf } from '../../../core/text/phrase.ts';
import type { Cause } from '../../model/causes.ts';
import { countStatuses, hasNewProblem, isFailing, requiredGuards } from '../../model/queries.ts';
import type { GuardReport, RepositoryReport } from '../../model/schema.ts';
import { countChanges, describeAgainst, describeCause, describeChange, describeFixed } from '../summary.ts';
import { GUARD_MARKS } from '../wording.ts';
import { firstOf, namesOf } from './names.ts';

const MAX_CHANGES = 12;

function figuresOf(repositories: RepositoryReport[], sole: RepositoryReport | undefined) {
  const tile = (value: number, label: string, tone = '') => ({ value: figure(value), label, tone: value ? tone : '' });
  if (sole) {
    const unwaived = sole.findings.filter(({ waiver }) => !waiver);
    return [
      tile(unwaived.filter(isFailing).length, 'errors', 'missing'),
      tile(unwaived.filter(({ severity }) => severity === 'warning').length, 'warnings', 'partial'),
      tile(sole.findings.length - unwaived.length, 'waived'),
      tile(sole.hooks.length, 'hooks'),
    ];
  }
  const counts = countStatuses(repositories);
  return [
    tile(counts.fail, 'fail the policy', 'missing'),
    tile(counts.pass, 'pass', 'held'),
    tile(counts.error, 'could not be audited', 'unverified'),
    tile(counts['not-applicable'], 'not applicable'),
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

function changesOf(repositories: RepositoryReport[]) {
  const compared = repositories.flatMap((repository) =>
    repository.change ? { repository, ...repository.change } : [],
  );
  if (!compared[0]) return undefined;
  const entries = [
    ...compared
      .filter(({ repository }) => hasNewProblem(repository))
      .map((change) => ({ ...change, kind: 'new', summary: [...describeChange(change.repository, change), '.'] })),
    ...compared.flatMap((change) =>
      change.loosens.map((text) => ({ ...change, kind: 'loosened', summary: phraseOf(text) })),
    ),
    ...compared.flatMap((change) =>
      change.mended.map((gone) => ({ ...change, kind: 'fixed', summary: describeFixed(gone) })),
    ),
  ];
  const { shown, more } = firstOf(entries, MAX_CHANGES);
  return {
    against: describeAgainst(compared[0]),
    counts: countChanges(repositories),
    shown: shown.map(({ kind, summary, repository }) => ({
      kind,
      summary,
      isAside: kind !== 'new',
      names: namesOf([repository]),
    })),
    more,
  };
}

export function overviewView(repositories: RepositoryReport[], causes: Cause[], sole: RepositoryReport | undefined) {
  const maxCount = causes[0]?.repositories.length ?? 1;
  return {
    figures: figuresOf(repositories, sole),
    exposure: exposureOf(repositories),
    changes: changesOf(repositories),
    causes: causes.map((cause, index) => ({
      summary: describeCause(cause),
      fix: phraseOf(cause.typical.repair),
      severity: cause.isError ? 'error' : 'warning',
      tag: `cause-${index + 1}`,
      count: counted(cause.repositories.length, 'repository', 'repositories'),
      share: (100 * cause.repositories.length) / maxCount,
      wouldPass: cause.wouldPass ? figure(cause.wouldPass) : '–',
    })),
  };
}
