import { existsSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../core/errors.ts';
import { git } from '../git/git.ts';
import { writeGitFolder } from '../git/git-folder.ts';
import { EXECUTABLE_MODE, SUBMODULE_MODE } from '../git/objects.ts';
import { isSafePath } from '../paths.ts';
import { temporaryFolder } from '../temporary.ts';
import { Disk } from './disk.ts';
import { PROJECT_LIMITS } from './limits.ts';

export interface FileListing {
  /** Sorted. */
  paths: string[];
  /** What git records as executable, for systems whose files have no such mode. */
  executables: Set<string>;
  /** Folders that could not be opened, so that `paths` may lack their files. */
  unreadable: string[];
}

interface GitFolders {
  workTree: string;
  gitFolder: string;
  commonFolder: string;
}

/** Installed packages: mounted in the sandbox as they are, and never listed unless they are committed. */
export const DEPENDENCY_FOLDERS = ['node_modules', '.venv'];

const UNREADABLE_FOLDER = /^warning: could not open directory '(.*)': /gm;

/** Tracked files that are on disk, and new ones that git does not ignore. */
export async function listFiles(root: string): Promise<FileListing> {
  const checkout = findCheckout(root);
  const listing = await listWithGit(root, checkout);
  // A folder that the checkout around it ignores is a project of its own.
  return checkout && checkout.workTree !== root && listing.paths.length === 0 ? listWithGit(root) : listing;
}

export function findCheckout(workTree: string): GitFolders | undefined {
  const pointer = /^gitdir: (.+?)\s*$/.exec(new Disk(workTree).text('.git'))?.[1];
  const gitFolder = path.resolve(workTree, pointer ?? '.git');
  if (existsSync(path.join(gitFolder, 'HEAD'))) {
    return { workTree, gitFolder, commonFolder: path.resolve(gitFolder, new Disk(gitFolder).text('commondir').trim()) };
  }
  const parent = path.dirname(workTree);
  return parent === workTree ? undefined : findCheckout(parent);
}

/** Git gets the checkout's index beside a configuration of ours, so it never reads the checkout's own. */
async function listWithGit(root: string, checkout?: GitFolders): Promise<FileListing> {
  const cleanGitFolder = temporaryFolder('listing');
  try {
    const common = checkout && new Disk(checkout.commonFolder);
    const configuration = common?.text('config') ?? '';
    writeGitFolder(cleanGitFolder.path, {
      sha256: /^\s*objectformat\s*=\s*sha256/im.test(configuration),
      ignoreCase: /^\s*ignorecase\s*=\s*true/im.test(configuration),
      exclude: common?.text('info/exclude'),
    });
    const env = {
      GIT_DIR: checkout?.gitFolder ?? cleanGitFolder.path,
      GIT_COMMON_DIR: cleanGitFolder.path,
      GIT_WORK_TREE: checkout?.workTree ?? root,
      GIT_OBJECT_DIRECTORY: path.join(checkout?.commonFolder ?? cleanGitFolder.path, 'objects'),
    };
    const kinds = ['--stage', '--others', '--deleted', '--exclude-standard'];
    const args = ['ls-files', '-z', '-t', ...kinds, ...DEPENDENCY_FOLDERS.map((name) => `--exclude=${name}/`)];
    let warnings = '';
    const onWarnings = (text: string): void => {
      warnings = text;
    };
    const output = await git(args, { cwd: root, env, timeoutMs: 60_000, onWarnings });
    // Git names them from the top of the work tree.
    const unreadable = [...warnings.matchAll(UNREADABLE_FOLDER)].map(([, folder = '']) =>
      path.relative(root, path.join(env.GIT_WORK_TREE, folder)).replaceAll(path.sep, '/'),
    );
    return { ...parse(output.toString(), root), unreadable };
  } finally {
    cleanGitFolder.remove();
  }
}

/** A record is `? PATH` for a new file, or `TAG MODE OBJECT STAGE\tPATH`: R for deleted, S for left out of a sparse checkout. */
function parse(output: string, root: string): Omit<FileListing, 'unreadable'> {
  const records = output.split('\0');
  if (records.length - 1 > PROJECT_LIMITS.files) {
    throw new UserError(`${root} is over the limit of ${PROJECT_LIMITS.files.toLocaleString('en')} files`);
  }
  const disk = new Disk(root);
  const paths = new Set<string>();
  const executables = new Set<string>();
  for (const record of records) {
    const tracked = record[0] !== '?';
    const file = record.slice(tracked ? record.indexOf('\t') + 1 : 2);
    const isSubmodule = tracked && record.startsWith(SUBMODULE_MODE, 2);
    if (isSubmodule || !isSafePath(file)) continue;
    if (record[0] === 'R' || (record[0] === 'S' && !disk.leaf(file))) paths.delete(file);
    else paths.add(file);
    if (tracked && record.startsWith(EXECUTABLE_MODE, 2)) executables.add(file);
  }
  return { paths: [...paths].sort(), executables };
}
