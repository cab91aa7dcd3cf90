import { uniqueBy } from '../../core/collections.ts';
import type { Finding } from '../../core/finding.ts';
import type { Candidate } from '../../rules/fix.ts';
import { hasTrait, ruleById } from '../../rules/index.ts';
import type { Audit } from '../pipeline/project.ts';

/** Each costs an audit, if those before it fail. */
const MAX_CANDIDATES = 5;

/** The fixes to try for a finding, likeliest first. Runs nothing. */
export function candidatesFor(finding: Finding, { evidence, target }: Audit): Candidate[] {
  // Most notes can be true of a working hook.
  if (finding.waiver || (finding.severity === 'note' && !hasTrait(finding, 'fixes-notes'))) return [];
  const candidates =
    ruleById(finding.rule)?.fixes.flatMap((fix) => fix({ finding, evidence, files: target.project })) ?? [];
  const withEdits = candidates.filter(({ edits }) => edits.length > 0);
  return uniqueBy(withEdits, ({ edits }) => JSON.stringify(edits)).slice(0, MAX_CANDIDATES);
}
