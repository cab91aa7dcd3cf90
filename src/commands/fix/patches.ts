import type { Finding } from '../../core/finding.ts';
import type { Project } from '../../io/project/types.ts';
import type { RepositoryReport } from '../../report/model/schema.ts';
import { findingInRepository } from '../pipeline/nested.ts';
import type { RepositoryAudit } from '../pipeline/repository.ts';
import { Auditor } from './auditor.ts';
import { candidatesFor } from './candidates.ts';
import { changesInRepository, diffOf } from './changes.ts';
import { identityOf } from './proof.ts';
import { FixSearch } from './search.ts';
import { breaksHook } from './working.ts';

/** Each patch is proven alone, which costs an audit or more. */
const MAX_PATCHES = 6;

/**
 * Sets `patch` on what a change brings in or, with nothing to compare with, on errors. Each patch applies alone, and
 * also fixes what its finding hid, and what else breaks its hook. No hook is run unless some such finding has a candidate.
 */
export async function attachPatches(
  { repository, audits }: RepositoryAudit,
  project: Project,
): Promise<RepositoryReport> {
  const wanted = repository.findings.filter(({ isNew, severity }) => isNew ?? severity === 'error');
  const fixable = audits.flatMap((audit) => {
    const auditor = new Auditor(audit);
    return auditor.start.findings
      .map((finding) => ({ auditor, finding, fingerprint: findingInRepository(audit.folder, finding).fingerprint }))
      .filter(({ fingerprint }) => wanted.some((each) => each.fingerprint === fingerprint))
      .filter(({ finding }) => candidatesFor(finding, audit).length > 0);
  });

  const patches = new Map<string, string>();
  for (const { auditor, finding, fingerprint } of fixable.slice(0, MAX_PATCHES)) {
    const known = new Set(auditor.start.findings.map(identityOf));
    const isWanted = (other: Finding): boolean =>
      identityOf(other) === identityOf(finding) ||
      !known.has(identityOf(other)) ||
      (other.hook !== undefined && other.hook === finding.hook && breaksHook(other));
    const { fixes, result } = await new FixSearch(auditor, isWanted).run();
    if (fixes.length > 0) patches.set(fingerprint, await diffOf(project, changesInRepository(result, project)));
  }
  const findings = repository.findings.map((finding) => {
    const patch = patches.get(finding.fingerprint);
    return patch ? { ...finding, patch } : finding;
  });
  return { ...repository, findings };
}
