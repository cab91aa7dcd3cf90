import type { Finding, Waiver } from '../../core/finding.ts';
import { fitsPattern } from '../../core/text/patterns.ts';
import type { Policy } from '../../policy/types.ts';
import { RULE_IDS } from '../../rules/index.ts';
import type { RepositoryReport } from './schema.ts';

/** Applies the waivers in force on `today` (YYYY-MM-DD, UTC) and decides pass or fail. Can be applied again later. */
export function enforce(repository: RepositoryReport, policy: Policy, today: string): RepositoryReport {
  if (repository.status === 'error' || repository.status === 'not-applicable') return repository;

  const hasExpired = (waiver: Waiver): boolean => waiver.expires < today.slice(0, 'YYYY-MM-DD'.length);
  const inForce = policy.waivers.filter((waiver) => !hasExpired(waiver));
  const findings = repository.findings.map(({ waiver: _earlier, ...finding }): Finding => {
    const waiver = inForce.find((each) => excuses(each, finding));
    return waiver ? { ...finding, waiver } : finding;
  });
  const waivers = policy.waivers.map((waiver): RepositoryReport['waivers'][number] => {
    if (hasExpired(waiver)) return { ...waiver, state: 'expired' };
    return { ...waiver, state: findings.some((finding) => excuses(waiver, finding)) ? 'active' : 'unused' };
  });

  // An error is old only when a comparison says so. With nothing to compare with, every error fails.
  const sparesOld = policy.failOn === 'new' || repository.change?.policyOnly === true;
  const fails = ({ severity, waiver, isNew }: Finding): boolean =>
    severity === 'error' && !waiver && !(sparesOld && isNew === false);
  const policyNotices = policy.notices.length > 0 ? policy.notices : undefined;
  const off = RULE_IDS.filter((rule) => policy.severities[rule] === 'off');
  const status = findings.some(fails) ? 'fail' : 'pass';
  return { ...repository, findings, waivers, policyNotices, rulesOff: off.length > 0 ? off : undefined, status };
}

function excuses({ rule, guard, file }: Waiver, finding: Finding): boolean {
  return (
    rule === finding.rule &&
    (guard === undefined || guard === finding.guard) &&
    (file === undefined || fitsPattern(finding.file, file))
  );
}
