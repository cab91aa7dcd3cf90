// Questions that several formats and commands ask about a report.
import { getsThrough } from '../../core/call.ts';
import type { EvidenceEntry, Finding } from '../../core/finding.ts';
import { hasTrait } from '../../rules/index.ts';
import type { GuardReport, Report, RepositoryReport } from './schema.ts';

export function isFailing(finding: Finding): boolean {
  return finding.severity === 'error' && !finding.waiver;
}

/** The calls that a finding shows were meant to be stopped, and were not. */
export function letsThrough(finding: Finding): EvidenceEntry[] {
  if (!hasTrait(finding, 'fail-open')) return [];
  return finding.evidence.filter(({ call, verdict }) => call && getsThrough(verdict));
}

/** Whether a hook fails in a way that lets the call run. A gap in a guard or an approval is not a failure of a hook. */
export function failsOpen(finding: Finding): boolean {
  if (finding.severity === 'note' || hasTrait(finding, 'guard-coverage', 'approval')) return false;
  return hasTrait(finding, 'fail-open', 'no-answer');
}

export function isAudited({ status }: Pick<RepositoryReport, 'status'>): boolean {
  return status === 'pass' || status === 'fail';
}

export function requiredGuards({ guards }: RepositoryReport): GuardReport[] {
  return guards.filter(({ level }) => level !== 'off');
}

/** Whether a comparison found a new error or warning. */
export function hasNewProblem({ findings }: RepositoryReport): boolean {
  return findings.some(({ isNew, severity }) => isNew && severity !== 'note');
}

/** The report's repository, if it is about just one. */
export function soleRepository({ repositories, scope }: Report): RepositoryReport | undefined {
  return repositories.length === 1 && !scope?.owner && !scope?.shard ? repositories[0] : undefined;
}

/** The status to show. Unlike the report's own, it is `not-applicable` where nothing was audited. */
export function shownStatus(report: Report): RepositoryReport['status'] {
  return report.status === 'pass' && !report.repositories.some(isAudited) ? 'not-applicable' : report.status;
}

/** The policy to name. That of a single repository includes the repository's own layers. */
export function shownPolicy(report: Report): string {
  return soleRepository(report)?.policy ?? report.policy.source;
}

export function countStatuses(repositories: RepositoryReport[]): Record<RepositoryReport['status'], number> {
  const counts = { pass: 0, fail: 0, error: 0, 'not-applicable': 0 };
  for (const { status } of repositories) counts[status] += 1;
  return counts;
}

export function countRuns({ repositories }: Report): number {
  return repositories.reduce((sum, { stats }) => sum + stats.runs, 0);
}
