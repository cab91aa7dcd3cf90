import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onExit } from 'signal-exit';
import { explainingSystemErrors } from './system-errors.ts';

export interface TemporaryFolder {
  path: string;
  remove(): void;
}

/** A private folder that is also removed on Ctrl-C or a cancelled job. */
export function temporaryFolder(purpose: string): TemporaryFolder {
  const prefix = path.join(tmpdir(), `hookproof-${purpose}-`);
  const folder = explainingSystemErrors('make a temporary folder', () => mkdtempSync(prefix));
  const erase = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  const forget = onExit(erase);
  return {
    path: folder,
    remove() {
      forget();
      erase();
    },
  };
}
