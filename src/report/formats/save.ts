import { access, constants, lstat, mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { messageOf, UserError } from '../../core/errors.ts';
import type { Report } from '../model/schema.ts';

const MAX_BADGE_BYTES = 10_000;

async function asUserError(file: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    throw new UserError(`Cannot write ${file}: ${messageOf(error)}`);
  }
}

/** Makes the file's folder, and rejects a path that cannot be written. Says whether it is a device or a pipe. */
export async function prepareToSave(file: string): Promise<{ isStream: boolean }> {
  const existing = await stat(file).catch(() => undefined);
  const isStream = existing !== undefined && !existing.isFile();
  await asUserError(file, async () => {
    if (existing?.isDirectory()) throw new Error('it is a folder.');
    if (isStream) return;
    await mkdir(path.dirname(file), { recursive: true });
    await access(path.dirname(file), constants.W_OK);
  });
  return { isStream };
}

/** Writes a file atomically. */
export async function save(file: string, text: string, { fsync = true } = {}): Promise<void> {
  const { isStream } = await prepareToSave(file);
  // Renaming a file over /dev/null would replace the device.
  await asUserError(file, () => (isStream ? writeFile(file, text) : writeFileAtomic(file, text, { fsync })));
}

/** Also greys the badges of repositories that have left, though never a file that hookproof did not write. */
export async function saveBadges(folder: string, report: Report): Promise<void> {
  const { badgeFiles, removedBadgeFiles, isOwnBadge, REPOSITORIES } = await import('./badge.ts');
  const isOwn = async (file: string): Promise<boolean> => {
    const stats = await lstat(file);
    return stats.isFile() && stats.size < MAX_BADGE_BYTES && isOwnBadge(await readFile(file, 'utf8'));
  };
  const root = path.join(folder, REPOSITORIES);
  const existing: string[] = [];
  for (const name of await readdir(root, { recursive: true }).catch(() => [])) {
    if (await isOwn(path.join(root, name)).catch(() => false)) existing.push(name.replaceAll(path.sep, '/'));
  }

  // These go first: where case is ignored, a repository's old name and its new one can be the same file.
  for (const [name, text] of removedBadgeFiles(report, existing)) {
    const file = path.join(folder, name);
    if (await isOwn(file).catch(({ code }) => code === 'ENOENT')) await save(file, text, { fsync: false });
  }
  for (const [name, text] of badgeFiles(report)) await save(path.join(folder, name), text, { fsync: false });
}
