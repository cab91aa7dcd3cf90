import path from 'node:path';
import type { Checkout } from '../../io/git/checkout.ts';
import type { Remote } from '../../io/github/fetch.ts';
import { exportCommit } from '../../io/project/export.ts';
import { openProject } from '../../io/project/open.ts';
import type { Project } from '../../io/project/types.ts';
import { type TemporaryFolder, temporaryFolder } from '../../io/temporary.ts';
import { fetchSubmodules, neededSubmodules } from '../org/submodules.ts';

/** The repository before or after a change. */
export interface Side {
  /** The audited folder. */
  project: Project;
  /** The whole repository, where a named policy may lie outside that folder. */
  whole: Project;
}

export async function openHead({ root, prefix }: Checkout): Promise<Side> {
  const project = await openProject(path.join(root, prefix));
  return { project, whole: prefix ? await openProject(root) : project };
}

/** A shallow submodule has only the head's commit. One that the head lacks must be absent on both sides. */
export function mayFetchSubmodules({ whole }: Side, changed: string[]): boolean {
  const paths = ['.gitmodules', ...(whole.submodules ?? []).map((submodule) => submodule.path)];
  return paths.some((each) => changed.includes(each)) && neededSubmodules(whole).length === 0;
}

/** Writes a commit out, and adds what must be removed afterwards to `folders`. Its submodules may come from `remote`. */
export async function openCommit(
  checkout: Checkout,
  commit: string,
  folders: TemporaryFolder[],
  remote?: Remote,
): Promise<Side> {
  const { root, prefix, env } = checkout;
  const kept = (folder: TemporaryFolder): string => {
    folders.push(folder);
    return folder.path;
  };
  const exported = kept(await exportCommit(root, commit, env));
  if (remote) await fetchSubmodules(exported, remote);
  const whole = await openProject(exported, { installedIn: root });
  if (!prefix) return { project: whole, whole };

  const entry = whole.stat(prefix.slice(0, -1));
  const folder = entry?.kind === 'directory' ? path.join(exported, entry.realPath) : kept(temporaryFolder('empty'));
  return { project: await openProject(folder, { installedIn: path.join(root, prefix) }), whole };
}
