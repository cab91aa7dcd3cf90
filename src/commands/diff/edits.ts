// What a change edits, as seen from one folder.
import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { leavesFolder } from '../../io/paths.ts';
import type { Project } from '../../io/project/types.ts';
import { isManifest, type ManifestChange, manifestChanges } from './packages/changes.ts';

/** A path outside the folder starts with `../`. */
export interface Edits {
  /** Apart from manifests and lockfiles. */
  files: string[];
  /** Read on demand, since lockfiles are large and few comparisons need them. */
  manifests(): ManifestChange[];
}

/** Git names a submodule whose pointer moves, but not the files in it that differ. */
export function editsOf(changed: string[], before: Project, after: Project): Edits {
  const submodules = new Set([before, after].flatMap(({ submodules = [] }) => submodules.map(({ path }) => path)));
  const inSubmodules = changed.flatMap((file) => (submodules.has(file) ? differingFiles(file, before, after) : []));
  const all = [...changed, ...inSubmodules];
  let manifests: ManifestChange[] | undefined;
  return {
    files: all.filter((file) => !isManifest(file)),
    manifests: () => (manifests ??= manifestChanges(all, before, after)),
  };
}

export function editsWithin(folder: string, edits: Edits): Edits {
  if (!folder) return edits;
  const from = (file: string): string => posix.relative(`/${folder}`, `/${file}`) || '.';
  return {
    files: edits.files.map(from),
    manifests: () => edits.manifests().map((each) => ({ ...each, file: from(each.file), scope: from(each.scope) })),
  };
}

/** Git has every file of a moved project as deleted and added. `edits` count from its old folder. */
export function editsOfMove(edits: Edits, newFolder: string, before: Project, after: Project): Edits {
  const isElsewhere = (file: string): boolean => leavesFolder(file) && !isBelow(newFolder, file);
  const own = editsOf(differingFiles('', before, after), before, after);
  return {
    files: [...own.files, ...edits.files.filter(isElsewhere)],
    manifests: () => [...own.manifests(), ...edits.manifests().filter(({ file }) => isElsewhere(file))],
  };
}

function differingFiles(folder: string, before: Project, after: Project): string[] {
  const contentOf = (project: Project, file: string): unknown => {
    const leaf = project.leaf(file);
    return leaf && 'bytes' in leaf ? [leaf.mode & 0o100, leaf.bytes()] : leaf;
  };
  const files = new Set([...before.list(folder), ...after.list(folder)]);
  return [...files].filter((file) => !isDeepStrictEqual(contentOf(before, file), contentOf(after, file)));
}

/** Whether a file is this folder, or lies in it. */
export function isBelow(folder: string, file: string): boolean {
  return folder === '.' ? !leavesFolder(file) : `${file}/`.startsWith(posix.join(folder, '/'));
}
