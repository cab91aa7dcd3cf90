import { cpSync } from 'node:fs';
import path from 'node:path';
import { scratchFolder } from '../support/repository.ts';

/** A copy of the example whose hook exits 1 where it means to block. */
export function brokenGuard() {
  const folder = scratchFolder();
  cpSync('examples/broken-guard/claude', path.join(folder, '.claude'), { recursive: true });
  return folder;
}
