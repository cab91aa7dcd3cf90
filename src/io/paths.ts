// Paths on the host, which may be Windows. For absolute paths in the sandbox, see `pathWithin` in the core.
import path from 'node:path';

/** Whether a normalised relative path, written with `/`, leaves the folder that it starts in. */
export function leavesFolder(relative: string): boolean {
  return relative === '..' || relative.startsWith('../');
}

/** `file` as seen from `folder` and written with `/`, or undefined if it lies outside. */
export function hostPathWithin(folder: string, file: string): string | undefined {
  const relative = path.relative(folder, file).replaceAll(path.sep, '/');
  // On Windows, a path on another drive stays absolute.
  return leavesFolder(relative) || path.isAbsolute(relative) ? undefined : relative;
}

/** Whether a path from an index or a commit stays inside the work tree, and out of `.git`. */
export function isSafePath(file: string): boolean {
  const unsafeOnWindows = process.platform === 'win32' && /[\\:]|(^|\/)(git~\d|\.git[. ]+)(\/|$)/i.test(file);
  return !unsafeOnWindows && !/(^|\/)(\.{0,2}|\.git)(\/|$)/i.test(file);
}
