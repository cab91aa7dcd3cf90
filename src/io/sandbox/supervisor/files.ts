// Writes into the sandbox. What the project's own files leave no room for is left out, as on a real machine.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { StagedFile } from '../types.ts';

export function put(file: string, content: string | Buffer, mode?: number): void {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, content, { mode });
}

export function stage(files: StagedFile[]): void {
  for (const { path: file, content, replace } of files) {
    if (replace || !existsSync(file)) succeeds(() => put(file, content));
  }
}

export function succeeds(action: () => unknown): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}
