// Where a branch left its base, in a repository that may hold only part of the history.
import type { GitRunner } from './git.ts';

export interface ForkPoint {
  /** Absent if the history ends before the two meet. */
  commit?: string;
  /** More history could not change the answer. */
  isCertain: boolean;
}

export async function findForkPoint(git: GitRunner, tip: string, head: string): Promise<ForkPoint> {
  const commit = await git('merge-base', tip, head).catch(() => undefined);
  if (commit === tip) return { commit, isCertain: true };
  const lost = await parentsCutOff(git, `${tip}...${head}`);
  // Histories with nothing in common differ in everything.
  if (lost?.length === 0) return { commit: commit ?? tip, isCertain: true };
  const isOnTip = (await parentsCutOff(git, head))?.includes(tip);
  return isOnTip ? { commit: tip, isCertain: true } : { commit, isCertain: false };
}

/** As the commit itself names them, which a shallow clone does not change. */
export async function parentsOf(git: GitRunner, commit: string): Promise<string[]> {
  const [header = ''] = (await git('cat-file', 'commit', commit)).split('\n\n');
  return header.match(/(?<=^parent )\w+$/gm) ?? [];
}

/** The parents of the commits at which a range ends. Undefined if git cannot walk it. */
async function parentsCutOff(git: GitRunner, range: string): Promise<string[] | undefined> {
  const ends = await git('rev-list', '--max-parents=0', range, '--').catch(() => undefined);
  if (ends === undefined) return undefined;
  const parents: string[] = [];
  for (const commit of ends.split('\n').filter(Boolean)) parents.push(...(await parentsOf(git, commit)));
  return parents;
}
