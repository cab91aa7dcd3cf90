import type { Files } from '../../../io/project/types.ts';

/** Folders that hold other people's projects, or samples. */
const FOREIGN = /(^|\/)(node_modules|vendor|\.venv)\//;

/** The repository's own files that have `part` in their path. */
export function ownFiles(files: Files, part: string): string[] {
  return files.list().filter((path) => path.includes(part) && !FOREIGN.test(path));
}
