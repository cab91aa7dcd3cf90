import path from 'node:path';
import pLimit from 'p-limit';
import { UserError } from '../../core/errors.ts';
import { SUBMODULE_MODE } from '../git/objects.ts';
import { isSafePath } from '../paths.ts';
import { Disk } from './disk.ts';
import { PROJECT_LIMITS } from './limits.ts';
import {
  type CheckoutSettings,
  checkoutAt,
  type GitFolders,
  isOn,
  type RunGit,
  settingsOf,
  withOwnGit,
} from './own-git.ts';
import type { Submodule } from './types.ts';

export interface FileListing {
  /** Sorted. */
  paths: string[];
  /** Folders that could not be opened, so that `paths` may lack their files. */
  unreadable: string[];
  submodules: Submodule[];
  /** The listed folder's own, and then its submodules', each after the one that holds it. */
  trees: [WorkTree, ...WorkTree[]];
}

/** What git knows of one work tree's files, by their paths in it. */
export interface WorkTree extends Pick<CheckoutSettings, 'keepsModes' | 'keepsLinks'> {
  /** Empty, or ending in `/`. */
  prefix: string;
  index: Map<string, { mode: string; id: string }>;
  edits: Edits;
}

/** What decides the line endings with which uncommitted work would be committed. */
interface Edits {
  /** Tracked files that were touched since git last saw them. */
  files: Set<string>;
  recordedWithCrlf: Set<string>;
  autocrlf: boolean;
}

/** Installed packages: mounted in the sandbox as they are, and never listed unless they are committed. */
export const DEPENDENCY_FOLDERS = ['node_modules', '.venv'];

/** The second form names a tracked file in such a folder. */
const UNREADABLE_FOLDER = /^(?:warning: could not open directory|error: cannot lstat) '(.*\/|\.(?='))[^/]*': /gm;
/** The length of a command line is limited. Past this, git is asked about every file. */
const MAX_NAMED_FILES = 100;
const limitSubmodules = pLimit(4);

/** Tracked files that are on disk and new ones that git does not ignore, with those of checked-out submodules. */
export async function listFiles(root: string, checkout?: GitFolders): Promise<FileListing> {
  const own = await limitSubmodules(listOne, root, checkout);
  const disk = new Disk(root);
  const inner = await Promise.all(
    own.submodules.map(async (submodule) => {
      const folder = path.join(root, submodule.path);
      const found = disk.isFolder(submodule.path) ? checkoutAt(folder) : undefined;
      const listing = found && below(`${submodule.path}/`, await listFiles(folder, found));
      // A clone that failed, or was made with `--no-checkout`, has an empty work tree.
      const isEmpty = !listing || [listing.paths, listing.unreadable, listing.submodules].flat().length === 0;
      return { submodule, listing: isEmpty ? undefined : listing };
    }),
  );
  const present = inner.flatMap(({ listing }) => listing ?? []);
  const paths = present.length > 0 ? [own, ...present].flatMap((each) => each.paths).sort() : own.paths;
  rejectIfTooMany(paths.length, root);
  return {
    paths,
    unreadable: [own, ...present].flatMap((each) => each.unreadable),
    submodules: inner.flatMap(({ submodule, listing }) => [
      { ...submodule, isPresent: listing !== undefined },
      ...(listing?.submodules ?? []),
    ]),
    trees: [...own.trees, ...present.flatMap(({ trees }) => trees)],
  };
}

function below(prefix: string, { paths, unreadable, submodules, trees: [first, ...others] }: FileListing): FileListing {
  const moved = (tree: WorkTree): WorkTree => ({ ...tree, prefix: prefix + tree.prefix });
  return {
    paths: paths.map((file) => prefix + file),
    unreadable: unreadable.map((file) => prefix + file),
    submodules: submodules.map((submodule) => ({ ...submodule, path: prefix + submodule.path })),
    trees: [moved(first), ...others.map(moved)],
  };
}

function listOne(root: string, checkout: GitFolders | undefined): Promise<FileListing> {
  return withOwnGit(root, checkout, async (git) => {
    const kinds = ['--stage', '--others', '--deleted', '--exclude-standard'];
    let warnings = '';
    const onWarnings = (text: string): void => {
      warnings = text;
    };
    const [output, touched] = await Promise.all([
      git(['ls-files', '-z', '-t', ...kinds, ...DEPENDENCY_FOLDERS.map((name) => `--exclude=${name}/`)], {
        onWarnings,
      }),
      checkout ? git(['diff-files', '-z', '--name-only', '--relative', '--ignore-submodules']) : '',
    ]);
    // Git names them from the top of the work tree.
    const unreadable = [...warnings.matchAll(UNREADABLE_FOLDER)].map(([, name = '']) =>
      path.relative(root, path.join(checkout?.workTree ?? root, name)).replaceAll(path.sep, '/'),
    );
    const { paths, index, submodules } = parse(output, root);
    const edited = touched.split('\0').filter(Boolean);
    const hasWork = edited.length > 0 || paths.some((file) => !index.has(file));
    const edits = checkout && hasWork ? await readEdits(edited, git) : NO_EDITS;
    const { keepsModes, keepsLinks } = settingsOf(checkout);
    return { paths, unreadable, submodules, trees: [{ prefix: '', index, edits, keepsModes, keepsLinks }] };
  });
}

const NO_EDITS: Edits = { files: new Set(), recordedWithCrlf: new Set(), autocrlf: false };

async function readEdits(files: string[], git: RunGit): Promise<Edits> {
  const named = files.length > MAX_NAMED_FILES ? [] : files;
  const [autocrlf, endings] = await Promise.all([
    git(['config', '--default', 'false', '--get', 'core.autocrlf']),
    files.length > 0 ? git(['--literal-pathspecs', 'ls-files', '-z', '--eol', '--', ...named]) : '',
  ]);
  const withCrlf = [...endings.matchAll(/(?<=^|\0)i\/(?:crlf|mixed) [^\t]*\t([^\0]*)/g)].map(([, file = '']) => file);
  return { files: new Set(files), recordedWithCrlf: new Set(withCrlf), autocrlf: isOn(autocrlf) };
}

/** A record is `? PATH` for a new file, or `TAG MODE OBJECT STAGE\tPATH`: R for deleted, S for left out of a sparse checkout. */
function parse(output: string, root: string): Pick<FileListing, 'paths' | 'submodules'> & Pick<WorkTree, 'index'> {
  const records = output.split('\0');
  rejectIfTooMany(records.length - 1, root);
  const disk = new Disk(root);
  const paths = new Set<string>();
  const index: WorkTree['index'] = new Map();
  const submodules = new Map<string, Submodule>();
  for (const record of records) {
    const start = record[0] === '?' ? 2 : record.indexOf('\t') + 1;
    const file = record.slice(start);
    const [tag, mode, id] = record.slice(0, start - 1).split(' ');
    if (!isSafePath(file)) continue;
    if (mode === SUBMODULE_MODE) submodules.set(file, { path: file, commit: id ?? '', isPresent: false });
    else if (tag === 'R' || (tag === 'S' && !disk.leaf(file))) paths.delete(file);
    else paths.add(file);
    if (mode && id) index.set(file, { mode, id });
  }
  return { paths: [...paths].sort(), index, submodules: [...submodules.values()] };
}

function rejectIfTooMany(count: number, root: string): void {
  if (count > PROJECT_LIMITS.files) {
    throw new UserError(`${root} is over the limit of ${PROJECT_LIMITS.files.toLocaleString('en')} files`);
  }
}
