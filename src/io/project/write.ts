import { isUtf8 } from 'node:buffer';
import { chmod, lstat, mkdir, readFile, realpath, rm } from 'node:fs/promises';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { messageOf, UserError } from '../../core/errors.ts';
import { hostPathWithin } from '../paths.ts';
import { isModeCommitted, stageExecutableBit } from './executable-bit.ts';
import type { FileSet } from './types.ts';

/** Reads a file as it is in the checkout, even one that git ignores. Rejects the paths that `writeFiles` does. */
export async function readFromCheckout(root: string, file: string): Promise<string | undefined> {
  return (await explaining(file, 'read', () => inspect(root, file))).bytes?.toString();
}

/**
 * Writes files into a checkout, each whole or not at all, and nothing unless every path is valid. A file keeps its
 * mode unless the set gives one. A link is written through only while it stays in the checkout.
 */
export async function writeFiles(root: string, files: FileSet): Promise<void> {
  const writes = [];
  for (const [file, entry] of Object.entries(files)) {
    const write = await explaining(file, 'write', async () => {
      if ('link' in entry) throw new Error('a fix makes no links');
      const { target, bytes } = await inspect(root, file);
      const isSame = bytes?.toString() === entry.content;
      // Text that was read from such a file has lost the bytes that could not be decoded.
      if (bytes && !isSame && !isUtf8(bytes)) throw new Error('it is not saved as UTF-8');
      const old = entry.renamedFrom && (await inspect(root, entry.renamedFrom)).target;
      if (old && bytes) throw new Error('it exists already');
      return { file, target, isSame, old, ...entry };
    });
    writes.push(write);
  }
  for (const { file, target, isSame, old, content, mode } of writes) {
    await explaining(file, 'write', async () => {
      await mkdir(path.dirname(target), { recursive: true });
      if (!isSame) await writeFileAtomic(target, content);
      if (mode !== undefined) await setMode(target, mode);
      if (old) await rm(old);
    });
  }
}

async function setMode(file: string, mode: string): Promise<void> {
  if (isModeCommitted(file)) return chmod(file, mode);
  // The set's mode is then git's. The disk may have an execute bit that its owner relies on.
  if ((Number.parseInt(mode, 8) & 0o100) === 0) return;
  await chmod(file, mode);
  await stageExecutableBit(file);
}

async function explaining<T>(file: string, verb: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw new UserError(`Cannot ${verb} ${file}: ${messageOf(error)}.`);
  }
}

async function inspect(root: string, file: string): Promise<{ target: string; bytes?: Buffer }> {
  const realRoot = await realpath(root);
  const target = await followLinks(path.resolve(realRoot, file));
  const inside = hostPathWithin(realRoot, target);
  if (inside === undefined) throw new Error(`it leads out of the repository, to ${target}`);
  if (inside.toLowerCase().split('/').includes('.git')) throw new Error("it leads into git's own folder");
  const existing = await lstat(target).catch(ifAbsent);
  if (existing && !existing.isFile()) throw new Error('it is not a file');
  return { target, bytes: existing && (await readFile(target)) };
}

/** Where a path really leads, though its last parts may not exist yet. */
async function followLinks(file: string): Promise<string> {
  if (!(await lstat(file).catch(ifAbsent)))
    return path.join(await followLinks(path.dirname(file)), path.basename(file));
  const target = await realpath(file).catch(ifAbsent);
  if (target === undefined) throw new Error(`${path.basename(file)} is a link to something that does not exist`);
  return target;
}

function ifAbsent(error: NodeJS.ErrnoException): undefined {
  if (error.code === 'ENOENT') return undefined;
  throw error.code === 'ENOTDIR' ? new Error('part of its path is a file, not a folder') : error;
}
