import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { pathWithin } from '../../core/paths.ts';
import { digest } from '../../core/text/digest.ts';
import { findPrograms, formatOf } from '../programs.ts';

export const SYSTEM_PATH = ['/usr/local/sbin', '/usr/local/bin', '/usr/sbin', '/usr/bin', '/sbin', '/bin'];

/** Named one by one, since the rest of /usr (`src`, `etc`) is where checkouts and credentials turn up. */
const INSTALLED = ['bin', 'sbin', 'lib', 'lib32', 'lib64', 'libexec', 'share', 'include'];
const SYSTEM_MOUNTS = [
  ...['/', '/usr', '/usr/local'].flatMap((prefix) => INSTALLED.map((name) => path.posix.join(prefix, name))),
  ...['/etc/alternatives', '/etc/ld.so.cache', '/etc/os-release', '/etc/ssl/certs'],
];

/** Programs that hooks often call, and that people often install for themselves. Each comes before its helpers. */
const TOOLS = 'node npm npx python3 python uv uvx bun bunx deno jq yq rg ruff shellcheck'.split(' ');

/** The machine's own programs, as they are mounted for hooks: read-only, and each at its own path. */
export interface HostTools {
  paths: string[];
  /** Top-level links, such as /bin to usr/bin. */
  links: Record<string, string>;
  /** Programs outside the system's PATH, by name. */
  programs: Record<string, string>;
  /** The Node that the supervisor runs on. */
  node: string;
}

export function findHostTools(): HostTools {
  const tools: HostTools = { paths: [], links: {}, programs: {}, node: realpathSync(process.execPath) };
  for (const file of SYSTEM_MOUNTS.filter((file) => existsSync(file))) {
    if (path.dirname(file) === '/' && lstatSync(file).isSymbolicLink()) tools.links[file] = readlinkSync(file);
    else tools.paths.push(file);
  }
  for (const name of TOOLS) {
    const candidates = [...findPrograms(name), ...(name === 'node' ? [tools.node] : [])];
    const chosen = candidates.find((file) => addProgram(tools, realpathSync(file), name));
    if (!chosen) continue;
    const real = realpathSync(chosen);
    const system = SYSTEM_PATH.map((folder) => path.join(folder, name)).find((file) => existsSync(file));
    const isSystem = system && realpathSync(system) === real && isMounted({ paths: SYSTEM_MOUNTS }, real);
    if (!isSystem) tools.programs[name] = real;
  }
  addProgram(tools, tools.node, path.basename(tools.node));
  return tools;
}

export function digestOf({ paths, programs }: HostTools): string {
  const folders = SYSTEM_PATH.filter((folder) => paths.includes(folder));
  const files = [
    ...folders.flatMap((folder) => readdirSync(folder).map((name) => path.join(folder, name))),
    ...Object.values(programs),
    // These stand for the libraries.
    ...['/var/lib/dpkg/status', '/var/lib/rpm/rpmdb.sqlite', '/lib/apk/db/installed'],
  ];
  return digest(files.sort().map((file) => [file, lstatSync(file, { throwIfNoEntry: false })?.size]));
}

/** Mounts one program and the libraries installed with it, never the folders around them. Gives false if it cannot. */
function addProgram(tools: HostTools, file: string, name: string): boolean {
  if (isMounted(tools, file)) return true;
  // A version manager's shim is a script, or a program of another name, and needs the manager's own files.
  if (!path.basename(file).startsWith(name.replace(/^bunx$/, 'bun')) || formatOf(file) !== 'binary') return false;
  const prefix = path.dirname(path.dirname(file));
  const isPersonal = [homedir(), path.join(homedir(), '.local')].includes(prefix);
  const libraries = path.basename(path.dirname(file)) === 'bin' && !isPersonal ? [path.join(prefix, 'lib')] : [];
  for (const wanted of [...packageStoreOf(file), ...libraries, file]) {
    if (existsSync(wanted) && !isMounted(tools, wanted)) tools.paths.push(wanted);
  }
  return true;
}

/** Nix and Homebrew link each program against other packages of theirs. */
function packageStoreOf(file: string): string[] {
  if (pathWithin('/nix/store', file) !== undefined) return ['/nix/store'];
  const [prefix, inCellar] = file.split('/Cellar/');
  return inCellar ? ['Cellar', 'opt', 'lib'].map((name) => `${prefix}/${name}`) : [];
}

export function isMounted({ paths }: Pick<HostTools, 'paths'>, file: string): boolean {
  return paths.some((mounted) => pathWithin(mounted, file) !== undefined);
}
