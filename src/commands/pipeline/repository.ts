import { nestedProjects, usesClaudeCode } from '../../agents/claude/settings/configuration.ts';
import type { Files } from '../../io/project/types.ts';
import type { Policy } from '../../policy/types.ts';
import { unaudited } from '../../report/model/build.ts';
import { enforce } from '../../report/model/enforce.ts';
import type { RepositoryReport } from '../../report/model/schema.ts';
import type { Evidence } from '../../runner/evidence.ts';
import type { Target } from '../../runner/target.ts';
import { targetIn, withNested } from './nested.ts';
import { type Audit, auditProject } from './project.ts';

export interface RepositoryTarget extends Target {
  name: string;
  /** The policy applies whatever the files say, as when a change deletes `.claude/`. */
  applies?: boolean;
}

export interface RepositoryAudit {
  repository: RepositoryReport;
  /** The root project's, then those of the nested projects that the policy names. */
  audits: Audit[];
}

export async function auditRepository(target: RepositoryTarget): Promise<RepositoryReport> {
  return (await auditWithEvidence(target)).repository;
}

export async function auditWithEvidence(target: RepositoryTarget): Promise<RepositoryAudit> {
  const { name, project, policy, applies } = target;
  const skipped = applies ? undefined : notApplicable({ name, files: project, policy });
  if (skipped) return { repository: skipped, audits: [] };

  const started = performance.now();
  const root = await auditProject(target);
  const nested: Audit[] = [];
  for (const folder of policy.projects) nested.push(await auditProject(await targetIn(folder, target), folder));

  const audits = [root, ...nested];
  const total = (figure: keyof Evidence['stats']): number =>
    audits.reduce((sum, { evidence }) => sum + evidence.stats[figure], 0);
  const folders = [...new Set([...nestedProjects(project), ...policy.projects])].sort();
  const report: RepositoryReport = {
    name,
    status: 'fail',
    policy: policy.source,
    platforms: policy.platforms,
    ...withNested(root, nested),
    stats: { runs: total('runs'), hookCpuMs: total('hookCpuMs'), ms: Math.round(performance.now() - started) },
    waivers: [],
    nestedProjects: folders.map((path) => ({ path, audited: policy.projects.includes(path) })),
  };
  return { repository: enforce(report, policy, new Date().toISOString()), audits };
}

/** The entry for a repository that the policy does not apply to. */
export function notApplicable({
  name,
  files,
  policy,
}: {
  name: string;
  files: Files;
  policy: Policy;
}): RepositoryReport | undefined {
  if (policy.appliesTo === 'all' || policy.projects.length > 0 || usesClaudeCode(files)) return undefined;
  const reason = 'It has no .claude/ folder or CLAUDE.md that git would commit.';
  const nested = nestedProjects(files).map((path) => ({ path, audited: false }));
  return { ...unaudited(name, 'not-applicable', reason, policy.source), nestedProjects: nested };
}
