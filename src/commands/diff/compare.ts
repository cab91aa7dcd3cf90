// Says which of the head's findings are new, and which of the base's are fixed.

import type { Finding } from '../../core/finding.ts';
import type { Target } from '../../runner/target.ts';
import { auditWithEvidence, type RepositoryAudit } from '../pipeline/repository.ts';
import type { Edits } from './edits.ts';
import { everywhere, markNew, noLongerShown, possiblyFixed } from './findings.ts';
import { type Recheck, stillShown } from './recheck.ts';
import { readsTheSame, touchesHooks } from './touched.ts';

export interface Sides {
  head: Target;
  base: Target;
  /** The paths that differ, from the audited folder. */
  changed: string[];
  edits: Edits;
}

export async function compareWithBase(
  { repository: { name, findings }, audits }: RepositoryAudit,
  { head, base, changed, edits }: Sides,
): Promise<{ findings: Finding[]; fixed: Finding[] }> {
  const recheck = { from: audits, on: base, edits };
  const isTouched = (await touchesHooks(changed, head)) || (await touchesHooks(changed, base));
  if (!isTouched && (await readsTheSame(audits, base))) {
    return { findings: await markWhereUntouched(findings, { ...recheck, reported: findings }), fixed: [] };
  }

  const before = await auditWithEvidence({ ...base, name, applies: true });
  const earlier = before.repository.findings;
  const marked = markNew(findings, await stillShown(findings, { ...recheck, reported: earlier }));
  // A finding can also disappear because another problem now hides it.
  const gone = possiblyFixed(marked, earlier, head.project);
  const onHead = await stillShown(gone, { from: before.audits, on: head, reported: findings });
  return { findings: marked, fixed: noLongerShown(gone, onHead) };
}

/** With the same settings and hooks, the rules would report the same on the base, unless a run ends differently. */
async function markWhereUntouched(findings: Finding[], recheck: Recheck): Promise<Finding[]> {
  // Notes fail nothing and would be half of the runs.
  const serious = findings.filter(({ severity }) => severity !== 'note');
  const notes = findings.filter(({ severity }) => severity === 'note');
  return [...markNew(serious, await stillShown(serious, recheck)), ...markNew(notes, everywhere(notes, true))];
}
