import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { explainingSystemErrors } from '../system-errors.ts';

/** Writes the least that git accepts as a repository. */
export function writeGitFolder(folder: string, { sha256 = false, ignoreCase = false, exclude = '' }): void {
  const format = sha256 ? 'repositoryformatversion = 1\n[extensions]\nobjectformat = sha256\n' : '';
  explainingSystemErrors('write to the temporary folder', () => {
    for (const name of ['objects', 'refs', 'info']) mkdirSync(path.join(folder, name), { recursive: true });
    writeFileSync(path.join(folder, 'config'), `[core]\nignorecase = ${ignoreCase}\n${format}`);
    writeFileSync(path.join(folder, 'HEAD'), 'ref: refs/heads/main\n');
    writeFileSync(path.join(folder, 'info/exclude'), exclude);
  });
}
