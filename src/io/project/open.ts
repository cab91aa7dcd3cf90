import { existsSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../core/errors.ts';
import { hostPathWithin, isSafePath } from '../paths.ts';
import { explainingSystemErrors } from '../system-errors.ts';
import { AsCloned } from './as-cloned.ts';
import { Disk } from './disk.ts';
import { dotenvFiles, namesSetBy } from './dotenv.ts';
import { filesOver, foldersDownTo } from './files.ts';
import { type FileListing, listFiles, type WorkTree } from './listing.ts';
import { leafIn, renamedPaths, withFiles } from './memory.ts';
import { findCheckout } from './own-git.ts';
import { cloneNameOf, remoteOf } from './remote.ts';
import { projectIn } from './subfolder.ts';
import type { FileSet, Leaf, Project } from './types.ts';
import { rejectingUnreadable } from './unreadable.ts';

type Whereabouts = Pick<Project, 'root' | 'installedIn' | 'name' | 'remote'>;

/** Opens a checkout, a folder inside one, a worktree or a plain folder. Files are read only when asked for. */
export async function openProject(folder: string, options: Partial<Omit<Whereabouts, 'root'>> = {}): Promise<Project> {
  const stats = explainingSystemErrors(`open ${folder}`, () => statSync(folder, { throwIfNoEntry: false }));
  if (!stats?.isDirectory()) throw new UserError(`${folder} ${stats ? 'is not a folder' : 'does not exist'}`);
  const root = realpathSync(folder);
  const installedIn = options.installedIn && existsSync(options.installedIn) ? realpathSync(options.installedIn) : root;
  const checkout = findCheckout(root);
  let listing = await listFiles(root, checkout);

  const inside = checkout && hostPathWithin(checkout.workTree, root);
  if (inside && listing.trees[0].index.size > 0) {
    const top = path.resolve(installedIn, path.relative(root, checkout.workTree));
    return projectIn(await openProject(checkout.workTree, { ...options, installedIn: top }), inside);
  }
  // A folder that the checkout around it ignores is a project of its own.
  if (inside && listing.paths.length === 0) listing = await listFiles(root);

  // An export of a commit is known by the checkout that it came from.
  const { name = cloneNameOf(installedIn), remote = () => remoteOf(installedIn) } = options;
  return projectOf({ root, installedIn, name, remote }, listing, {});
}

function projectOf(folders: Whereabouts, listing: FileListing, changes: FileSet): Project {
  const disk = new Disk(folders.root);
  const changed = Object.keys(changes);
  const gone = renamedPaths(changes);
  const paths =
    changed.length === 0
      ? listing.paths
      : [...new Set([...listing.paths, ...changed])].filter((file) => !gone.includes(file)).sort();
  const files = filesOver(paths, leaf, listing.submodules);
  const converters = new Map<WorkTree, AsCloned>();

  function leaf(file: string): Leaf | undefined {
    const isChanged = Object.hasOwn(changes, file);
    const found = isChanged ? leafIn(changes, file) : disk.leaf(file);
    if (!found || 'link' in found) return found;
    const tree = listing.trees.findLast(({ prefix }) => file.startsWith(prefix)) ?? listing.trees[0];
    const converter = converters.get(tree) ?? new AsCloned(tree, (name) => attributesText(tree.prefix + name));
    converters.set(tree, converter);
    const inTree = file.slice(tree.prefix.length);
    return isChanged ? converter.fromCommit(inTree, found) : converter.fromDisk(inTree, found);
  }

  /** Git follows no link to such a file, and one that it ignores does not reach a clone. */
  function attributesText(file: string): string {
    const change = changes[file];
    if (change) return 'content' in change ? change.content : '';
    return files.stat(file) ? disk.text(file) : '';
  }

  function isLeftOut(file: string): boolean {
    const name = file.replace(/\/$/, '');
    if (!isSafePath(name) || gone.includes(name) || files.stat(name)) return false;
    // The files of another repository that lies in this one are not listed either.
    const isInOther = foldersDownTo(name).some((parent) => disk.names(parent).includes('.git') && !files.stat(parent));
    return !isInOther && (disk.leaf(name) !== undefined || disk.names(name).length > 0);
  }

  let dotenvNames: string[] | undefined;
  function readDotenvNames(): string[] {
    const parents = new Set(['.', ...paths.map((file) => path.posix.dirname(file))]);
    const dotenvs = [...parents].flatMap((folder) => dotenvFiles(disk, folder)).filter((file) => disk.isReadable(file));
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
