// Tools that keep part of themselves in the user's home folder, which in the sandbox is another one.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { namesIn } from '../../programs.ts';

interface ToolHome {
  variable: string;
  /** From the home folder, where it is if the variable is not set. */
  usual?: string;
  /** All that is lent of it. A final `*` stands for the rest of a name. */
  parts: string[];
}

const HOMES: ToolHome[] = [
  { variable: 'PYTHONUSERBASE', usual: '.local', parts: ['lib/python*'] },
  { variable: 'RUSTUP_HOME', usual: '.rustup', parts: ['toolchains', 'settings.toml', 'update-hashes', 'tmp'] },
  { variable: 'COREPACK_HOME', usual: '.cache/node/corepack', parts: ['v1', 'lastKnownGood.json'] },
  { variable: 'UV_PYTHON_INSTALL_DIR', usual: '.local/share/uv/python', parts: ['.'] },
  { variable: 'GOMODCACHE', usual: 'go/pkg/mod', parts: ['.'] },
  { variable: 'GEM_HOME', parts: ['gems', 'specifications', 'extensions'] },
];

/** They only point into what is lent for the programs on PATH. */
const POINTERS = ['JAVA_HOME', 'GOROOT', 'DOTNET_ROOT', 'LD_LIBRARY_PATH'];

export function findToolHomes(): { variable: string; folder: string; paths: string[] }[] {
  return HOMES.flatMap(({ variable, usual, parts }) => {
    const folder = process.env[variable] || (usual && path.join(homedir(), usual));
    if (!folder || !path.isAbsolute(folder)) return [];
    const paths = parts.flatMap((part) => existing(path.join(folder, part)));
    return paths.length > 0 ? [{ variable, folder, paths }] : [];
  });
}

function existing(pattern: string): string[] {
  if (!pattern.endsWith('*')) return existsSync(pattern) ? [pattern] : [];
  const all = namesIn(path.dirname(pattern)).map((name) => path.join(path.dirname(pattern), name));
  return all.filter((file) => file.startsWith(pattern.slice(0, -1)));
}

/** The host's variables that name nothing but lent folders. */
export function pointersInto(lent: string[]): Record<string, string> {
  const touches = (folder: string): boolean =>
    path.isAbsolute(folder) && lent.some((file) => `${file}/`.startsWith(`${path.resolve(folder)}/`));
  const values = POINTERS.map((name) => [name, (process.env[name] ?? '').split(':').filter(touches).join(':')]);
  return Object.fromEntries(values.filter(([, value]) => value));
}
