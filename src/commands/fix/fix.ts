import type { Finding } from '../../core/finding.ts';
import { withFiles } from '../../io/project/memory.ts';
import type { FileSet } from '../../io/project/types.ts';
import { isFailing } from '../../report/model/queries.ts';
import type { Target } from '../../runner/target.ts';
import { findingInRepository, targetIn } from '../pipeline/nested.ts';
import { auditProject } from '../pipeline/project.ts';
import { projectsToAudit } from '../pipeline/projects.ts';
import { Auditor } from './auditor.ts';
import { changesInRepository } from './changes.ts';
import { type AppliedFix, FixSearch } from './search.ts';

export interface FixResult {
  fixes: AppliedFix[];
  changes: FileSet;
  /** The errors and warnings that remain once the changes are made. */
  left: { finding: Finding; whyNot?: string }[];
  passes: { before: boolean; after: boolean };
}

/** Finds and proves fixes for each project of a repository. Writes nothing. */
export async function fixRepository(target: Target): Promise<FixResult> {
  const { project, policy } = target;
  const total: FixResult = { fixes: [], changes: {}, left: [], passes: { before: true, after: true } };

  for (const { folder, needsGuards } of projectsToAudit(project, policy)) {
    const root = { ...target, project: project.withChanges(total.changes) };
    const auditor = new Auditor(await auditProject(await targetIn(folder, root, needsGuards), folder));
    const { fixes, result, whyNot } = await new FixSearch(auditor).run();
    const reported = (finding: Finding): Finding => findingInRepository(folder, finding);
    const left = result.findings.filter(({ severity, waiver }) => severity !== 'note' && !waiver);
    total.fixes.push(...fixes.map((fix) => ({ ...fix, finding: reported(fix.finding) })));
    total.left.push(...left.map((finding) => ({ finding: reported(finding), whyNot: whyNot(finding) })));
    total.changes = withFiles(total.changes, changesInRepository(result, project));
    total.passes.before &&= !auditor.start.findings.some(isFailing);
    total.passes.after &&= !result.findings.some(isFailing);
  }
  return total;
}
