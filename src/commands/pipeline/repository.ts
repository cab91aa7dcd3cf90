import { nestedProjects, usesClaudeCode } from '../../agents/claude/settings/configuration.ts';
import type { Files } from '../../io/project/types.ts';
import type { Policy } from '../../policy/types.ts';
import { unaudited } from '../../report/model/build.ts';
import { enforce } from '../../report/model/enforce.ts';
import { applyRules, findingsOf } from '../../report/model/findings.ts';
import type { RepositoryReport } from '../../report/model/schema.ts';
import { guardReport, hookReport } from '../../report/model/tables.ts';
import { collectEvidence } from '../../runner/collect.ts';
import { HookRunner } from '../../runner/hook-runner.ts';
import type { Target } from '../../runner/target.ts';
import { delayOf } from '../../verdict/timing.ts';
import { adopt, nestedTarget, type ProjectResult } from './nested.ts';

export interface Subject extends Target {
  name: string;
  /** The policy applies whatever the files say, as when a change deletes `.claude/`. */
  applies?: boolean;
}

export async function auditRepository(subject: Subject): Promise<RepositoryReport> {
  const { name, project, policy, applies } = subject;
  const skipped = applies ? undefined : notApplicable({ name, files: project, policy });
  if (skipped) return skipped;

  const started = performance.now();
  let result = await auditProject(subject);
  for (const folder of policy.projects)
    result = adopt(result, folder, await auditProject(await nestedTarget(subject, folder)));

  const folders = [...new Set([...nestedProjects(project), ...policy.projects])].sort();
  const report: RepositoryReport = {
    name,
    status: 'fail',
    policy: policy.source,
    ...result,
    waivers: [],
    nestedProjects: folders.map((path) => ({ path, audited: policy.projects.includes(path) })),
    stats: { ...result.stats, ms: Math.round(performance.now() - started) },
  };
  return enforce(report, policy, new Date().toISOString());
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
  const entry = unaudited(
    name,
    'not-applicable',
    'It has no .claude/ folder or CLAUDE.md that git would commit.',
    policy.source,
  );
  return { ...entry, nestedProjects: nestedProjects(files).map((path) => ({ path, audited: false })) };
}

function auditProject(target: Target): Promise<ProjectResult> {
  return HookRunner.using(target, async (runner) => {
    const evidence = await collectEvidence(runner);
    const raised = applyRules(evidence);
    return {
      guards: evidence.guards.map((guard) => guardReport(guard, evidence)),
      hooks: evidence.hooks.map((hook) => hookReport(hook, raised)),
      findings: findingsOf(raised, evidence),
      delay: runner.stats.runs > 0 ? delayOf(evidence.hooks) : undefined,
      stats: { runs: runner.stats.runs, hookCpuMs: Math.round(runner.stats.hookCpuMs) },
    };
  });
}
