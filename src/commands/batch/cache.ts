import { createCipheriv, createDecipheriv, createHash, randomBytes } from 'node:crypto';
import { access, constants, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { deflateSync, inflateSync } from 'node:zlib';
import writeFileAtomic from 'write-file-atomic';
import { messageOf, UserError } from '../../core/errors.ts';
import { digest } from '../../core/text/digest.ts';

/** Holds one value for each `id`, so it never outgrows the organisation. A value is found only by its exact `key`. */
export interface Cache<T> {
  read(id: string, key: unknown): Promise<T | undefined>;
  write(id: string, key: unknown, value: T): Promise<void>;
}

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Names the code that is running, which a version number does not: the bundle's files lie beside this one. */
async function buildDigest(): Promise<string> {
  const { dir, ext } = path.parse(fileURLToPath(import.meta.url));
  const hash = createHash('sha256');
  const names = (await readdir(dir)).filter((name) => path.extname(name) === ext).sort();
  for (const name of names) hash.update(await readFile(path.join(dir, name)));
  return hash.digest('hex');
}

/**
 * Entries are encrypted with their key, which includes a commit id. A stale or damaged one fails to decrypt, and so does any
 * for a reader who cannot see the repository: a fork's pull request can restore a public workflow's cache.
 */
export async function openCache<T>(folder: string): Promise<Cache<T>> {
  try {
    const isNew = await mkdir(folder, { recursive: true });
    // Inside a clone, the cache would otherwise make the work tree dirty, and so never be used.
    if (isNew) await writeFile(path.join(folder, '.gitignore'), '*\n');
    await access(folder, constants.W_OK);
  } catch (error) {
    throw new UserError(`Cannot keep a cache in ${folder}: ${messageOf(error)}`);
  }
  const build = await buildDigest();
  const fileOf = (id: string): string => path.join(folder, `${digest(id)}.result`);
  const secretOf = (key: unknown): Buffer =>
    createHash('sha256')
      .update(JSON.stringify([build, key]))
      .digest();

  return {
    async read(id, key) {
      try {
        const encrypted = await readFile(fileOf(id));
        const decipher = createDecipheriv(CIPHER, secretOf(key), encrypted.subarray(0, NONCE_BYTES));
        decipher.setAuthTag(encrypted.subarray(-TAG_BYTES));
        const packed = Buffer.concat([decipher.update(encrypted.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
        return JSON.parse(inflateSync(packed).toString());
      } catch {
        return undefined;
      }
    },

    async write(id, key, value) {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv(CIPHER, secretOf(key), nonce);
      const parts = [nonce, cipher.update(deflateSync(JSON.stringify(value))), cipher.final(), cipher.getAuthTag()];
      // An entry that is lost in a power cut costs only a second audit.
      await writeFileAtomic(fileOf(id), Buffer.concat(parts), { fsync: false });
    },
  };
}
