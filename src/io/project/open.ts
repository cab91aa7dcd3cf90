import { existsSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../core/errors.ts';
import { pathWithin } from '../../core/paths.ts';
import { isSafePath } from '../paths.ts';
import { explainingSystemErrors } from '../system-errors.ts';
import { Disk } from './disk.ts';
import { dotenvFiles, namesSetBy } from './dotenv.ts';
import { filesOver } from './files.ts';
import { type FileListing, listFiles } from './listing.ts';
import { leafIn, renamedPaths, withFiles } from './memory.ts';
import { cloneNameOf, remoteOf } from './remote.ts';
import type { FileSet, Files, Leaf, Project } from './types.ts';

type Whereabouts = Pick<Project, 'root' | 'installedIn' | 'name' | 'remote'>;

/** Opens a checkout, a folder inside one, a worktree or a plain folder. Files are read only when asked for. */
export async function openProject(folder: string, options: Partial<Omit<Whereabouts, 'root'>> = {}): Promise<Project> {
  const stats = explainingSystemErrors(`open ${folder}`, () => statSync(folder, { throwIfNoEntry: false }));
  if (!stats?.isDirectory()) throw new UserError(`${folder} ${stats ? 'is not a folder' : 'does not exist'}`);
  const root = realpathSync(folder);
  const installedIn = options.installedIn && existsSync(options.installedIn) ? realpathSync(options.installedIn) : root;
  // An export of a commit is known by the checkout that it came from.
  const { name = cloneNameOf(installedIn), remote = () => remoteOf(installedIn) } = options;
  return projectOf({ root, installedIn, name, remote }, await listFiles(root), {});
}

/** A folder that cannot be opened must not look empty. One that nothing asks about, such as a database's, is harmless. */
function rejectingUnreadable(files: Files, unreadable: string[]): Files {
  if (unreadable.length === 0) return files;
  const isWithin = (folder: string, file: string): boolean => pathWithin(`/${folder}`, `/${file}`) !== undefined;
  const check = (isNeeded: (folder: string) => boolean): void => {
    const folder = unreadable.find(isNeeded);
    if (folder !== undefined) throw new UserError(`Cannot read the folder ${folder || '.'}. Check its permissions.`);
  };
  return {
    ...files,
    stat(file) {
      check((folder) => isWithin(folder, file));
      return files.stat(file);
    },
    list(parent) {
      if (parent) check((folder) => isWithin(parent, folder));
      return files.list(parent);
    },
  };
}

function projectOf(folders: Whereabouts, listing: FileListing, changes: FileSet): Project {
  const disk = new Disk(folders.root);
  const changed = Object.keys(changes);
  const gone = renamedPaths(changes);
  const paths =
    changed.length === 0
      ? listing.paths
      : [...new Set([...listing.paths, ...changed])].filter((file) => !gone.includes(file)).sort();
  const files = filesOver(paths, leaf);

  function leaf(file: string): Leaf | undefined {
    if (Object.hasOwn(changes, file)) return leafIn(changes, file);
    const found = disk.leaf(file);
    if (process.platform !== 'win32' || !found || 'link' in found) return found;
    return { ...found, mode: listing.executables.has(file) ? 0o755 : 0o644 };
  }

  function isLeftOut(file: string): boolean {
    const name = file.replace(/\/$/, '');
    if (!isSafePath(name) || gone.includes(name) || files.stat(name)) return false;
    // A submodule's files are not listed either.
    const parents = name.split('/').map((_, depth, names) => names.slice(0, depth + 1).join('/'));
    const isInSubmodule = parents.some((parent) => disk.names(parent).includes('.git'));
    return !isInSubmodule && (disk.leaf(name) !== undefined || disk.names(name).length > 0);
  }

  let dotenvNames: string[] | undefined;
  function readDotenvNames(): string[] {
    const parents = new Set(['.', ...paths.map((file) => path.posix.dirname(file))]);
    const dotenvs = [...parents].flatMap((folder) => dotenvFiles(disk, folder));
    return [...new Set(dotenvs.flatMap((file) => namesSetBy(disk.text(file))))].sort();
  }

  return {
    ...rejectingUnreadable(files, listing.unreadable),
    ...folders,
    changes,
    leaf,
    isLeftOut,
    withChanges: (more) => projectOf(folders, listing, withFiles(changes, more)),
    dotenvNames: () => (dotenvNames ??= readDotenvNames()),
  };
}
