import { chownSync, existsSync, renameSync, statSync } from 'node:fs';
import { getPriority } from 'node:os';
import path from 'node:path';
import { pathWithin } from '../../../core/paths.ts';
import { HOOK_USER, TEMPORARY_FOLDERS } from '../protocol.ts';
import { HOME } from '../types.ts';
import { keepOpen } from './processes.ts';

/** The name that a program is given when it is taken off an image's PATH. */
export const HIDDEN_NAME = '.absent';

export function hideProgram(name: string, searchPath: string): void {
  for (const folder of searchPath.split(':')) {
    if (existsSync(path.join(folder, name))) renameSync(path.join(folder, name), path.join(folder, HIDDEN_NAME));
  }
}

/**
 * Becomes the hooks' own user, and checks that they still cannot reach this process. As process 1 it gets only the
 * signals that it handles, and since it is not dumpable, its memory and descriptors are closed to that user.
 */
export function confine(mounts: string[]): void {
  if (process.getuid?.() === 0) {
    // A container engine makes the folders around a mount as root.
    const outermost = mounts.filter((mount) => !mounts.some((other) => mount.startsWith(`${other}/`)));
    for (const folder of [HOME, ...outermost.flatMap(writableParents)]) chownSync(folder, HOOK_USER.id, HOOK_USER.id);
    process.setgroups?.([]);
    process.setgid?.(HOOK_USER.id);
    process.setuid?.(HOOK_USER.id);
  }
  // Left to Node, SIGUSR1 would open a debugger, and the others would end it.
  for (const signal of ['SIGUSR1', 'SIGINT', 'SIGTERM']) process.on(signal, () => {});
  process.title = 'supervisor';
  process.umask(0o022);
  if (process.pid !== 1 || statSync('/proc/self/mem').uid === HOOK_USER.id) {
    throw new Error('the supervisor cannot be protected from hooks here');
  }
}

/** Gives a test that no hook has changed what lies outside any folder, and later hooks would meet. */
export function watchKernelState(): () => boolean {
  const files = ['/proc/self/limits', '/proc/sysvipc/shm', '/proc/sysvipc/sem', '/proc/sysvipc/msg'];
  const readers = files.filter((file) => existsSync(file)).map(keepOpen);
  const state = (): string => [getPriority(), ...readers.map((read) => read())].join();
  const before = state();
  return () => state() === before;
}

function writableParents(mount: string): string[] {
  const parent = path.dirname(mount);
  const inside = [HOME, ...TEMPORARY_FOLDERS].some((root) => pathWithin(root, parent));
  return inside ? [parent, ...writableParents(parent)] : [];
}
