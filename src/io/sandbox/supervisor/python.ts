// Makes Python and its runners behave as on a developer's machine.
import { mkdirSync, symlinkSync } from 'node:fs';
import { INSTRUMENTS } from '../protocol.ts';
import type { Run } from '../types.ts';
import { onPath } from './files.ts';

const ALIASES = `${INSTRUMENTS}/aliases`;
/** What uv says of the sandbox's own UV_NO_SYNC. */
const NO_SYNC_WARNING = /^warning: `--no-sync` (is a no-op|has no effect) .*\n/gm;

/** Gives a PATH that has `python`, so that a verdict does not depend on which of the two names a machine has. */
export function providePython(searchPath: string): string {
  const python3 = onPath('python3', searchPath);
  if (!python3 || onPath('python', searchPath)) return searchPath;
  mkdirSync(ALIASES);
  symlinkSync(python3, `${ALIASES}/python`);
  return `${searchPath}:${ALIASES}`;
}

export function withoutOwnWarnings(run: Run): Run {
  return { ...run, stdout: run.stdout.replace(NO_SYNC_WARNING, ''), stderr: run.stderr.replace(NO_SYNC_WARNING, '') };
}
