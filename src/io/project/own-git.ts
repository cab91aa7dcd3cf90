// Git gets a checkout's index beside a configuration of ours, so it never reads the checkout's own.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { type GitOptions, git } from '../git/git.ts';
import { writeGitFolder } from '../git/git-folder.ts';
import { temporaryFolder } from '../temporary.ts';
import { Disk } from './disk.ts';

export interface GitFolders {
  workTree: string;
  gitFolder: string;
  commonFolder: string;
}

export type RunGit = (args: string[], options?: Pick<GitOptions, 'input' | 'onWarnings'>) => Promise<string>;

/** The few settings that say how to read a work tree. They are read as text, and no include is followed. */
export interface CheckoutSettings {
  sha256: boolean;
  ignoreCase: boolean;
  autocrlf?: string;
  /** `core.fileMode` and `core.symlinks`: whether the disk is trusted with them, or only the index. */
  keepsModes: boolean;
  keepsLinks: boolean;
}

export function findCheckout(workTree: string): GitFolders | undefined {
  const parent = path.dirname(workTree);
  return checkoutAt(workTree) ?? (parent === workTree ? undefined : findCheckout(parent));
}

export function checkoutAt(workTree: string): GitFolders | undefined {
  const pointer = /^gitdir: (.+?)\s*$/.exec(new Disk(workTree).text('.git'))?.[1];
  const gitFolder = path.resolve(workTree, pointer ?? '.git');
  if (!existsSync(path.join(gitFolder, 'HEAD'))) return undefined;
  return { workTree, gitFolder, commonFolder: path.resolve(gitFolder, new Disk(gitFolder).text('commondir').trim()) };
}

export function settingsOf(checkout: GitFolders | undefined): CheckoutSettings {
  const configuration = checkout ? new Disk(checkout.commonFolder).text('config') : '';
  const setting = (name: string): string | undefined =>
    [...configuration.matchAll(new RegExp(`^\\s*${name}\\s*=\\s*"?(\\w+)`, 'gim'))].at(-1)?.[1];
  return {
    sha256: setting('objectformat') === 'sha256',
    ignoreCase: isOn(setting('ignorecase') ?? 'false'),
    autocrlf: setting('autocrlf'),
    keepsModes: process.platform !== 'win32' && isOn(setting('filemode') ?? 'true'),
    keepsLinks: isOn(setting('symlinks') ?? 'true'),
  };
}

export function isOn(value: string): boolean {
  return !/^(false|no|off|0|)$/i.test(value.trim());
}

/** Runs git in `folder`. With no checkout, that is the work tree of an empty repository. */
export async function withOwnGit<T>(
  folder: string,
  checkout: GitFolders | undefined,
  use: (run: RunGit, options: GitOptions) => Promise<T>,
): Promise<T> {
  const own = temporaryFolder('listing');
  try {
    const exclude = checkout && new Disk(checkout.commonFolder).text('info/exclude');
    writeGitFolder(own.path, { ...settingsOf(checkout), exclude });
    const env = {
      GIT_DIR: checkout?.gitFolder ?? own.path,
      GIT_COMMON_DIR: own.path,
      GIT_WORK_TREE: checkout?.workTree ?? folder,
      GIT_OBJECT_DIRECTORY: path.join(checkout?.commonFolder ?? own.path, 'objects'),
    };
    const options = { cwd: folder, env, timeoutMs: 60_000 };
    return await use(async (args, more) => String(await git(args, { ...options, ...more })), options);
  } finally {
    own.remove();
  }
}
