// Carries what one job wrote over to a later one, as a session's earlier hooks leave things for its later ones.
import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  type Stats,
  symlinkSync,
} from 'node:fs';
import { STATE_LIMITS } from '../limits.ts';
import { INSTRUMENTS } from '../protocol.ts';
import type { Change } from '../types.ts';
import { put, succeeds } from './files.ts';

/** Caches that no answer depends on, and what the supervisor itself sets for each job. */
const NOT_STATE = /\/(__pycache__|\.npm|\.cache\/(uv|pip)|node-compile-cache|\.git\/(HEAD|index|worktrees))(\/|$)/;

export function applyState(changes: Change[] = []): void {
  for (const change of changes) {
    const { path } = change;
    succeeds(() => {
      if ('folder' in change) return mkdirSync(path, { recursive: true });
      rmSync(path, { recursive: true, force: true });
      if ('link' in change) symlinkSync(change.link, path);
      if ('content' in change) put(path, Buffer.from(change.content, 'base64'), change.mode);
      return undefined;
    });
  }
}

/** Past the limits, the largest files are left out: markers, lists and counters are small. */
export function readState(changed: string[]): Change[] {
  const paths = new Set(changed);
  const entries: { path: string; stats?: Stats }[] = [];
  for (const path of paths) {
    if (NOT_STATE.test(path) || path.startsWith(INSTRUMENTS) || entries.length >= STATE_LIMITS.entries) continue;
    succeeds(() => {
      const stats = lstatSync(path, { throwIfNoEntry: false });
      entries.push({ path, stats });
      for (const name of stats?.isDirectory() ? readdirSync(path) : []) paths.add(`${path}/${name}`);
    });
  }
  const changes: Change[] = [];
  let left = STATE_LIMITS.bytes;
  for (const { path, stats } of entries.sort((a, b) => sizeOf(a.stats) - sizeOf(b.stats))) {
    left -= sizeOf(stats);
    if (left >= 0) succeeds(() => changes.push(...changeAt(path, stats)));
  }
  return changes.sort((a, b) => (a.path < b.path ? -1 : 1));
}

function sizeOf(stats: Stats | undefined): number {
  return stats?.isFile() ? stats.size : 0;
}

/** A socket or a pipe is of no use without its process. */
function changeAt(path: string, stats: Stats | undefined): Change[] {
  if (!stats) return [{ path, removed: true }];
  if (stats.isDirectory()) return [{ path, folder: true }];
  if (stats.isSymbolicLink()) return [{ path, link: readlinkSync(path) }];
  return stats.isFile() ? [{ path, mode: stats.mode & 0o777, content: readFileSync(path, 'base64') }] : [];
}
