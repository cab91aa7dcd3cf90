import { chmodSync, mkdtempSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { pathWithin } from '../../core/paths.ts';
import type { Mount } from './layout.ts';
import { PROJECT_PATH, type Scene } from './types.ts';
import { tripwireOf } from './watch.ts';

/** Covers each withheld package with a folder, made in `scratch`, in which every name leads to its tripwire. */
export function withholding(mounts: Mount[], scene: Scene, scratch: string): Mount[] {
  const { withheld = [], projectPath = PROJECT_PATH } = scene;
  const covers = withheld.map(({ folder, name, entries }) => {
    const source = mkdtempSync(path.join(scratch, 'withheld-'));
    chmodSync(source, 0o755);
    for (const entry of entries) symlinkSync(tripwireOf(name), path.join(source, entry));
    return { source, target: path.posix.join(projectPath, folder) };
  });
  const isCovered = ({ target }: Mount): boolean =>
    covers.some((cover) => pathWithin(cover.target, target) !== undefined);
  return [...mounts.filter((mount) => !isCovered(mount)), ...covers];
}
