import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../core/errors.ts';
import { type GitOptions, git } from '../git/git.ts';
import { writeGitFolder } from '../git/git-folder.ts';
import { type Blob, LINK_MODE, listBlobs, permissionsOf, readBlobs } from '../git/objects.ts';
import { explainSystemError } from '../system-errors.ts';
import { type TemporaryFolder, temporaryFolder } from '../temporary.ts';
import { MEBIBYTE } from '../units.ts';
import { PROJECT_LIMITS } from './limits.ts';

const BATCH_BYTES = 64 * MEBIBYTE;

/**
 * Writes a commit's files to a folder that `openProject` reads, byte for byte: no filter, attribute or hook applies.
 * Given a folder inside a checkout, it writes that folder's part of the commit.
 */
export async function exportCommit(
  repositoryFolder: string,
  commit: string,
  env?: GitOptions['env'],
): Promise<TemporaryFolder> {
  const options = { cwd: repositoryFolder, env };
  const blobs = await listBlobs(commit, options, { sized: true });
  rejectIfTooLarge(blobs, commit);
  const folder = temporaryFolder('commit');
  try {
    // With every folder made first and nothing overwritten, no write can pass through a link.
    for (const parent of new Set(blobs.map(({ file }) => path.dirname(file)))) {
      mkdirSync(path.join(folder.path, parent), { recursive: true });
    }
    for (const batch of batches(blobs)) await writeBlobs(batch, folder.path, options);
    await writeIndex(blobs, folder.path);
    return folder;
  } catch (error) {
    folder.remove();
    throw explainSystemError(`write out commit ${commit}`, error);
  }
}

function rejectIfTooLarge(blobs: Blob[], commit: string): void {
  const { files, copiedBytes } = PROJECT_LIMITS;
  if (blobs.length > files || blobs.reduce((sum, { size }) => sum + size, 0) > copiedBytes) {
    const limits = `${files.toLocaleString('en')} files or ${copiedBytes / MEBIBYTE} MiB`;
    throw new UserError(`commit ${commit} is over the limit of ${limits}`);
  }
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
  await git(['update-index', '-z', '--index-info'], { cwd: folder, input });
}
