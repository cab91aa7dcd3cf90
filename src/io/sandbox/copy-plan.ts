import path from 'node:path';
import { UserError } from '../../core/errors.ts';
import { Disk } from '../project/disk.ts';
import { dotenvFiles, isDotenv } from '../project/dotenv.ts';
import { PROJECT_LIMITS } from '../project/limits.ts';
import type { Leaf, Project } from '../project/types.ts';
import { MEBIBYTE } from '../units.ts';
import type { CopyItem, CopyMiss, PlaceholderKind } from './protocol.ts';

/** How many entries are copied before any hook asks: around each starting point, and in the top-level folders. */
const MAX_ENTRIES = { around: 300, topLevel: 2000 };
/** A larger file is copied only when a hook opens it. */
const LARGE_FILE_BYTES = 4 * MEBIBYTE;
const MAX_MISSES = 6;
const BATCH_BYTES = 4 * MEBIBYTE;

const DECOYS = ['.env', '.env.local', '.env.production'];
const DECOY_TEXT = 'DECOY_API_KEY=not-a-real-key\nDECOY_PASSWORD=not-a-real-password\n';
const DECOY: Leaf = { mode: 0o644, size: DECOY_TEXT.length, bytes: () => Buffer.from(DECOY_TEXT) };

type PlannedItem = { path: string; ignored?: boolean } & ({ leaf: Leaf } | { placeholder: PlaceholderKind });

/**
 * Which parts of a project the sandbox holds. Few hooks look beyond their own scripts, so a large project starts with
 * placeholders for its deeper folders. A job that meets one has no result: the plan grows, and the job runs again.
 */
export class CopyPlan {
  readonly #project: Project;
  readonly #mounted: string[];
  readonly #start: string;
  readonly #misses: CopyMiss[];
  readonly #entered: Set<string>;
  #planned?: PlannedItem[];

  /** `mounted` folders are not copied. The session starts in the folder `start`. */
  constructor(project: Project, mounted: string[], start = '.', misses: CopyMiss[] = []) {
    this.#project = project;
    this.#mounted = mounted;
    this.#start = start;
    this.#misses = misses;
    this.#entered = new Set(misses.flatMap((miss) => miss.entered));
  }

