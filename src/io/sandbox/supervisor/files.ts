// Reads and writes the sandbox's files. What the project's own files leave no room for is left out, as on a real machine.
import { closeSync, existsSync, mkdirSync, openSync, readSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathWithin } from '../../../core/paths.ts';
import { isProgram } from '../../programs.ts';
import type { Job, StagedFile } from '../types.ts';

export function put(file: string, content: string | Buffer, mode?: number): void {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, content, { mode });
}

export function stage(files: StagedFile[]): void {
  for (const { path: file, content, replace } of files) {
    if (replace || !existsSync(file)) succeeds(() => put(file, content));
  }
}

export function onPath(program: string, searchPath: string): string | undefined {
  return searchPath
    .split(':')
    .map((folder) => path.join(folder, program))
    .find(isProgram);
}

/** The start of a log that a hook can write to. It could put a pipe in its place, so this never waits. */
export function readLog(file: string, maxBytes: number): string {
  const buffer = Buffer.allocUnsafe(maxBytes);
  let length = 0;
  succeeds(() => {
    const descriptor = openSync(file, 'r+');
    succeeds(() => {
      length = readSync(descriptor, buffer, 0, maxBytes, 0);
    });
    closeSync(descriptor);
  });
  return buffer.toString('utf8', 0, length);
}

export function succeeds(action: () => unknown): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

/** A file of the checkout by its path from the project, which for a nested project may start with `../`. */
export function nameInProject(file: string, { projectPath, nestedPath = projectPath }: Job): string | undefined {
  const absolute = path.resolve(nestedPath, file);
  return pathWithin(projectPath, absolute) === undefined ? undefined : path.relative(nestedPath, absolute);
}
