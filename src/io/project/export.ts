import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../core/errors.ts';
import { type GitOptions, git } from '../git/git.ts';
import { writeGitFolder } from '../git/git-folder.ts';
import { type Blob, isSubmodule, LINK_MODE, listBlobs, permissionsOf, readBlobs } from '../git/objects.ts';
import { explainSystemError } from '../system-errors.ts';
import { type TemporaryFolder, temporaryFolder } from '../temporary.ts';
import { MEBIBYTE } from '../units.ts';
import { Disk } from './disk.ts';
import { PROJECT_LIMITS } from './limits.ts';
import { checkoutAt, withOwnGit } from './own-git.ts';

/** What is left of the limits, which a commit shares with its submodules. */
export type Room = Pick<typeof PROJECT_LIMITS, 'files' | 'copiedBytes'>;

const BATCH_BYTES = 64 * MEBIBYTE;

/**
 * Writes a commit's files to a folder that `openProject` reads, byte for byte: no filter or hook applies. Given a folder
 * inside a checkout, it writes that folder's part of the commit. A submodule is written if the checkout has its commit.
 */
export async function exportCommit(
  repositoryFolder: string,
  commit: string,
  env?: GitOptions['env'],
): Promise<TemporaryFolder> {
  const folder = temporaryFolder('commit');
  try {
    const room = { ...PROJECT_LIMITS };
    const submodules = await writeCommit(commit, { cwd: repositoryFolder, env }, folder.path, room);
    await writeCheckedOut(submodules, repositoryFolder, folder.path, room);
    return folder;
  } catch (error) {
    folder.remove();
    throw error;
  }
}

async function writeCheckedOut(submodules: Blob[], workTree: string, exported: string, room: Room): Promise<void> {
  const disk = new Disk(workTree);
  for (const { file, id } of submodules) {
    const [source, target] = [path.join(workTree, file), path.join(exported, file)];
    const checkout = disk.isFolder(file) && checkoutAt(source);
    if (!checkout) continue;
    const inner = await withOwnGit(source, checkout, (_, options) => writeCommit(id, options, target, room)).catch(
      (error) => {
        // It stays absent, as when a shallow clone lacks that commit.
        if (error instanceof UserError) return [];
        throw error;
      },
    );
    await writeCheckedOut(inner, source, target, room);
  }
}

/** Writes into an empty folder, and gives the commit's submodules, for each of which it leaves an empty folder. */
export async function writeCommit(
  commit: string,
  options: GitOptions,
  folder: string,
  room: Room = { ...PROJECT_LIMITS },
): Promise<Blob[]> {
  const entries = await listBlobs(commit, options, { sized: true });
  takeRoom(entries, commit, room);
  try {
    // In an empty folder, with every folder made first and nothing overwritten, no write can pass through a link.
    if (readdirSync(folder).length > 0) throw new UserError(`commit ${commit} has files in the place of a submodule`);
    for (const parent of new Set(
      entries.map((entry) => (isSubmodule(entry) ? entry.file : path.dirname(entry.file))),
    )) {
      mkdirSync(path.join(folder, parent), { recursive: true });
    }
    for (const batch of batches(entries.filter((entry) => !isSubmodule(entry))))
      await writeBlobs(batch, folder, options);
    await writeIndex(entries, folder);
    return entries.filter(isSubmodule);
  } catch (error) {
    throw explainSystemError(`write out commit ${commit}`, error);
  }
}

function takeRoom(blobs: Blob[], commit: string, room: Room): void {
  const bytes = blobs.reduce((sum, { size }) => sum + size, 0);
  if (blobs.length > room.files || bytes > room.copiedBytes) {
    const limits = `${PROJECT_LIMITS.files.toLocaleString('en')} files or ${PROJECT_LIMITS.copiedBytes / MEBIBYTE} MiB`;
    throw new UserError(`commit ${commit} is over the limit of ${limits}`);
  }
  room.files -= blobs.length;
  room.copiedBytes -= bytes;
}

function* batches(blobs: Blob[]): Generator<Blob[]> {
  let [start, bytes] = [0, 0];
  for (const [index, { size }] of blobs.entries()) {
    bytes += size;
    if (bytes < BATCH_BYTES && index < blobs.length - 1) continue;
    yield blobs.slice(start, index + 1);
    [start, bytes] = [index + 1, 0];
  }
}

async function writeBlobs(blobs: Blob[], folder: string, options: GitOptions): Promise<void> {
  const ids = blobs.map(({ id }) => id);
  const contents = await readBlobs(ids, { ...options, maxBytes: 2 * PROJECT_LIMITS.copiedBytes });
  for (const blob of blobs) {
    const content = contents.get(blob.id);
    if (!content) throw new UserError(`git could not read ${blob.file}`);
    if (blob.mode === LINK_MODE) symlinkSync(content, path.join(folder, blob.file));
    else writeFileSync(path.join(folder, blob.file), content, { flag: 'wx', mode: permissionsOf(blob) });
  }
}

/** Without an index, a committed file that `.gitignore` also names would be taken for an ignored one. */
async function writeIndex(blobs: Blob[], folder: string): Promise<void> {
  writeGitFolder(path.join(folder, '.git'), { sha256: blobs[0]?.id.length === 64 });
  const input = blobs.map(({ mode, id, file }) => `${mode} ${id}\t${file}\0`).join('');
  // `ignoreStat` marks the files as unedited.
  await git(['-c', 'core.ignoreStat=true', 'update-index', '-z', '--index-info'], { cwd: folder, input });
}