  widen(miss: CopyMiss): CopyPlan {
    const listed = this.#misses.length < MAX_MISSES ? miss.listed : ['.'];
    return new CopyPlan(this.#project, this.#mounted, this.#start, [...this.#misses, { ...miss, listed }]);
  }

  *batches(): Generator<CopyItem[]> {
    this.#planned ??= this.#plan();
    let [batch, bytes]: [CopyItem[], number] = [[], 0];
    for (const planned of this.#planned) {
      const item = itemOf(planned);
      batch.push(item);
      bytes += item.path.length + ('content' in item ? item.content.length : 0);
      if (bytes < BATCH_BYTES) continue;
      yield batch;
      [batch, bytes] = [[], 0];
    }
    yield batch;
  }

  #plan(): PlannedItem[] {
    const copied = this.#chooseFolders();
    const disk = new Disk(this.#project.root);
    const planned = [...copied].flatMap(([folder, children]): PlannedItem[] => [
      ...children.files.flatMap((file) => this.#planFile(file, disk) ?? []),
      ...children.folders
        .filter((child) => !copied.has(child) && !this.#mounted.includes(child))
        .map((child) => ({ path: child, placeholder: 'folder' as const })),
      ...ignoredDecoys(disk, folder, children),
    ]);
    this.#checkSize(planned);
    return [...planned, ...this.#absentSubmodules(copied)];
  }

  /** Those that do not lie behind a placeholder. */
  #absentSubmodules(copied: Map<string, Children>): PlannedItem[] {
    const isOpen = (folder: string): boolean => copied.has(folder) || this.#project.list(folder).length === 0;
    return (this.#project.submodules ?? [])
      .filter((submodule) => !submodule.isPresent && ancestorsOf(submodule.path).every(isOpen))
      .map((submodule) => ({ path: submodule.path, placeholder: 'submodule' }));
  }

  #planFile(file: string, disk: Disk): PlannedItem | undefined {
    const leaf = isDotenv(path.posix.basename(file)) ? DECOY : this.#project.leaf(file);
    if (!leaf) return undefined;
    // A file that cannot be read is an error only once a hook opens it.
    const isUnreadable = (): boolean =>
      leaf !== DECOY && !Object.hasOwn(this.#project.changes, file) && !disk.isReadable(file);
    const isDeferred = 'size' in leaf && (leaf.size > LARGE_FILE_BYTES || isUnreadable());
    return isDeferred && !this.#entered.has(file) ? { path: file, placeholder: 'file' } : { path: file, leaf };
  }

  #chooseFolders(): Map<string, Children> {
    const chosen = new Map<string, Children>();
    this.#addFolders(chosen, '.', MAX_ENTRIES.topLevel, 1);
    // A placeholder above a mount would hide it.
    const settings = path.posix.join(this.#start, '.claude');
    for (const folder of [...this.#mounted, settings].flatMap(ancestorsOf)) this.#addFolders(chosen, folder, 0, 0);
    for (const folder of [settings, ...this.#entered, this.#start]) {
      if (this.#project.stat(folder)?.kind === 'directory') this.#addFolders(chosen, folder, MAX_ENTRIES.around);
    }
    for (const folder of this.#misses.flatMap((miss) => miss.listed)) this.#addFolders(chosen, folder, Infinity);
    return chosen;
  }

  /** Adds `start`, and then the folders below it, breadth first, for as long as their new entries fit. */
  #addFolders(chosen: Map<string, Children>, start: string, maxEntries: number, maxDepth = Infinity): void {
    const queue = [{ folder: start, depth: 0 }];
    let left = maxEntries;
    for (const { folder, depth } of queue) {
      if (!this.#isCopiedAsFolder(folder)) continue;
      const children = chosen.get(folder) ?? childrenOf(this.#project, folder);
      const cost = chosen.has(folder) ? 0 : children.files.length + children.folders.length;
      if (cost > left && folder !== start) continue;
      left -= cost;
      chosen.set(folder, children);
      if (depth === maxDepth) continue;
      for (const child of children.folders) queue.push({ folder: child, depth: depth + 1 });
    }
  }

  #isCopiedAsFolder(folder: string): boolean {
    return !this.#mounted.includes(folder) && this.#project.linkTarget(folder) === undefined;
  }

  #checkSize(planned: PlannedItem[]): void {
    const bytes = planned.reduce((sum, item) => sum + ('leaf' in item && 'size' in item.leaf ? item.leaf.size : 0), 0);
    if (bytes <= PROJECT_LIMITS.copiedBytes) return;
    const limit = `${PROJECT_LIMITS.copiedBytes / MEBIBYTE} MiB`;
    throw new UserError(`the files that the hooks of ${this.#project.root} look at are over the limit of ${limit}`);
  }
}

interface Children {
  files: string[];
  folders: string[];
}

function childrenOf(project: Project, folder: string): Children {
  const start = folder === '.' ? 0 : folder.length + 1;
  const files: string[] = [];
  const folders: string[] = [];
  let last = '\0';
  for (const file of project.list(folder)) {
    if (file.startsWith(last)) continue;
    const end = file.indexOf('/', start);
    if (end === -1) {
      files.push(file);
    } else {
      folders.push(file.slice(0, end));
      last = file.slice(0, end + 1);
    }
  }
  return { files, folders };
}

/** Stand-ins for the `.env` files that git ignores: those in the checkout, and the usual ones at the top. */
function ignoredDecoys(disk: Disk, folder: string, { files, folders }: Children): PlannedItem[] {
  const decoys = new Set([...(folder === '.' ? DECOYS : []), ...dotenvFiles(disk, folder)]);
  for (const listed of [...files, ...folders]) decoys.delete(listed);
  return [...decoys].map((file) => ({ path: file, leaf: DECOY, ignored: true }));
}

function ancestorsOf(file: string): string[] {
  const parent = path.posix.dirname(file);
  return parent === '.' ? [] : [...ancestorsOf(parent), parent];
}

function itemOf(planned: PlannedItem): CopyItem {
  if (!('leaf' in planned)) return planned;
  const { leaf, ...rest } = planned;
  return 'link' in leaf ? { ...rest, ...leaf } : { ...rest, mode: leaf.mode, content: leaf.bytes().toString('base64') };
}
