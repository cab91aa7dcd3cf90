// Compares the audits before and after a fix, to see whether the finding is gone. Pure.

import { callKey } from '../../catalogue/calls.ts';
import type { Finding } from '../../core/finding.ts';
import { hasTrait } from '../../rules/index.ts';
import { ownAnswer } from '../../verdict/answers.ts';
import type { HookInput } from '../../verdict/types.ts';
import type { Audit } from '../pipeline/project.ts';

/** Fingerprints follow a hook's name and event, which a fix may change. */
export function identityOf({ rule, hook, fingerprint, evidence }: Finding): string {
  return JSON.stringify(hook ? [rule, hook, evidence[0]?.condition] : fingerprint);
}

/** Nothing about the finding has changed, so the fix did no good at all. */
export function isUntouched(finding: Finding, { findings }: Audit): boolean {
  const showing = ({ message, evidence }: Finding): string =>
    JSON.stringify([message, evidence.map(({ call }) => call)]);
  return findings.some((other) => identityOf(other) === identityOf(finding) && showing(other) === showing(finding));
}

export function isFixed(finding: Finding, { findings, evidence }: Audit): boolean {
  // A note that is left behind is about something else, such as an approval that is ignored too.
  const counts = ({ severity }: Finding): boolean => severity !== 'note' || finding.severity === 'note';
  if (findings.some((other) => counts(other) && identityOf(other) === identityOf(finding))) return false;
  const [shown] = finding.evidence;
  if (!shown || !hasTrait(finding, 'failed-block')) return true;
  return evidence.hooks
    .flatMap(({ results }) => results)
    .some((result) => payloadKey(result.input) === payloadKey(shown) && ownAnswer(result).decision !== undefined);
}

/** Names what a hook is sent, under any condition. */
export function payloadKey({ call, fields }: HookInput): string {
  return call ? callKey(call) : JSON.stringify(fields ?? {});
}
