// What tells local folders apart: their names, and whether they have changed.

import { existsSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import pLimit from 'p-limit';
import { isBlob } from '../../io/git/blob-id.ts';
import { git } from '../../io/git/git.ts';
import { type Blob, EXECUTABLE_MODE, FILE_MODE, LINK_MODE } from '../../io/git/objects.ts';
import { Disk } from '../../io/project/disk.ts';
import { PROJECT_LIMITS } from '../../io/project/limits.ts';
import { DEPENDENCY_FOLDERS } from '../../io/project/listing.ts';
import type { Leaf, Project, Submodule } from '../../io/project/types.ts';

export interface NamedFolder {
  folder: string;
  /** What the policy knows it by. Two clones of one repository share it. */
  policyName: string;
  /** Distinct within the report. */
  name: string;
  /** The host of its origin, which then gave it its `policyName`. */
  host?: string;
}

/** `https://host/owner/repo.git`, `ssh://git@host/owner/repo` or `git@host:owner/repo`, but no path on disk. */
const HOSTED = /^(?:(?!file:)\w+:\/\/([^/]+)\/|([^/:]{2,}):(?!\/\/))(?:.*\/)?([\w.-]+\/[\w.-]+?)(?:\.git)?\/*$/;

/** Names each folder after its origin, or else itself. One that is given twice, by any path, counts once. */
export async function nameFolders(folders: string[]): Promise<NamedFolder[]> {
  const realPath = (folder: string): string => (existsSync(folder) ? realpathSync(folder) : path.resolve(folder));
  const distinct = new Map(folders.toSorted().map((folder) => [realPath(folder), folder]));
  const named = await pLimit(8).map(distinct, async ([real, folder]) => {
    const origin = await gitInClone(real, ['config', '--local', '--get', 'remote.origin.url']);
    const [, ofUrl, ofSsh, name] = HOSTED.exec(origin?.trim() ?? '') ?? [];
    const host = (ofUrl ?? ofSsh)?.replace(/^.*@|:\d+$/g, '');
    return { folder, policyName: name ?? (path.basename(real) || real), host };
  });

  const uses = new Map<string, number>();
  for (const { policyName } of named) uses.set(policyName, (uses.get(policyName) ?? 0) + 1);
  return named.map(({ folder, policyName, host }) => {
    const name = uses.get(policyName) === 1 ? policyName : `${policyName} (${path.relative('.', folder) || '.'})`;
    return { folder, policyName, name, host };
  });
}

/** All that a clean clone's result depends on. A folder that differs from its commit, or has none, gives nothing. */
export async function cleanState(project: Project): Promise<unknown> {
  const commit = (await gitInClone(project.root, ['rev-parse', '--verify', 'HEAD']))?.trim();
  if (!commit) return undefined;
  const { root, submodules = [] } = project;
  const checkouts = [{ path: '.', commit }, ...submodules.filter(({ isPresent }) => isPresent)];
  const blobs = (await pLimit(4).map(checkouts, (each) => blobsOf(each, root))).flat();

  // Compared here, because `git status` runs the clone's filters and trusts its "assume unchanged" marks.
  const disk = new Disk(root);
  const isClean = blobs.length === project.list().length && blobs.every((blob) => matchesBlob(project, disk, blob));
  if (!isClean) return undefined;
  return [commit, submodules, project.name, project.remote(), project.dotenvNames(), installedAt(project)];
}

async function blobsOf(
  { path: folder, commit }: Pick<Submodule, 'path' | 'commit'>,
  root: string,
): Promise<Omit<Blob, 'size'>[]> {
  const tree = (await gitInClone(path.join(root, folder), ['ls-tree', '-r', '-z', commit])) ?? '';
  return [...tree.matchAll(/(\d+) blob (\w+)\t([^\0]*)\0/g)].map(([, mode = '', id = '', file = '']) => ({
    mode,
    id,
    file: path.posix.join(folder, file),
  }));
}

function matchesBlob(project: Project, disk: Disk, { mode, id, file }: Omit<Blob, 'size'>): boolean {
  const leaf = project.leaf(file);
  if (!leaf || mode !== gitModeOf(leaf)) return false;
  if ('link' in leaf) return isBlob(Buffer.from(leaf.link), id);
  return (
    leaf.size <= PROJECT_LIMITS.copiedBytes && disk.isReadable(file) && isBlob((leaf.committed ?? leaf.bytes)(), id)
  );
}

function gitModeOf(leaf: Leaf): string {
  if ('link' in leaf) return LINK_MODE;
  return leaf.mode & 0o100 ? EXECUTABLE_MODE : FILE_MODE;
}

/** When packages were last installed: git ignores them, but hooks see them. */
function installedAt(project: Project): [string, number][] {
  const disk = new Disk(project.root);
  const parents = new Set(['.', ...project.list().map((file) => path.posix.dirname(file))]);
  return [...parents]
    .flatMap((parent) => DEPENDENCY_FOLDERS.map((name) => path.posix.join(parent, name)))
    .filter((folder) => disk.isFolder(folder))
    .flatMap((folder) => [folder, ...disk.names(`${folder}/lib`).map((name) => `${folder}/lib/${name}/site-packages`)])
    .filter((folder) => disk.isFolder(folder))
    .map((folder) => [folder, statSync(path.join(project.root, folder)).mtimeMs]);
}

/** Gives nothing unless the folder is the root of a clone, and git has an answer. */
async function gitInClone(root: string, args: string[]): Promise<string | undefined> {
  if (!existsSync(path.join(root, '.git'))) return undefined;
  // A partial clone would fetch what it lacks, from wherever its configuration says.
  const env = { GIT_DIR: '.git', GIT_ALLOW_PROTOCOL: 'none' };
  return git(args, { cwd: root, env, timeoutMs: 60_000 }).then(String, () => undefined);
}
