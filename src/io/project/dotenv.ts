import path from 'node:path';
import type { Disk } from './disk.ts';
import type { Project } from './types.ts';

const DOTENV = /^\.env(\.|$)/i;
const TEMPLATE = /\.(example|sample|template|tmpl|tpl|dist|defaults?|schema)(\.|$)/i;
const ASSIGNMENT = /^\s*(?:export\s+)?([A-Za-z_]\w*)[ \t]*=[ \t]*("(?:\\.|[^"\\])*"|'[^']*')?/gm;

/** Whether a file of this name holds real settings, unlike `.env.example`. */
export function isDotenv(name: string): boolean {
  return DOTENV.test(name) && !TEMPLATE.test(name);
}

/** The `.env` files in one folder, ignored ones included. */
export function dotenvFiles(disk: Disk, folder: string): string[] {
  return disk
    .names(folder)
    .filter(isDotenv)
    .map((name) => path.posix.join(folder, name))
    .filter((file) => disk.leaf(file));
}

/** Quoted values are matched whole, so that a line inside a private key is not taken for a name. */
export function namesSetBy(text: string): string[] {
  return [...text.matchAll(ASSIGNMENT)].map(([, name]) => name as string);
}

/** The names that developers' `.env` files set. In a fresh clone only a template such as `.env.example` tells. */
export function dotenvNames(project: Project): string[] {
  const templates = ['example', 'sample', 'template', 'dist'].map((ending) => project.read(`.env.${ending}`) ?? '');
  return [...new Set([...project.dotenvNames(), ...templates.flatMap(namesSetBy)])];
}
