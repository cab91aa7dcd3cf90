import { createReadStream, existsSync, readdirSync, statSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { LIMITS } from './limits.ts';
import type { PolicySource, SourceFile } from './source.ts';

async function read(file: string): Promise<string> {
  if (!existsSync(file)) throw new Error('there is no such file. A policy on GitHub is named owner/repo/path@ref');
  if (statSync(file).isDirectory()) throw new Error(`${file} is a folder`);
  // One byte past the largest limit is enough to reject it, and a pipe, as in `--policy <(...)`, has no size to ask for.
  return text(createReadStream(file, { end: LIMITS.baselineBytes }));
}

function* walk(path: string): Iterable<SourceFile> {
  const entry = statSync(path, { throwIfNoEntry: false });
  if (entry?.isFile()) yield { path, executable: (entry.mode & 0o100) !== 0, read: () => read(path) };
  if (!entry?.isDirectory()) return;
  for (const name of readdirSync(path)) if (name !== '.git') yield* walk(`${path}/${name}`);
}

export const diskSource: PolicySource = {
  read,
  async filesAt(path) {
    const found: SourceFile[] = [];
    for (const file of walk(path)) if (found.push(file) > LIMITS.baselineFiles) break;
    return found;
  },
};
