import { access, constants, mkdir, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { messageOf, UserError } from '../../core/errors.ts';
import type { Report } from '../model/schema.ts';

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

export async function saveBadges(folder: string, report: Report): Promise<void> {
  const { badgeFiles } = await import('./badge.ts');
  for (const [name, text] of badgeFiles(report)) await save(path.join(folder, name), text, { fsync: false });
}
