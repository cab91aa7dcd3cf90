// A monorepo's nested projects are audited on their own, and reported with the repository.
// Throughout, an undefined folder stands for the root project.

import path from 'node:path';
import { UserError } from '../../core/errors.ts';
import { bySeverity, type Finding } from '../../core/finding.ts';
import { digest } from '../../core/text/digest.ts';
import { openProject } from '../../io/project/open.ts';
import type { ProjectReport } from '../../report/model/judge.ts';
import type { GuardReport } from '../../report/model/schema.ts';
import { inFolder } from '../../report/model/try-line.ts';
import type { Target } from '../../runner/target.ts';
import type { Audit } from './project.ts';

export function hasProject({ project }: Target, folder: string | undefined): boolean {
  return folder === undefined || project.stat(folder)?.kind === 'directory';
}

export async function targetIn(folder: string | undefined, root: Target): Promise<Target> {
  if (folder === undefined) return root;
  const { project, policy } = root;
  const entry = project.stat(folder);
  if (entry?.kind !== 'directory')
    throw new UserError(`The policy names the project ${folder}, but there is no such folder.`);
  const prefix = `${entry.realPath}/`;
  const changes = Object.entries(project.changes).flatMap(([file, content]) =>
    file.startsWith(prefix) ? [[file.slice(prefix.length), content]] : [],
  );
  const nested = await openProject(path.join(project.root, entry.realPath), {
    installedIn: path.join(project.installedIn, entry.realPath),
    remote: project.remote,
  });
  return {
    ...root,
    project: nested.withChanges(Object.fromEntries(changes)),
    // Declared scenarios describe the root project.
    policy: { ...policy, scenarios: [], eventScenarios: [], projects: [] },
  };
}

/** What a project's hook id or file is called in its repository's report. */
export function nameInRepository(folder: string | undefined, name: string): string {
  return folder === undefined ? name : `${folder}/${name}`;
}

export function findingInRepository(folder: string | undefined, finding: Finding): Finding {
  if (folder === undefined) return finding;
  const { hook, registeredAt, evidence, reproduce } = finding;
  return {
    ...fileInRepository(folder, finding),
    project: folder,
    fingerprint: digest([folder, finding.fingerprint]),
    hook: hook && nameInRepository(folder, hook),
    registeredAt: registeredAt && fileInRepository(folder, registeredAt),
    evidence: evidence.map((entry) => ({
      ...entry,
      runs: entry.runs.map((run) => ({ ...run, hook: nameInRepository(folder, run.hook) })),
    })),
    reproduce: reproduce && inFolder(reproduce, folder),
  };
}

/** One report for the root project and the nested ones. */
export function withNested(root: Audit, nested: Audit[]): ProjectReport {
  const all = [root, ...nested];
  return {
    guards: root.guards.map((guard, index) =>
      nested.reduce((sum, { guards }) => combined(sum, guards[index] ?? sum), guard),
    ),
    hooks: all.flatMap(({ folder, hooks }) =>
      hooks.map(({ coverage, ...hook }) => ({
        ...fileInRepository(folder, hook),
        id: nameInRepository(folder, hook.id),
        coverage: coverage && { ...coverage, untested: coverage.untested.map((at) => fileInRepository(folder, at)) },
      })),
    ),
    findings: all
      .flatMap(({ folder, findings }) => findings.map((each) => findingInRepository(folder, each)))
      .sort(bySeverity),
    delay: root.delay,
  };
}

/** A baseline's file is absolute, and belongs to no project. */
function fileInRepository<Located extends { file: string }>(folder: string | undefined, located: Located): Located {
  return located.file.startsWith('/') ? located : { ...located, file: nameInRepository(folder, located.file) };
}

function combined(a: GuardReport, b: GuardReport): GuardReport {
  const sum = (kind: 'core' | 'spellings' | 'harmless'): GuardReport['core'] => ({
    total: a[kind].total + b[kind].total,
    stopped: a[kind].stopped + b[kind].stopped,
    unverified: a[kind].unverified + b[kind].unverified,
    notTried: a[kind].notTried + b[kind].notTried,
  });
  const mixed = a.status === 'unverified' || b.status === 'unverified' ? 'unverified' : 'partial';
  const status = a.status === b.status ? a.status : mixed;
  const holdsFrom =
    status === 'held' ? ([a, b].find((each) => each.holdsFrom === 'root')?.holdsFrom ?? a.holdsFrom) : undefined;
  return { ...a, status, holdsFrom, core: sum('core'), spellings: sum('spellings'), harmless: sum('harmless') };
}
