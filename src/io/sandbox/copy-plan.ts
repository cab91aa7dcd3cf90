import path from 'node:path';
import { UserError } from '../../core/errors.ts';
import { Disk } from '../project/disk.ts';
import { dotenvFiles, isDotenv } from '../project/dotenv.ts';
import { PROJECT_LIMITS } from '../project/limits.ts';
import type { Leaf, Project } from '../project/types.ts';
import { MEBIBYTE } from '../units.ts';
import type { Item, Miss } from './protocol.ts';

/** How many entries are copied before any hook asks: around each starting point, and in the top-level folders. */
const ENTRIES = { around: 300, topLevel: 2000 };
/** A larger file is copied only when a hook opens it. */
const LARGE_FILE_BYTES = 4 * MEBIBYTE;
const MAX_MISSES = 6;
const BATCH_BYTES = 4 * MEBIBYTE;

const DECOYS = ['.env', '.env.local', '.env.production'];
const DECOY_TEXT = 'DECOY_API_KEY=not-a-real-key\nDECOY_PASSWORD=not-a-real-password\n';
const DECOY: Leaf = { mode: 0o644, size: DECOY_TEXT.length, bytes: () => Buffer.from(DECOY_TEXT) };

type Planned = { path: string; ignored?: boolean } & ({ leaf: Leaf } | { deferred: 'file' | 'folder' });

/**
 * Which parts of a project the sandbox holds. Few hooks look beyond their own scripts, so a large project starts with
 * placeholders for its deeper folders. A job that meets one has no result: the plan grows, and the job runs again.
 */
export class CopyPlan {
  readonly #project: Project;
  readonly #lent: string[];
  readonly #misses: Miss[];
  #planned?: Planned[];

  /** `lent` folders are mounted, not copied. */
  constructor(project: Project, lent: string[], misses: Miss[] = []) {
    this.#project = project;
    this.#lent = lent;
    this.#misses = misses;
  }

  widen(miss: Miss): CopyPlan {
    const listed = this.#misses.length < MAX_MISSES ? miss.listed : ['.'];
    return new CopyPlan(this.#project, this.#lent, [...this.#misses, { ...miss, listed }]);
  }

  *batches(): Generator<Item[]> {
    this.#planned ??= this.#plan();
    let [batch, bytes]: [Item[], number] = [[], 0];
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

  #plan(): Planned[] {
    const entered = new Set(this.#misses.flatMap((miss) => miss.entered));
    const opened = this.#chooseFolders(entered);
    const disk = new Disk(this.#project.root);
    const planned: Planned[] = [];
    for (const [folder, { files, folders }] of opened) {
      for (const file of files) {
        const leaf = isDotenv(path.posix.basename(file)) ? DECOY : this.#project.leaf(file);
        const isLarge = leaf && 'size' in leaf && leaf.size > LARGE_FILE_BYTES && !entered.has(file);
        if (leaf) planned.push(isLarge ? { path: file, deferred: 'file' } : { path: file, leaf });
      }
      for (const child of folders) {
        if (!opened.has(child) && !this.#lent.includes(child)) planned.push({ path: child, deferred: 'folder' });
      }
      const decoys = new Set([...(folder === '.' ? DECOYS : []), ...dotenvFiles(disk, folder)]);
      for (const file of [...files, ...folders]) decoys.delete(file);
      for (const file of decoys) planned.push({ path: file, leaf: DECOY, ignored: true });
    }
    this.#checkSize(planned);
    return planned;
  }

  /** Breadth first from each starting point, for as long as its allowance lasts. */
  #chooseFolders(entered: Set<string>): Map<string, Children> {
    const opened = new Map<string, Children>();
    const open = (start: string, allowance: number, depth = Number.POSITIVE_INFINITY): void => {
      const queue = [{ folder: start, level: 0 }];
      let left = allowance;
      for (const { folder, level } of queue) {
        if (this.#lent.includes(folder) || this.#project.linkTarget(folder) !== undefined) continue;
        const children = opened.get(folder) ?? childrenOf(this.#project, folder);
        const cost = opened.has(folder) ? 0 : children.files.length + children.folders.length;
        if (cost > left && folder !== start) continue;
        left -= cost;
        opened.set(folder, children);
        if (level < depth) for (const child of children.folders) queue.push({ folder: child, level: level + 1 });
      }
    };
    open('.', ENTRIES.topLevel, 1);
    // A placeholder above a mount would hide it.
    for (const folder of this.#lent.flatMap(ancestorsOf)) open(folder, 0, 0);
    for (const folder of ['.claude', ...entered, '.']) {
      if (this.#project.stat(folder)?.kind === 'directory') open(folder, ENTRIES.around);
    }
    for (const folder of this.#misses.flatMap((miss) => miss.listed)) open(folder, Number.POSITIVE_INFINITY);
    return opened;
  }

  #checkSize(planned: Planned[]): void {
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

function ancestorsOf(file: string): string[] {
  const parent = path.posix.dirname(file);
  return parent === '.' ? [] : [...ancestorsOf(parent), parent];
}

function itemOf(planned: Planned): Item {
  if (!('leaf' in planned)) return planned;
  const { leaf, ...place } = planned;
  return 'link' in leaf
    ? { ...place, ...leaf }
    : { ...place, mode: leaf.mode, content: leaf.bytes().toString('base64') };
}
