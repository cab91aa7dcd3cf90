import { createHash } from 'node:crypto';

/** Whether git gives these bytes this id, in a SHA-1 or a SHA-256 repository. */
export function isBlob(bytes: Buffer, id: string): boolean {
  const hash = createHash(id.length === 64 ? 'sha256' : 'sha1');
  return hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex') === id;
}
