// Writes what an install sends back. The archive is untrusted, so nothing is written through a link or over a file.
import { chmodSync, closeSync, fchmodSync, mkdirSync, openSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { isSafePath } from '../paths.ts';
import { entriesOf, type TarEntry } from '../sandbox/tar.ts';
import { MEBIBYTE } from '../units.ts';
import { INSTALL_LIMITS } from './task.ts';

export interface Destination {
  root: string;
  /** The folders that may be made, from `root`. Their parents must be real folders. */
  folders: string[];
  /** Told of each of those as soon as it is made. */
  onMade(folder: string): void;
}

type Limits = Pick<typeof INSTALL_LIMITS, 'bytes' | 'entries'>;

export async function unpack(
  archive: AsyncIterable<Buffer>,
  { root, folders, onMade }: Destination,
  limits: Limits = INSTALL_LIMITS,
): Promise<void> {
  const made = new Set<string>();
  for await (const entry of within(limits, entriesOf(archive))) {
    const { name, kind } = entry;
    const isTop = kind === 'folder' && folders.includes(name);
    if (!isSafePath(name) || !(isTop || made.has(path.posix.dirname(name)))) {
      throw new Error(`the install wrote outside its folders: ${name}`);
    }
    await write(path.join(root, name), entry);
    if (kind === 'folder') made.add(name);
    if (isTop) onMade(name);
  }
}

async function* within(limits: Limits, entries: AsyncIterable<TarEntry>): AsyncGenerator<TarEntry> {
  let [count, bytes] = [0, 0];
  for await (const entry of entries) {
    bytes += entry.kind === 'file' ? entry.size : 0;
    if (++count > limits.entries || bytes > limits.bytes) {
      throw new Error(`the packages are over the limit of ${limits.bytes / MEBIBYTE} MiB or ${limits.entries} files`);
    }
    yield entry;
  }
}

/** Each of these fails if the name is taken. Hooks run as another user, so all is readable whatever the umask. */
async function write(file: string, entry: TarEntry): Promise<void> {
  if (entry.kind === 'link') return symlinkSync(entry.target, file);
  if (entry.kind === 'folder') {
    mkdirSync(file);
    return chmodSync(file, 0o755);
  }
  const descriptor = openSync(file, 'wx');
  try {
    fchmodSync(descriptor, entry.mode & 0o111 ? 0o755 : 0o644);
    for await (const part of entry.content) writeFileSync(descriptor, part);
  } finally {
    closeSync(descriptor);
  }
}
