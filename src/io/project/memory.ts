import { filesOver } from './files.ts';
import type { FileSet, Files, Leaf } from './types.ts';

export function filesOf(fileSet: FileSet): Files {
  return filesOver(Object.keys(fileSet).sort(), (path) => leafIn(fileSet, path));
}

/** `files` with `changes` made to them. */
export function withFiles(files: FileSet, changes: FileSet): FileSet {
  const gone = renamedPaths(changes);
  return Object.fromEntries(Object.entries({ ...files, ...changes }).filter(([path]) => !gone.includes(path)));
}

/** The same files under other paths. */
export function withPaths(fileSet: FileSet, rename: (path: string) => string): FileSet {
  const entries = Object.entries(fileSet).map(([path, entry]) => [
    rename(path),
    'content' in entry && entry.renamedFrom ? { ...entry, renamedFrom: rename(entry.renamedFrom) } : entry,
  ]);
  return Object.fromEntries(entries);
}

/** The old names of renamed files. */
export function renamedPaths(fileSet: FileSet): string[] {
  return Object.values(fileSet).flatMap((entry) => ('content' in entry && entry.renamedFrom) || []);
}

export function leafIn(fileSet: FileSet, path: string): Leaf | undefined {
  const entry = Object.hasOwn(fileSet, path) ? fileSet[path] : undefined;
  if (!entry || 'link' in entry) return entry;
  const { content, mode = '644' } = entry;
  return { mode: Number.parseInt(mode, 8), size: Buffer.byteLength(content), bytes: () => Buffer.from(content) };
}
