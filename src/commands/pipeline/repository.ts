import type { Files } from '../../io/project/types.ts';
import type { Policy } from '../../policy/types.ts';
import { clearedByInit } from '../../report/model/after-init.ts';
import { guardsOnBaseline } from '../../report/model/baseline.ts';
import { unaudited } from '../../report/model/build.ts';
import { enforce } from '../../report/model/enforce.ts';
import type { RepositoryReport } from '../../report/model/schema.ts';
import { recordVerdicts } from '../../report/model/verdicts.ts';
import type { Evidence } from '../../runner/evidence.ts';
import type { Target } from '../../runner/target.ts';
import { findingInRepository, mergedReport, targetIn } from './nested.ts';
import { type Audit, auditProject } from './project.ts';
import { describeProjects, type ProjectToAudit, projectsToAudit } from './projects.ts';

export interface RepositoryTarget extends Target {
  name: string;
  /** By default, those that its own files and the policy give. */
  projects?: ProjectToAudit[];
}

export interface RepositoryAudit {
  repository: RepositoryReport;
  /** One for each project. */
  audits: Audit[];
}

export async function auditRepository(target: RepositoryTarget): Promise<RepositoryReport> {
  return (await auditWithEvidence(target)).repository;
}

export async function auditWithEvidence(target: RepositoryTarget): Promise<RepositoryAudit> {
  const { name, project, policy, projects = projectsToAudit(project, policy) } = target;
  if (projects.length === 0) return { repository: withNothingToAudit(name, project, policy), audits: [] };

  const started = performance.now();
  const audits: Audit[] = [];
  for (const { folder, needsGuards } of projects) {
    audits.push(await auditProject(await targetIn(folder, target, needsGuards), folder));
  }

  const total = (figure: keyof Evidence['stats']): number =>
    audits.reduce((sum, { evidence }) => sum + evidence.stats[figure], 0);
  const report: RepositoryReport = {
    name,
    status: 'fail',
    policy: policy.source,
    platforms: policy.platforms,
    ...mergedReport(audits),
    ...acrossAudits(audits),
    stats: { runs: total('runs'), hookCpuMs: total('hookCpuMs'), ms: Math.round(performance.now() - started) },
    waivers: [],
    nestedProjects: describeProjects(project, policy, projects),
  };
  return { repository: enforce(report, policy, new Date().toISOString()), audits };
}

/** What a report of many repositories, or a later one, needs to know from the evidence. */
function acrossAudits(audits: Audit[]): Pick<RepositoryReport, 'verdicts' | 'restsOnBaseline' | 'clearedByInit'> {
  const onBaseline = audits.flatMap(({ evidence, target }) =>
    target.policy.baseline ? guardsOnBaseline(evidence) : [],
  );
  const cleared = audits.flatMap(({ findings, evidence, target, folder }) =>
    clearedByInit(findings, evidence, target.policy).map((each) => findingInRepository(folder, each).fingerprint),
  );
  return {
    restsOnBaseline: onBaseline.length > 0 ? [...new Set(onBaseline)] : undefined,
    clearedByInit: cleared.length > 0 ? cleared : undefined,
    verdicts: audits.map(({ evidence, target, folder }) => recordVerdicts(evidence, target.policy, folder)),
  };
}

function withNothingToAudit(name: string, files: Files, policy: Policy): RepositoryReport {
  const nestedProjects = describeProjects(files, policy, []);
  const reason = nestedProjects.some((each) => each.reason === 'excluded')
    ? 'It has projects or plugins only in folders that the policy excludes.'
    : 'It has no .claude/ folder or CLAUDE.md that git would commit, and no nested project or plugin with hooks.';
  return { ...unaudited(name, 'not-applicable', reason, policy.source), nestedProjects };
}
