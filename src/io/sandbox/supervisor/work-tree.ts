import { spawnSync } from 'node:child_process';
import { chmodSync, lutimesSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathWithin } from '../../../core/paths.ts';
import { type Checkout, type CopyItem, HOOK_USER } from '../protocol.ts';
import { AbsentSubmodules } from './absent-submodules.ts';
import { PLACEHOLDER_TARGET, type Placeholder } from './miss-detector.ts';
import { YESTERDAY } from './snapshot.ts';

const BRANCH = 'feature/work';
const USUAL_DEFAULT_BRANCH = 'main';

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

function tracking(url: string, branches: string[]): string {
  const upstreams = branches.map((name) => `[branch "${name}"]\n\tremote = origin\n\tmerge = refs/heads/${name}\n`);
  return `[remote "origin"]\n\turl = ${url}\n\tfetch = +refs/heads/*:refs/remotes/origin/*\n${upstreams.join('')}`;
}

/** The throw-away copy of the project, while it is being built. */
export class WorkTree {
  readonly path: string;
  /** What `.git/HEAD` holds in each state. */
  readonly heads = { feature: `ref: refs/heads/${BRANCH}\n`, 'default-branch': '', detached: '' };
  readonly #url: string;
  /** The default branch first. */
  readonly #branches: [string, ...string[]];
  readonly placeholders: Placeholder[] = [];
  readonly absentSubmodules = new AbsentSubmodules();
  readonly #tracked: string[] = [];
  readonly #ignored: string[] = [];
  readonly #folders = new Set<string>();

  constructor({ projectPath, remote }: Checkout) {
    const [first = USUAL_DEFAULT_BRANCH, ...others] = remote.branches;
    this.path = projectPath;
    this.#url = remote.url ?? `https://git.example/team/${path.basename(projectPath)}.git`;
    this.#branches = [first, ...others];
    this.heads['default-branch'] = `ref: refs/heads/${first}\n`;
  }

  /** The names in one of its folders. Listing it on disk would count as a hook's doing. */
  namesIn(folder: string): string[] {
    const inside = [...this.#tracked, ...this.#ignored].flatMap((name) => (name.startsWith(folder) ? name : []));
    return [...new Set(inside.map((name) => name.slice(folder.length).split('/', 1)[0] ?? ''))];
  }

  add(item: CopyItem): void {
    const file = this.#prepare(item.path);
    if ('content' in item) {
      writeFileSync(file, item.content, { encoding: 'base64', flag: 'wx' });
      if (item.mode !== 0o644) chmodSync(file, item.mode | 0o400);
    } else if ('link' in item) {
      symlinkSync(item.link, file);
    } else if (item.placeholder === 'submodule') {
      symlinkSync(this.absentSubmodules.add(item.path), file);
    } else {
      symlinkSync(PLACEHOLDER_TARGET, file);
      this.placeholders.push({ path: item.path, isFolder: item.placeholder === 'folder' });
    }
    lutimesSync(file, 0, YESTERDAY);
    (item.ignored ? this.#ignored : this.#tracked).push(item.path);
  }

  /**
   * Makes it a clone with one commit, which every branch is at, and a clean status.
   * Gives the files that git reads to learn what the commit holds, or nothing if the sandbox has no git.
   */
  commit(gitProgram: string | undefined, mounts: string[]): string[] {
    const mounted = mounts.flatMap((mount) => pathWithin(this.path, mount) ?? []);
    const patterns = [...this.#ignored, ...mounted].map((name) => `/${name.replace(/[\\*?[ ]/g, '\\$&')}\n`);
    for (const folder of ['objects', 'refs/heads', 'refs/tags', 'hooks']) this.#prepare(`.git/${folder}/-`);
    const [main] = this.#branches;
    this.#write('.git/config', CONFIGURATION + tracking(this.#url, [main, BRANCH]));
    this.#write('.git/HEAD', this.heads.feature);
    this.#write('.git/info/exclude', patterns.join(''));
    if (!gitProgram) return [];

    const git = (args: string[], input = ''): string => {
      const env = { GIT_CONFIG_NOSYSTEM: '1' };
      const { status, stdout, stderr } = spawnSync(gitProgram, args, {
        cwd: this.path,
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
    this.heads.detached = `${commit}\n`;
    for (const branch of [BRANCH, main]) this.#write(`.git/refs/heads/${branch}`, `${commit}\n`);
    const remote = new Set([...this.#branches, BRANCH]);
    this.#write('.git/packed-refs', [...remote].map((name) => `${commit} refs/remotes/origin/${name}\n`).join(''));
    this.#write('.git/refs/remotes/origin/HEAD', `ref: refs/remotes/origin/${main}\n`);
    return ['.git/index', `.git/objects/${tree.slice(0, 2)}/${tree.slice(2)}`];
  }

  #write(name: string, text: string): void {
    writeFileSync(this.#prepare(name), text);
  }

  #prepare(name: string): string {
    const file = `${this.path}/${name}`;
    const folder = path.dirname(file);
    if (!this.#folders.has(folder)) mkdirSync(folder, { recursive: true });
    this.#folders.add(folder);
    return file;
  }
}
