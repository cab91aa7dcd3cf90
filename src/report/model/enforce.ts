import type { Finding, Waiver } from '../../core/finding.ts';
import { fitsPattern } from '../../core/text/patterns.ts';
import type { Policy } from '../../policy/types.ts';
import { RULE_IDS } from '../../rules/index.ts';
import { isFailing } from './queries.ts';
import type { RepositoryReport } from './schema.ts';

/** Applies the waivers in force on `today` (YYYY-MM-DD, UTC) and decides pass or fail. Can be applied again later. */
export function enforce(repository: RepositoryReport, policy: Policy, today: string): RepositoryReport {
  if (repository.status === 'error' || repository.status === 'not-applicable') return repository;

  const findings = repository.findings.map(({ waiver: _earlier, ...finding }): Finding => {
    const waiver = waiverFor(finding, policy, today);
    return waiver ? { ...finding, waiver } : finding;
  });
  const waivers = waiversIn(policy).map((waiver): RepositoryReport['waivers'][number] => {
    if (hasExpired(waiver, today)) return { ...waiver, state: 'expired' };
    return { ...waiver, state: findings.some((finding) => excuses(waiver, finding)) ? 'active' : 'unused' };
  });

  // An error is old only when a comparison says so. With nothing to compare with, every error fails.
  const sparesOld = policy.failOn === 'new' || repository.change?.policyOnly === true;
  const fails = (finding: Finding): boolean => isFailing(finding) && !(sparesOld && finding.isNew === false);
  const policyNotices = policy.notices.length > 0 ? policy.notices : undefined;
  const off = RULE_IDS.filter((rule) => policy.severities[rule] === 'off');
  const status = findings.some(fails) ? 'fail' : 'pass';
  const rulesOff = off.length > 0 ? off : undefined;
  return { ...repository, findings, waivers, policyNotices, rulesOff, contact: policy.contact, status };
}

export function waiverFor(finding: Finding, policy: Policy, today: string): Waiver | undefined {
  return waiversIn(policy).find((waiver) => !hasExpired(waiver, today) && excuses(waiver, finding));
}

/** As the report holds them. */
function waiversIn({ waivers }: Policy): Waiver[] {
  return waivers.map(({ location: _, ...waiver }) => waiver);
}

export function hasExpired({ expires }: Waiver, today: string): boolean {
  return expires < today.slice(0, 'YYYY-MM-DD'.length);
}

export function excuses({ rule, guard, file }: Waiver, finding: Finding): boolean {
  return (
    rule === finding.rule &&
    (guard === undefined || guard === finding.guard) &&
    (file === undefined || fitsPattern(finding.file, file))
  );
}
