import { bySeverity, type Finding } from '../../core/finding.ts';
import { RULE_IDS } from '../../rules/index.ts';
import { byName } from './by-name.ts';
import { isFailing } from './queries.ts';
import type { RepositoryReport } from './schema.ts';

/** Waived findings come last and new ones first. The rest is by severity, and then with causes before effects. */
export function byImportance(a: Finding, b: Finding): number {
  return (
    Number(Boolean(a.waiver)) - Number(Boolean(b.waiver)) ||
    Number(Boolean(b.isNew)) - Number(Boolean(a.isNew)) ||
    bySeverity(a, b) ||
    RULE_IDS.indexOf(a.rule) - RULE_IDS.indexOf(b.rule)
  );
}

const STATUSES: RepositoryReport['status'][] = ['error', 'fail', 'pass', 'not-applicable'];

/** Repositories that need attention first. */
export function byUrgency(a: RepositoryReport, b: RepositoryReport): number {
  const hasNewError = ({ findings }: RepositoryReport): number =>
    Number(findings.some((finding) => finding.isNew && isFailing(finding)));
  return (
    STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status) ||
    hasNewError(b) - hasNewError(a) ||
    b.findings.filter(isFailing).length - a.findings.filter(isFailing).length ||
    byName(a, b)
  );
}
