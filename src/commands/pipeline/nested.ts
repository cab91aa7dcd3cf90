// A monorepo's nested projects are audited on their own, and reported with the repository.
// Throughout, an undefined folder stands for the root project.

import { posix } from 'node:path';
import { groupBy, uniqueBy } from '../../core/collections.ts';
import { UserError } from '../../core/errors.ts';
import { bySeverity, type Finding } from '../../core/finding.ts';
import { digest } from '../../core/text/digest.ts';
import { projectIn } from '../../io/project/subfolder.ts';
import type { ProjectReport } from '../../report/model/judge.ts';
import type { GuardReport } from '../../report/model/schema.ts';
import { inFolder } from '../../report/model/try-line.ts';
import type { Target } from '../../runner/target.ts';
import type { Audit } from './project.ts';
import { policyFor } from './project-policy.ts';
import { hasFolder, pluginsOmittedFrom } from './projects.ts';

export function hasProject({ project }: Target, folder: string | undefined): boolean {
  return hasFolder(project, folder);
}

/** One of the projects of `root`. */
export async function targetIn(folder: string | undefined, root: Target, needsGuards = true): Promise<Target> {
  const { project, policy } = root;
  if (!hasProject(root, folder))
    throw new UserError(`The policy names the project ${folder}, but there is no such folder.`);
  const realFolder = folder && (project.stat(folder)?.realPath ?? folder);
  const isOmitted = pluginsOmittedFrom(folder, project, policy);
  return {
    ...root,
    project: projectIn(project, realFolder || '.', (plugin) => isOmitted(nameInRepository(folder, plugin))),
    policy: policyFor({ folder, needsGuards }, project, policy),
  };
}

/** What a project's hook id or file is called in its repository's report. */
export function nameInRepository(folder: string | undefined, name: string): string {
  if (folder === undefined) return name;
  return /^\.\.?(\/|$)/.test(name) ? posix.join(folder, name) : `${folder}/${name}`;
}

export function findingInRepository(folder: string | undefined, finding: Finding): Finding {
  if (folder === undefined) return finding;
  const { hook, registeredAt, evidence, reproduce } = finding;
  const inProject = (fingerprint: string): string => digest([folder, fingerprint]);
  return {
    ...fileInRepository(folder, finding),
    project: folder,
    fingerprint: inProject(finding.fingerprint),
    hook: hook && nameInRepository(folder, hook),
    registeredAt: registeredAt && fileInRepository(folder, registeredAt),
    evidence: evidence.map((entry) => ({
      ...entry,
      cause: entry.cause && { ...entry.cause, fingerprint: inProject(entry.cause.fingerprint) },
      runs: entry.runs.map((run) => ({ ...run, hook: nameInRepository(folder, run.hook) })),
    })),
    reproduce: reproduce && inFolder(reproduce, folder),
  };
}

/** One report for all of a repository's projects. */
export function mergedReport(all: Audit[]): ProjectReport {
  return {
    guards: groupBy(
      all.flatMap(({ guards }) => guards),
      ({ id }) => id,
    ).map(acrossProjects),
    hooks: uniqueBy(all.flatMap(hooksInRepository), ({ id }) => id),
    findings: distinctFindings(all).sort(bySeverity),
    delay: all[0]?.delay,
  };
}

function hooksInRepository({ folder, hooks }: Audit): ProjectReport['hooks'] {
  return hooks.map(({ coverage, ...hook }) => ({
    ...fileInRepository(folder, hook),
    id: nameInRepository(folder, hook.id),
    coverage: coverage && { ...coverage, untested: coverage.untested.map((at) => fileInRepository(folder, at)) },
  }));
}

/** A problem in a file that several projects load, such as the root's local settings, is reported for the first. */
function distinctFindings(all: Audit[]): Finding[] {
  const findings = all.flatMap(({ folder, findings }) => findings.map((each) => findingInRepository(folder, each)));
  const same = groupBy(findings, ({ severity, message, file, line }) =>
    JSON.stringify([severity, message.replaceAll('../', ''), file, line]),
  );
  const kept = new Set(same.flatMap((group) => group.filter(({ project }) => project === group[0].project)));
  return findings.filter((finding) => kept.has(finding));
}

/** A baseline's file is absolute, and belongs to no project. */
function fileInRepository<Located extends { file: string }>(folder: string | undefined, located: Located): Located {
  return located.file.startsWith('/') ? located : { ...located, file: nameInRepository(folder, located.file) };
}

/** A project that need not hold a guard takes nothing from those that must. */
function acrossProjects(reports: GuardReport[]): GuardReport {
  const required = reports.filter(({ level }) => level !== 'off');
  return (required.length > 0 ? required : reports).reduce(combined);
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
