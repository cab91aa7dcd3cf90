import { accessSync, closeSync, constants, openSync, readdirSync, readSync, statSync } from 'node:fs';
import path from 'node:path';

/** Every match on PATH, in order, less folders that a repository can fill: relative ones, and those that npm adds. */
export function findPrograms(name: string): string[] {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  return (process.env.PATH ?? '')
    .split(path.delimiter)
    .filter((folder) => path.isAbsolute(folder) && !/[\\/](node_modules|\.venv)[\\/]/.test(folder))
    .map((folder) => path.join(folder, file))
    .filter(isProgram);
}

export function findProgram(name: string): string | undefined {
  return findPrograms(name)[0];
}

export function isProgram(file: string): boolean {
  try {
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** Nothing for a folder that is absent or closed, as folders on PATH often are. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** What Linux would make of a program, going by its first bytes. */
export function formatOf(file: string): 'binary' | 'script' | undefined {
  const [descriptor, head] = [openSync(file, 'r'), Buffer.alloc(4)];
  readSync(descriptor, head);
  closeSync(descriptor);
  if (head.toString('latin1') === '\x7fELF') return 'binary';
  return head.toString('latin1', 0, 2) === '#!' ? 'script' : undefined;
}
