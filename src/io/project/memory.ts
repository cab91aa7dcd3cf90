import { filesOver } from './files.ts';
import type { FileSet, Files, Leaf } from './types.ts';

export function filesOf(fileSet: FileSet): Files {
  return filesOver(Object.keys(fileSet).sort(), (path) => leafIn(fileSet, path));
}

export function leafIn(fileSet: FileSet, path: string): Leaf | undefined {
  const entry = Object.hasOwn(fileSet, path) ? fileSet[path] : undefined;
  if (!entry || 'link' in entry) return entry;
  const { content, mode = '644' } = entry;
  return { mode: Number.parseInt(mode, 8), size: Buffer.byteLength(content), bytes: () => Buffer.from(content) };
}
