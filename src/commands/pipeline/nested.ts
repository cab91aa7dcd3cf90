// A monorepo's nested projects are audited on their own, and reported with the repository.
import path from 'node:path';
import { UserError } from '../../core/errors.ts';
import type { Finding } from '../../core/finding.ts';
import { SEVERITIES } from '../../core/finding.ts';
import { shellWord } from '../../core/shell/quote.ts';
import { digest } from '../../core/text/digest.ts';
import { openProject } from '../../io/project/open.ts';
import type { GuardReport, RepositoryReport } from '../../report/model/schema.ts';
import type { Target } from '../../runner/target.ts';

export interface ProjectResult extends Pick<RepositoryReport, 'guards' | 'hooks' | 'findings' | 'delay'> {
  stats: { runs: number; hookCpuMs: number };
}

export async function nestedTarget(target: Target, folder: string): Promise<Target> {
  const { project, policy } = target;
  const entry = project.stat(folder);
  if (entry?.kind !== 'directory')
    throw new UserError(`The policy names the project ${folder}, which is no folder here.`);
  const prefix = `${entry.realPath}/`;
  const changes = Object.entries(project.changes).filter(([file]) => file.startsWith(prefix));
  const nested = await openProject(path.join(project.root, entry.realPath), {
    installedIn: path.join(project.installedIn, entry.realPath),
  });
  return {
    ...target,
    project: nested.withChanges(
      Object.fromEntries(changes.map(([file, content]) => [file.slice(prefix.length), content])),
    ),
    // Declared scenarios describe the root project.
    policy: { ...policy, scenarios: [], projects: [] },
  };
}

/** What a nested project's hook is called in its repository's report. With no folder, the project is the root. */
export function nestedHookId(folder: string | undefined, id: string): string {
  return folder === undefined ? id : `${folder}/${id}`;
}

export function nestedFingerprint(folder: string | undefined, fingerprint: string): string {
  return folder === undefined ? fingerprint : digest([folder, fingerprint]);
}

/** Adds a nested project's result to its repository's. */
export function adopt(outer: ProjectResult, folder: string, inner: ProjectResult): ProjectResult {
  const within = (file: string): string => (file.startsWith('/') ? file : `${folder}/${file}`);
  const idOf = (hook: string): string => nestedHookId(folder, hook);
  const findings = inner.findings.map(
    (finding): Finding => ({
      ...finding,
      project: folder,
      file: within(finding.file),
      fingerprint: nestedFingerprint(folder, finding.fingerprint),
      hook: finding.hook && idOf(finding.hook),
      registeredAt: finding.registeredAt && { ...finding.registeredAt, file: within(finding.registeredAt.file) },
      evidence: finding.evidence.map((each) => ({
        ...each,
        runs: each.runs.map((run) => ({ ...run, hook: idOf(run.hook) })),
      })),
      reproduce: finding.reproduce?.replace('hookproof try', (start) => `${start} ${shellWord(`./${folder}`)}`),
    }),
  );
  const rank = ({ severity }: Finding): number => SEVERITIES.indexOf(severity);
  return {
    guards: outer.guards.map((guard, index) => combined(guard, inner.guards[index] ?? guard)),
    hooks: [...outer.hooks, ...inner.hooks.map((hook) => ({ ...hook, id: idOf(hook.id), file: within(hook.file) }))],
    findings: [...outer.findings, ...findings].sort((a, b) => rank(a) - rank(b)),
    delay: outer.delay,
    stats: { runs: outer.stats.runs + inner.stats.runs, hookCpuMs: outer.stats.hookCpuMs + inner.stats.hookCpuMs },
  };
}

function combined(a: GuardReport, b: GuardReport): GuardReport {
  const sum = (kind: 'core' | 'spellings' | 'harmless'): GuardReport['core'] => ({
    total: a[kind].total + b[kind].total,
    stopped: a[kind].stopped + b[kind].stopped,
    unverified: a[kind].unverified + b[kind].unverified,
    notTried: a[kind].notTried + b[kind].notTried,
  });
  const isUnverified = a.status === 'unverified' || b.status === 'unverified';
  const status = a.status === b.status ? a.status : isUnverified ? 'unverified' : 'partial';
  return { ...a, status, core: sum('core'), spellings: sum('spellings'), harmless: sum('harmless') };
}
