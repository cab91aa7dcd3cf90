// Following a link, listing a folder and reading a file each set an access time, which the snapshot holds at zero.
// So the kernel itself records what a run looked for, and the run is not touched.
import { existsSync, lstatSync, lutimesSync, symlinkSync, unlinkSync } from 'node:fs';
import { HOME } from '../types.ts';

/** Where a link leads that must look like nothing at all. */
export const NOWHERE = '/nonexistent';

export function markUnread(file: string): void {
  lutimesSync(file, 0, 1);
}

/** Undefined if it has gone. */
export function wasRead(file: string): boolean | undefined {
  try {
    return lstatSync(file).atimeMs !== 0;
  } catch {
    return undefined;
  }
}

/** Some kernels and mounts do not. */
export function keepsAccessTimes(): boolean {
  const probe = `${HOME}/.probe`;
  symlinkSync(NOWHERE, probe);
  markUnread(probe);
  existsSync(probe);
  const works = wasRead(probe);
  unlinkSync(probe);
  return works === true;
}
