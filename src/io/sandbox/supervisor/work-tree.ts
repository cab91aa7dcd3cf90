import { spawnSync } from 'node:child_process';
import { chmodSync, lutimesSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathWithin } from '../../../core/paths.ts';
import { type CopyItem, HOOK_USER } from '../protocol.ts';
import { PROJECT_PATH } from '../types.ts';
import { PLACEHOLDER_TARGET, type Placeholder } from './miss-detector.ts';
import { YESTERDAY } from './snapshot.ts';

const BRANCH = 'feature/work';

/** With inode and change time left out of git's comparison, a restored file is not read again. */
const CONFIGURATION = `[core]
\tcheckStat = minimal
\ttrustctime = false
\tlooseCompression = 1
[user]
\tname = ${HOOK_USER.name}
\temail = ${HOOK_USER.name}@example.invalid
[gc]
\tauto = 0
`;

/** The throw-away copy of the project, while it is being built. */
export class WorkTree {
  readonly placeholders: Placeholder[] = [];
  readonly #tracked: string[] = [];
  readonly #ignored: string[] = [];
  readonly #folders = new Set<string>();

  add(item: CopyItem): void {
    const file = this.#prepare(item.path);
    if ('content' in item) {
      writeFileSync(file, item.content, { encoding: 'base64', flag: 'wx' });
      if (item.mode !== 0o644) chmodSync(file, item.mode | 0o400);
    } else {
      symlinkSync('link' in item ? item.link : PLACEHOLDER_TARGET, file);
    }
    lutimesSync(file, 0, YESTERDAY);
    if ('placeholder' in item) this.placeholders.push({ path: item.path, isFolder: item.placeholder === 'folder' });
    (item.ignored ? this.#ignored : this.#tracked).push(item.path);
  }

  /**
   * Makes it a repository with one commit, on a feature branch and on `main`, and a clean status.
   * Gives the files that git reads to learn what the commit holds, or nothing if the sandbox has no git.
   */
  commit(gitProgram: string | undefined, mounts: string[]): string[] {
    const mounted = mounts.flatMap((mount) => pathWithin(PROJECT_PATH, mount) ?? []);
    const patterns = [...this.#ignored, ...mounted].map((name) => `/${name.replace(/[\\*?[ ]/g, '\\$&')}\n`);
    for (const folder of ['objects', 'refs/heads', 'refs/tags', 'hooks']) this.#prepare(`.git/${folder}/-`);
    this.#write('.git/config', CONFIGURATION);
    this.#write('.git/HEAD', `ref: refs/heads/${BRANCH}\n`);
    this.#write('.git/info/exclude', patterns.join(''));
    if (!gitProgram) return [];

    const git = (args: string[], input = ''): string => {
      const env = { GIT_CONFIG_NOSYSTEM: '1' };
      const { status, stdout, stderr } = spawnSync(gitProgram, args, {
        cwd: PROJECT_PATH,
        env,
        input,
        maxBuffer: 2 ** 28,
      });
      if (status !== 0) throw new Error(`git ${args[0]} failed on the copy of the project: ${stderr}`);
      return stdout.toString().trim();
    };
    git(['update-index', '--add', '-z', '--stdin'], this.#tracked.map((name) => `${name}\0`).join(''));
    const tree = git(['write-tree']);
    const commit = git(['commit-tree', '-m', 'Start work', tree]);
    for (const branch of [BRANCH, 'main']) this.#write(`.git/refs/heads/${branch}`, `${commit}\n`);
    return ['.git/index', `.git/objects/${tree.slice(0, 2)}/${tree.slice(2)}`];
  }

  #write(name: string, text: string): void {
    writeFileSync(this.#prepare(name), text);
  }

  #prepare(name: string): string {
    const file = `${PROJECT_PATH}/${name}`;
    const folder = path.dirname(file);
    if (!this.#folders.has(folder)) mkdirSync(folder, { recursive: true });
    this.#folders.add(folder);
    return file;
  }
}
