import { hookNames } from '../../hook-source/names.ts';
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
  const named = withDistinctNames(evidence);
  const diagnostics = applyRules(named, policy);
  return {
    guards: evidence.guards.map((guard) => guardReport(guard, evidence)),
    hooks: named.hooks.map((hook) => hookReport(hook, diagnostics, evidence.files)),
    // Fingerprints keep to the plain names, which hold no line number.
    findings: findingsOf(diagnostics, evidence),
    delay: evidence.stats.runs > 0 ? totalDelay(evidence.hooks) : undefined,
  };
}

function withDistinctNames(evidence: Evidence): Evidence {
  const names = hookNames(evidence.hooks);
  const hooks = evidence.hooks.map((each) => ({
    ...each,
    source: { ...each.source, name: names.get(each.hook.id) ?? each.source.name },
  }));
  return { ...evidence, hooks };
}
