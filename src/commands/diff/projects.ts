// Pairs each project that a change leaves with what was there before.
import { posix } from 'node:path';
import { groupBy } from '../../core/collections.ts';
import type { Files, Project } from '../../io/project/types.ts';
import type { Policy } from '../../policy/types.ts';
import type { Target } from '../../runner/target.ts';
import { targetIn } from '../pipeline/nested.ts';
import type { Audit } from '../pipeline/project.ts';
import { hasFolder, type ProjectToAudit, projectsToAudit } from '../pipeline/projects.ts';

export interface ProjectPair extends ProjectToAudit {
  movedFrom?: string;
  /** It must hold the guards, and on the base it did not have to. */
  isNewlyHeld: boolean;
}

/** A project whose whole folder is gone is not among them: no session can start there. */
export function pairProjects(head: Files, base: Files, policy: Policy): ProjectPair[] {
  const before = projectsToAudit(base, policy).filter(({ folder }) => hasFolder(base, folder));
  const after = new Map<string | undefined, ProjectToAudit & { movedFrom?: string }>(
    projectsToAudit(head, policy, base).map((project) => [project.folder, project]),
  );
  for (const { folder: movedFrom, needsGuards } of before) {
    if (movedFrom === undefined || hasFolder(head, movedFrom)) continue;
    const folder = destinationsOf(movedFrom, base, head).find((each) => !after.get(each)?.movedFrom);
    if (folder) after.set(folder, { folder, movedFrom, needsGuards: needsGuards || !!after.get(folder)?.needsGuards });
  }
  return [...after.values()].map((project) => {
    const earlier = before.find(({ folder }) => folder === (project.movedFrom ?? project.folder));
    return { ...project, isNewlyHeld: project.needsGuards && !earlier?.needsGuards };
  });
}

/** The folders that have gained the `.claude/` of one that is gone, or most of its files. The closest match comes first. */
function destinationsOf(folder: string, base: Files, head: Files): string[] {
  const names = new Set(base.list(folder).map((file) => posix.relative(folder, file)));
  const arrivals = head
    .list()
    .filter((file) => !base.stat(file))
    .flatMap((file) =>
      [...file.matchAll(/\//g)].map(({ index }) => ({ to: file.slice(0, index), name: file.slice(index + 1) })),
    )
    .filter(({ name }) => names.has(name));
  return groupBy(arrivals, ({ to }) => to)
    .filter((files) => files.length >= names.size / 2 || files.some(({ name }) => name.startsWith('.claude/')))
    .sort((a, b) => b.length - a.length || sharedEnding(folder, b[0].to) - sharedEnding(folder, a[0].to))
    .map(([{ to }]) => to);
}

/** Tells apart projects with the same files that move together, as from `services/` to `apps/`. */
function sharedEnding(one: string, other: string): number {
  return Number(posix.basename(one) === posix.basename(other));
}

/** The same project on the base, under the same policy. A folder that is new was empty, and stopped nothing. */
export async function targetOnBase(
  { folder, target }: Audit,
  pair: ProjectPair,
  base: Target,
): Promise<Target | undefined> {
  const earlier = pair.movedFrom ?? folder;
  const whole: Project = hasFolder(base.project, earlier)
    ? base.project
    : base.project.withChanges({ [`${earlier}/.gitkeep`]: { content: '' } });
  // The base has a file of that name.
  if (!hasFolder(whole, earlier)) return undefined;
  const { project } = await targetIn(earlier, { ...base, project: whole });
  // Ignored `.env` files belong to the checkout, whichever commit is in it.
  const { dotenvNames } = target.project;
  return { ...base, project: { ...project, dotenvNames }, policy: target.policy };
}
