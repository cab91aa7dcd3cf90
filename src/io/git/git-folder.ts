import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { explainingSystemErrors } from '../system-errors.ts';
import { temporaryFolder } from '../temporary.ts';

interface GitFolderOptions {
  sha256?: boolean;
  ignoreCase?: boolean;
  autocrlf?: string;
  exclude?: string;
}

/** A file counts as untouched by its size and time alone, which survive a mount in a container. */
const CORE = '[core]\nfileMode = false\ncheckStat = minimal\ntrustctime = false\n';

/** Writes the least that git accepts as a repository. No `.gitattributes` can make git run a filter in it. */
export function writeGitFolder(folder: string, options: GitFolderOptions): void {
  const { sha256, ignoreCase = false, autocrlf, exclude = '' } = options;
  const format = sha256 ? 'repositoryformatversion = 1\n[extensions]\nobjectformat = sha256\n' : '';
  const endings = autocrlf ? `autocrlf = ${autocrlf}\n` : '';
  explainingSystemErrors('write to the temporary folder', () => {
    for (const name of ['objects', 'refs', 'info']) mkdirSync(path.join(folder, name), { recursive: true });
    writeFileSync(path.join(folder, 'config'), `${CORE}ignorecase = ${ignoreCase}\n${endings}${format}`);
    writeFileSync(path.join(folder, 'HEAD'), 'ref: refs/heads/main\n');
    writeFileSync(path.join(folder, 'info/exclude'), exclude);
    writeFileSync(path.join(folder, 'info/attributes'), '* -filter\n');
  });
}

/** An empty repository that can hold this commit. */
export async function inBareRepository<T>(commit: string, use: (folder: string) => Promise<T>): Promise<T> {
  const folder = temporaryFolder('fetch');
  try {
    writeGitFolder(folder.path, { sha256: commit.length === 64 });
    return await use(folder.path);
  } finally {
    folder.remove();
  }
}
