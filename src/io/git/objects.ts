import { isSafePath } from '../paths.ts';
import { MEBIBYTE } from '../units.ts';
import { type GitOptions, git } from './git.ts';

/** A file, a link or, by its mode, a submodule. */
export interface Blob {
  mode: string;
  id: string;
  file: string;
  /** 0 unless sizes were asked for. */
  size: number;
}

export const FILE_MODE = '100644';
export const EXECUTABLE_MODE = '100755';
export const LINK_MODE = '120000';
export const SUBMODULE_MODE = '160000';

export function permissionsOf({ mode }: Blob): number {
  return mode === EXECUTABLE_MODE ? 0o755 : 0o644;
}

export function isSubmodule({ mode }: Blob): boolean {
  return mode === SUBMODULE_MODE;
}

/** A commit's files, links and submodules, less any whose name is unsafe to write. Sizes need every blob to be in the repository. */
export async function listBlobs(commit: string, options: GitOptions, { sized = false } = {}): Promise<Blob[]> {
  // Trees are listed too, so that one made only of other trees also meets the limit on output.
  const args = ['ls-tree', '-r', '-t', '-z', ...(sized ? ['--long'] : []), '--end-of-options', commit];
  const output = await git(args, { ...options, maxBytes: 64 * MEBIBYTE });
  return [...output.toString().matchAll(/(?<=^|\0)(\d+) (?:blob|commit) (\w+)(?: +(\S+))?\t([^\0]*)/g)]
    .map(([, mode = '', id = '', size = 0, file = '']) => ({ mode, id, file, size: Number(size) || 0 }))
    .filter(({ file }) => isSafePath(file) && !file.includes('\uFFFD'));
}

/** The contents of blobs by id, up to the first that git does not have. */
export async function readBlobs(ids: string[], options: GitOptions): Promise<Map<string, Buffer>> {
  const output = await git(['cat-file', '--batch', '--buffer'], { ...options, input: `${ids.join('\n')}\n` });
  const contents = new Map<string, Buffer>();
  // Each blob comes as `ID blob SIZE`, a line break, its bytes and another.
  for (let offset = 0; offset < output.length; ) {
    const start = output.indexOf('\n', offset) + 1;
    const [id = '', type, size] = output.toString('latin1', offset, start - 1).split(' ');
    if (type !== 'blob') break;
    contents.set(id, output.subarray(start, start + Number(size)));
    offset = start + Number(size) + 1;
  }
  return contents;
}
