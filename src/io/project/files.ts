import { UserError } from '../../core/errors.ts';
import { pathWithin } from '../../core/paths.ts';
import { MEBIBYTE } from '../units.ts';
import { PROJECT_LIMITS } from './limits.ts';
import type { Files, Leaf, Submodule } from './types.ts';

const MAX_LINKS = 40;

/** Where a path leads. A folder has no `leaf`. */
interface Resolved {
  realPath: string;
  leaf?: Leaf;
  /** It is an absent submodule, and so stands for every path below it too. */
  isAbsent?: boolean;
}

const TOP: Resolved = { realPath: '' };

/** `a`, `a/b` and `a/b/c` for `a/b/c`. */
export function foldersDownTo(path: string): string[] {
  return path.split('/').map((_, depth, names) => names.slice(0, depth + 1).join('/'));
}

/** Whether a path is this folder or lies below it. Both count from the same place. */
export function isWithin(folder: string, path: string): boolean {
  return pathWithin(`/${folder}`, `/${path}`) !== undefined;
}

/** Files over sorted paths and a way to look at each. Links are resolved here, so the system never follows one. */
export function filesOver(
  paths: string[],
  leafAt: (path: string) => Leaf | undefined,
  submodules: Submodule[] = [],
): Files {
  const absent = new Set(submodules.flatMap(({ path, isPresent }) => (isPresent ? [] : path)));
  const aboveAbsent = new Set([...absent].flatMap(foldersDownTo));
  const listed = (path: string): Leaf | undefined =>
    paths[firstFrom(paths, path)] === path ? leafAt(path) : undefined;
  // `0` is the character after `/`.
  const range = (folder: string): [number, number] =>
    folder ? [firstFrom(paths, `${folder}/`), firstFrom(paths, `${folder}0`)] : [0, paths.length];

  /** One name of a path, with no link followed. There is nothing below a file, and nothing above the top. */
  function childOf(parent: Resolved, name: string): Resolved | undefined {
    if (parent.leaf) return undefined;
    if (name === '' || name === '.' || parent.isAbsent) return parent;
    if (name === '..') return parentOf(parent);
    return at(parent.realPath ? `${parent.realPath}/${name}` : name);
  }

  function at(realPath: string): Resolved | undefined {
    const leaf = listed(realPath);
    if (leaf) return { realPath, leaf };
    if (absent.has(realPath)) return { realPath, isAbsent: true };
    const [start, end] = range(realPath);
    return start < end || aboveAbsent.has(realPath) ? { realPath } : undefined;
  }

  function resolve(path: string, followLast = true): Resolved | undefined {
    let links = 0;

    /** `start` is where a relative path begins: the top of the project, or the folder that holds a link. */
    function walk(start: Resolved, relative: string, follow: boolean): Resolved | undefined {
      if (relative.startsWith('/')) return undefined;
      const names = relative.split('/');
      return names.reduce<Resolved | undefined>(
        (folder, name, index) => folder && step(folder, name, follow || index < names.length - 1),
        start,
      );
    }

    function step(folder: Resolved, name: string, follow: boolean): Resolved | undefined {
      const found = childOf(folder, name);
      if (!follow || !found?.leaf || !('link' in found.leaf)) return found;
      return ++links > MAX_LINKS ? undefined : walk(folder, found.leaf.link, true);
    }

    return walk(TOP, path, followLast);
  }

  return {
    list(folder = '') {
      const found = resolve(folder);
      if (!found || found.leaf) return [];
      const below = paths.slice(...range(found.realPath));
      const asked = folder.replace(/^\.(\/|$)|\/+$/g, '');
      if (asked === found.realPath) return below;
      // Through a link, paths keep the name that was asked for.
      return below.map((path) => `${asked}/${found.realPath ? path.slice(found.realPath.length + 1) : path}`);
    },
    stat(path) {
      const found = resolve(path);
      if (!found || found.isAbsent) return undefined;
      const { leaf, realPath } = found;
      if (!leaf) return { kind: 'directory', executable: true, realPath };
      return { kind: 'file', executable: 'mode' in leaf && (leaf.mode & 0o100) !== 0, realPath };
    },
    read(path) {
      const leaf = resolve(path)?.leaf;
      if (!leaf || 'link' in leaf) return undefined;
      if (leaf.size > PROJECT_LIMITS.textBytes) {
        throw new UserError(`${path} is over the limit of ${PROJECT_LIMITS.textBytes / MEBIBYTE} MiB for one file`);
      }
      return leaf.bytes().toString();
    },
    gainsCrlf(path) {
      const leaf = resolve(path)?.leaf;
      return leaf !== undefined && 'bytes' in leaf && leaf.committed?.().equals(leaf.bytes()) === false;
    },
    submodules,
    absentSubmoduleAt(path) {
      const found = absent.size > 0 ? resolve(path) : undefined;
      return found?.isAbsent ? found.realPath : undefined;
    },
    linkTarget(path) {
      const leaf = resolve(path, false)?.leaf;
      return leaf && 'link' in leaf ? leaf.link : undefined;
    },
  };
}

function parentOf({ realPath }: Resolved): Resolved | undefined {
  return realPath ? { realPath: realPath.split('/').slice(0, -1).join('/') } : undefined;
}

/** The index of the first path that does not sort before `start`. */
function firstFrom(paths: string[], start: string): number {
  let [low, high] = [0, paths.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((paths[middle] as string) < start) low = middle + 1;
    else high = middle;
  }
  return low;
}
