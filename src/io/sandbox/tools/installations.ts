// Finds what an installed program needs beside itself. It goes by the layout of folders, so it works for any program.
import { existsSync, lstatSync, readFileSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import path from 'node:path';
import { pathWithin } from '../../../core/paths.ts';
import { formatOf, isProgram, namesIn } from '../../programs.ts';

const PROGRAM_FOLDERS = ['bin', 'sbin'];
/** Named one by one, since the rest of a prefix (`etc`, `src`, its top) is where checkouts and credentials turn up. */
export const INSTALLED = [...PROGRAM_FOLDERS, 'lib', 'lib32', 'lib64', 'libexec', 'share', 'include'];

/** What else a prefix needs if it holds the first of these: Go, a JDK, Maven, Python, Node and conda. */
const LAYOUTS = [
  ['pkg/tool', 'pkg', 'src', 'go.env', 'VERSION'],
  ['release', 'conf'],
  ['boot', 'conf/logging'],
  ['pyvenv.cfg'],
  ['package.json', 'dist', 'node_modules'],
  ['x86_64-conda-linux-gnu'],
];

const MAX_LINKS = 40;
const MAX_WRAPPER_BYTES = 16_384;
const ABSOLUTE_PATH = /(?<![\w$}).~/-])\/[\w.@+/-]+/g;
const BESIDE_BIN = /\/\.\.\/\w[\w.+-]*/g;

/** A folder that holds all sorts of things, and so is never lent for the sake of one program in it. */
export function isShared(folder: string): boolean {
  const { RUNNER_TEMP, RUNNER_TOOL_CACHE } = process.env;
  const home = homedir();
  const personal = [home, `${home}/.local/share`, `${home}/.config`, `${home}/.cache`];
  const general = ['/opt', '/usr/local', '/usr/src', '/var/tmp', '/etc', '/srv', '/mnt', tmpdir(), process.cwd()];
  const isAbove = (other: string | undefined): boolean => !!other && pathWithin(folder, other) !== undefined;
  const isVisibleInHome = path.dirname(folder) === home && !path.basename(folder).startsWith('.');
  return isVisibleInHome || [...personal, ...general, RUNNER_TEMP, RUNNER_TOOL_CACHE].some(isAbove);
}

/** Each file that is met on the way to running a program: its links, and what a small script hands over to. */
export function filesBehind(program: string, isSystem: (file: string) => boolean): string[] {
  const files = new Set([program]);
  for (const file of files) {
    if (files.size > MAX_LINKS) break;
    const folder = realpathSync(path.dirname(file));
    files.add(path.join(folder, path.basename(file)));
    const isLink = lstatSync(file).isSymbolicLink();
    if (!isLink && isSystem(file)) continue;
    const next = isLink ? [path.resolve(folder, readlinkSync(file))] : (wrapperText(file).match(ABSOLUTE_PATH) ?? []);
    for (const each of next.filter(isProgram)) files.add(each);
  }
  return [...files];
}

/** The folders beside its own that a small script names, as in `$(dirname "$0")/../app`. */
export function foldersNamedBy(program: string): string[] {
  const prefix = path.join(program, '../..');
  const named = (wrapperText(program).match(BESIDE_BIN) ?? []).map((name) => path.join(prefix, path.basename(name)));
  return isShared(prefix) ? [] : named.filter((folder) => namesIn(folder).length > 0);
}

function wrapperText(program: string): string {
  const { size, mode } = statSync(program);
  // A program may be executable and yet not readable.
  return size <= MAX_WRAPPER_BYTES && mode & 0o044 && formatOf(program) === 'script'
    ? readFileSync(program, 'utf8')
    : '';
}

/** Whether this machine has a file near a program on PATH, where it may be a part of it that is not lent. */
export function isNearProgram(file: string): boolean {
  const prefixes = (process.env.PATH ?? '').split(':').filter(path.isAbsolute).map(path.dirname);
  return prefixes.some((prefix) => !isShared(prefix) && pathWithin(prefix, file) !== undefined) && existsSync(file);
}

/** The folders that were installed along with the programs of one folder. None if they only happen to lie there. */
export function installationOf(folder: string): string[] {
  const packages = /^.*?\/node_modules(?=\/|$)/.exec(folder)?.[0];
  if (packages) return [packages];
  if (!PROGRAM_FOLDERS.includes(path.basename(folder))) return isShared(folder) ? [] : [folder];
  const prefix = path.dirname(folder);
  if (isShared(prefix)) return [folder];
  const has = (name: string): boolean => existsSync(path.join(prefix, name));
  const names = [...INSTALLED, ...LAYOUTS.filter(([marker = '']) => has(marker)).flat()];
  return [...packageStoreOf(folder), ...names.filter(has).map((name) => path.join(prefix, name))];
}

/** Nix and Homebrew link each program against other packages of theirs. */
function packageStoreOf(folder: string): string[] {
  if (pathWithin('/nix/store', folder) !== undefined) return ['/nix/store'];
  const [prefix, inCellar] = folder.split('/Cellar/');
  return inCellar ? ['Cellar', 'opt', 'lib'].map((name) => `${prefix}/${name}`) : [];
}
