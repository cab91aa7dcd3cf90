import { UserError } from '../../core/errors.ts';
import { MEBIBYTE, PROJECT_LIMITS } from './limits.ts';
import type { Files, Leaf } from './types.ts';

const MAX_LINKS = 40;

/** Files over sorted paths and a way to look at each. Links are resolved here, so the system never follows one. */
export function filesOver(paths: string[], leafAt: (path: string) => Leaf | undefined): Files {
  const listed = (path: string): Leaf | undefined =>
    paths[firstFrom(paths, path)] === path ? leafAt(path) : undefined;
  // `0` is the character after `/`.
  const range = (folder: string): [number, number] =>
    folder ? [firstFrom(paths, `${folder}/`), firstFrom(paths, `${folder}0`)] : [0, paths.length];

  function isFolder(path: string): boolean {
    const [start, end] = range(path);
    return path === '' || start < end;
  }

  function resolve(path: string, followLast = true): { realPath: string; leaf?: Leaf } | undefined {
    if (path.startsWith('/')) return undefined;
    const pending = path.split('/');
    const reached: string[] = [];
    let links = 0;
    for (let name = pending.shift(); name !== undefined; name = pending.shift()) {
      if (name === '' || name === '.') continue;
      if (name === '..') {
        if (reached.pop() === undefined) return undefined;
        continue;
      }
      const realPath = [...reached, name].join('/');
      const leaf = listed(realPath);
      if (!leaf) {
        if (!isFolder(realPath)) return undefined;
        reached.push(name);
      } else if ('link' in leaf && (followLast || pending.length > 0)) {
        if (leaf.link.startsWith('/') || ++links > MAX_LINKS) return undefined;
        pending.unshift(...leaf.link.split('/'));
      } else {
        return pending.length === 0 ? { realPath, leaf } : undefined;
      }
    }
    return { realPath: reached.join('/') };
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
      if (!found) return undefined;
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
    linkTarget(path) {
      const leaf = resolve(path, false)?.leaf;
      return leaf && 'link' in leaf ? leaf.link : undefined;
    },
  };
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
