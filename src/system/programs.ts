import { accessSync, constants, statSync } from 'node:fs';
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

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
