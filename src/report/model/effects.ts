// Traces a guard's open calls to the broken hook or permission rule that lets them through.

import { isSameCall } from '../../catalogue/calls.ts';
import type { EvidenceEntry, Finding } from '../../core/finding.ts';
import { listed, plainPhrase } from '../../core/text/phrase.ts';
import { hasTrait } from '../../rules/index.ts';
import type { OpenedCalls, RuleDiagnostic } from '../../rules/rule.ts';
import { openedBy } from '../../rules/shared/opened-calls.ts';
import type { Evidence } from '../../runner/evidence.ts';
import { evidenceFor } from '../../verdict/results.ts';

interface Suspect {
  finding: Finding;
  opens: OpenedCalls[];
}

/** Goes by the rule's own severity: a policy that raises a warning does not make it cost a guard. */
export function openedCallsOf(diagnostic: RuleDiagnostic, evidence: Evidence): OpenedCalls | undefined {
  if (diagnostic.severity !== 'error' || !hasTrait(diagnostic, 'disarms')) return undefined;
  return diagnostic.opens ?? openedBy([evidenceFor(diagnostic.hook, evidence.hooks) ?? []].flat(), evidence);
}

/** The findings, in which each call of a guard names its cause, and a guard's fix allows for that. */
export function withEffectsTraced(all: Suspect[]): Finding[] {
  const suspects = all.filter(({ opens }) => opens.length > 0);
  return all.map(({ finding }) => {
    if (!finding.guard || !hasTrait(finding, 'guard-coverage')) return finding;
    const evidence = finding.evidence.map((entry) => ({ ...entry, cause: causeOf(entry, suspects) }));
    return { ...finding, evidence, repair: fixGiven(evidence, suspects, finding.repair) };
  });
}

function causeOf({ call, condition }: EvidenceEntry, suspects: Suspect[]): EvidenceEntry['cause'] {
  if (condition) return undefined;
  const blamed = (certainty: keyof OpenedCalls): Suspect | undefined =>
    suspects.find(({ opens }) => opens.some((calls) => calls[certainty].some((each) => isSameCall(each.call, call))));
  const culprit = blamed('proven');
  const fingerprint = (culprit ?? blamed('possible'))?.finding.fingerprint;
  return fingerprint === undefined ? undefined : { fingerprint, proven: culprit !== undefined };
}

/** A new hook or deny rule is the cure only if a call is left that no broken one explains. */
function fixGiven(evidence: EvidenceEntry[], suspects: Suspect[], ownFix: string): string {
  const causes = evidence.flatMap(({ cause }) => cause ?? []);
  const proven = causes.filter((cause) => cause.proven);
  const named = (blamed: typeof causes): string => {
    const culprits = suspects.filter(({ finding }) => blamed.some((each) => each.fingerprint === finding.fingerprint));
    return plainPhrase(listed([...new Set(culprits.map(({ finding }) => finding.rule))].map((code) => [{ code }])));
  };
  if (causes.length === 0 || causes.length < evidence.length) {
    const left = `${evidence.length - causes.length} of these ${evidence.length} calls`;
    return proven.length > 0 ? `Fixing ${named(proven)} still lets ${left} through. ${ownFix}` : ownFix;
  }
  return proven.length === causes.length
    ? `Fix ${named(causes)}, which is why these calls get through.`
    : `Fix ${named(causes)}, which may be why these calls get through, and audit again.`;
}
