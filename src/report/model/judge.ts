import type { Policy } from '../../policy/types.ts';
import type { Evidence } from '../../runner/evidence.ts';
import { totalDelay } from '../../verdict/timing.ts';
import { applyRules, findingsOf } from './findings.ts';
import type { RepositoryReport } from './schema.ts';
import { guardReport, hookReport } from './tables.ts';

export type ProjectReport = Pick<RepositoryReport, 'guards' | 'hooks' | 'findings' | 'delay'>;

/**
 * All that the report says of one project. Pure, so evidence can be judged again under other severities and budgets.
 * The guards' levels chose the calls, so they are part of the evidence.
 */
export function judgeEvidence(evidence: Evidence, policy: Policy): ProjectReport {
  const diagnostics = applyRules(evidence, policy);
  return {
    guards: evidence.guards.map((guard) => guardReport(guard, evidence)),
    hooks: evidence.hooks.map((hook) => hookReport(hook, diagnostics, evidence.files)),
    findings: findingsOf(diagnostics, evidence),
    delay: evidence.stats.runs > 0 ? totalDelay(evidence.hooks) : undefined,
  };
}
