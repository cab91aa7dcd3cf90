import type { Files } from '../../../io/project/types.ts';
import type { ReadFile } from './plugins.ts';

/** Folders that hold other people's projects, or samples. */
const FOREIGN = /(^|\/)(node_modules|vendor|\.venv)\//;

/** The repository's own files and absent submodules that have `part` in their path. */
export function ownFiles(files: Files, part: string): string[] {
  const absent = (files.submodules ?? []).flatMap(({ path, isPresent }) => (isPresent ? [] : path));
  return [...files.list(), ...absent].filter((path) => path.includes(part) && !FOREIGN.test(path));
}

export function readerOf(files: Files): ReadFile {
  return (path) => (files.stat(path)?.kind === 'file' ? files.read(path) : undefined);
}
