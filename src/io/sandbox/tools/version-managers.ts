// A version manager's shim reads the manager's settings and the project's, and may run code from them or download.
// So hooks get the folders that the shims lead to instead.
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { namesIn } from '../../programs.ts';

/** The files in which a project or a user names the versions of tools. */
const VERSION_FILES = `.tool-versions mise.toml .mise.toml .config/mise/config.toml .nvmrc .node-version
  .python-version .ruby-version .go-version .java-version`.split(/\s+/);

const VERSION = /\d+(\.\d+)*/;
const ALIASES = [
  ['node', 'nodejs', 'nvm', 'nod'],
  ['python', 'py'],
  ['ruby', 'rb'],
  ['go', 'golang'],
  ['java', 'j'],
];

/** Versions by tool, such as `node` to `22.1`. */
export type Pins = Record<string, string>;

export function pinsOf(read: (file: string) => string | undefined): Pins {
  return Object.assign({}, ...VERSION_FILES.map((file) => pinsIn(file, read(file) ?? '')));
}

/** Reads `TOOL VERSION` and `TOOL = "VERSION"`, or a bare version in a file that is named after its tool. */
function pinsIn(file: string, text: string): Pins {
  const named = /^\.(\w+)(-version|rc)$/.exec(path.basename(file))?.[1];
  const pairs = named
    ? [[named, text.replace(/#.*/g, '')]]
    : [...text.matchAll(/^\s*"?([\w:/@-]+)"?[\s=]+([^#\n]*)/gm)].map((match) => match.slice(1));
  return Object.fromEntries(
    pairs.flatMap(([tool = '', rest = '']) => {
      const version = VERSION.exec(rest)?.[0];
      return version ? [[usualName(tool), version]] : [];
    }),
  );
}

/** The folders of programs that take the place of one on PATH: itself, unless it holds shims. */
export function withoutShims(folder: string, pins: Pins): string[] {
  const root = path.dirname(folder);
  const isVolta = existsSync(`${root}/tools/image`) && path.basename(folder) === 'bin';
  if (path.basename(folder) !== 'shims' && !isVolta) return [folder];

  const ofOneTool = usualName(path.basename(root).replace(/^\.|env$/g, ''));
  const installs = isVolta ? `${root}/tools/image` : `${root}/installs`;
  const tools = [[ofOneTool, `${root}/versions`], ...namesIn(installs).map((name) => [name, `${installs}/${name}`])];
  const wanted = [pins, defaultsOf(root, ofOneTool)];
  return tools.flatMap(([tool = '', versions = '']) => {
    const chosen = choose(
      namesIn(versions),
      wanted.flatMap((each) => each[usualName(tool)] ?? []),
    );
    return chosen ? programsOf(`${versions}/${chosen}`) : [];
  });
}

function usualName(tool: string): string {
  return ALIASES.find((names) => names.includes(tool))?.[0] ?? tool;
}

function defaultsOf(root: string, tool: string): Pins {
  const read = (file: string): string => (existsSync(file) ? readFileSync(file, 'utf8') : '');
  const inHome = pinsOf((file) => read(path.join(homedir(), file)));
  const global = read(`${root}/version`).trim().split(/\s/, 1)[0];
  return global ? { ...inHome, [tool]: global } : inHome;
}

/** The newest that fits the first wish that any fits, or else the newest of all. */
function choose(installed: string[], wishes: string[]): string | undefined {
  const newestFirst = installed
    .filter((name) => VERSION.test(name))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
  for (const wish of wishes) {
    if (wish === 'system') return undefined;
    const fitting = newestFirst.find((name) => name === wish || `${VERSION.exec(name)?.[0]}.`.startsWith(`${wish}.`));
    if (fitting) return fitting;
  }
  return newestFirst[0];
}

/** A release is unpacked as it comes: with a `bin`, inside one more folder, or flat. */
function programsOf(installed: string): string[] {
  const [only = '', ...others] = namesIn(installed);
  const inner = others.length === 0 && namesIn(`${installed}/${only}`).length > 0 ? [`${installed}/${only}`] : [];
  const withBin = [`${installed}/bin`, `${installed}/go/bin`, ...inner.map((each) => `${each}/bin`)];
  return [withBin.find((each) => existsSync(each)) ?? inner[0] ?? installed];
}
