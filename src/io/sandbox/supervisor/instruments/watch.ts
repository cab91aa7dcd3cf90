// Records which of the watched files and packages a job uses, in any language: the kernel notes each access.
import { lutimesSync, mkdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { INSTRUMENTS } from '../../protocol.ts';
import type { Job } from '../../types.ts';
import type { Used, Watch } from '../../watch.ts';
import { tripwireOf } from '../../withhold.ts';
import { keepsAccessTimes, markUnread, NOWHERE, wasRead } from '../access-times.ts';
import { put, succeeds } from '../files.ts';
import { YESTERDAY } from '../snapshot.ts';
import watchPython from './watch.py?text';

function packagesOf({ withheld, imports }: Watch): string[] {
  return [...new Set([...withheld, ...imports])];
}

export function installWatch({ watch, projectPath }: Job): void {
  if (!watch) return;
  for (const link of packagesOf(watch).map(tripwireOf)) {
    mkdirSync(path.dirname(link), { recursive: true });
    succeeds(() => {
      symlinkSync(NOWHERE, link);
      markUnread(link);
    });
  }
  // An earlier job may have read them. Git's index knows them by the time that they have.
  for (const file of watch.files.map((each) => `${projectPath}/${each}`).filter(wasRead)) {
    succeeds(() => lutimesSync(file, 0, YESTERDAY));
  }
  if (watch.imports.length === 0) return;
  put(`${INSTRUMENTS}/job/watch.json`, JSON.stringify(watch.imports.map((name) => [name, tripwireOf(name)])));
  put(`${INSTRUMENTS}/job/watch.py`, watchPython);
}

/** Without access times, everything counts as used. */
export function readWatch({ watch, projectPath }: Job): Used | undefined {
  if (!watch) return undefined;
  const isBlind = !keepsAccessTimes();
  return {
    files: watch.files.filter((file) => isBlind || wasRead(`${projectPath}/${file}`)),
    packages: packagesOf(watch).filter((name) => isBlind || wasRead(tripwireOf(name))),
  };
}
