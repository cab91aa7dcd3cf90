import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { uniqueBy } from '../../core/collections.ts';
import { pathWithin } from '../../core/paths.ts';
import { digest } from '../../core/text/digest.ts';
import { isProgram, namesIn } from '../programs.ts';
import { SYSTEM_PATH } from './protocol.ts';
import { credentialsIn, hasSecretName } from './tools/credentials.ts';
import { findToolHomes, pointersInto } from './tools/homes.ts';
import { filesBehind, foldersNamedBy, INSTALLED, installationOf } from './tools/installations.ts';
import { type Pins, withoutShims } from './tools/version-managers.ts';

const SYSTEM_MOUNTS = [
  ...['/', '/usr', '/usr/local'].flatMap((prefix) => INSTALLED.map((name) => path.posix.join(prefix, name))),
  ...['/etc/alternatives', '/etc/ld.so.cache', '/etc/os-release', '/etc/ssl/certs'],
  ...['/etc/maven/m2.conf', '/etc/maven/logging'],
];

/** These stand for the libraries. */
const PACKAGE_DATABASES = ['/var/lib/dpkg/status', '/var/lib/rpm/rpmdb.sqlite', '/lib/apk/db/installed'];
/** What `#!` lines name, so that no search of PATH shows their use. */
const STARTED_BY_PATH = ['/bin/sh', '/bin/bash', '/bin/zsh', '/usr/bin/env', '/usr/bin/python3', '/usr/bin/perl'];

/** The machine's own programs, as they are mounted for hooks: read-only, and each at its own path. */
export interface HostTools {
  paths: string[];
  /** What lies among them and is covered up. */
  covered: string[];
  /** Top-level links, such as /bin to usr/bin. */
  links: Record<string, string>;
  searchPath: string[];
  /** By name, where the links in a folder that is not lent lead. Mounted by itself, a link would be a file. */
  aliases: Record<string, string>;
  /** Variables by which programs find the rest of themselves. */
  env: Record<string, string>;
  /** The Node that the supervisor runs on. */
  node: string;
}

/** What one project changes about the tools that its hooks get. */
export interface ProjectNeeds {
  pins: Pins;
  /** Those of its Python environments. */
  interpreters: string[];
  /** Its folders on the host. Programs in them are the project's, and not the machine's. */
  folders: string[];
}

/** Every program on PATH, with what was installed along with it. */
export function findHostTools(needs: ProjectNeeds = { pins: {}, interpreters: [], folders: [] }): HostTools {
  const node = realpathSync(process.execPath);
  const system = [...SYSTEM_MOUNTS, ...javaSettings()].filter((file) => existsSync(file));
  const isLink = (file: string): boolean => path.dirname(file) === '/' && lstatSync(file).isSymbolicLink();
  const searchPath = searchPathOf(needs);
  if (!searchPath.some((folder) => isProgram(`${folder}/node`))) searchPath.push(path.dirname(node));

  const homes = findToolHomes();
  const programs = [node, ...needs.interpreters, ...uniqueBy(searchPath, realFolder).flatMap(programsIn)];
  const installed = installationsOf(programs, (file) => isSystem(file) || isMounted({ paths: needs.folders }, file));
  const lent = outermost([...installed, ...homes.flatMap(({ paths }) => paths)]);
  const isFirstOnPath = (file: string): boolean =>
    lstatSync(file).isSymbolicLink() &&
    searchPath.map((folder) => `${folder}/${path.basename(file)}`).find(isProgram) === file;
  return {
    paths: [...system.filter((file) => !isLink(file)), ...lent],
    covered: [...lent, ...javaSettings()].flatMap(credentialsIn),
    links: Object.fromEntries(system.filter(isLink).map((file) => [file, readlinkSync(file)])),
    searchPath,
    aliases: Object.fromEntries(lent.filter(isFirstOnPath).map((file) => [path.basename(file), realpathSync(file)])),
    env: { ...pointersInto(lent), ...Object.fromEntries(homes.map(({ variable, folder }) => [variable, folder])) },
    node,
  };
}

export function digestOf({ paths, searchPath }: HostTools, programs?: string[]): string {
  const sizeOf = (file: string): number | undefined => lstatSync(file, { throwIfNoEntry: false })?.size;
  if (!programs) {
    const files = searchPath.flatMap((folder) => namesIn(folder).map((name) => `${folder}/${name}`));
    return digest([paths, [...files, ...PACKAGE_DATABASES].map((file) => [file, sizeOf(file)])]);
  }
  const found = programs.map((name) => searchPath.map((folder) => `${folder}/${name}`).find(isProgram));
  const files = [...found, ...STARTED_BY_PATH.filter(isProgram)].map((file) => file && realpathSync(file));
  return digest(files.map((file) => file && [file, sizeOf(file)]));
}

export function isMounted({ paths }: Pick<HostTools, 'paths'>, file: string): boolean {
  return paths.some((mounted) => file === mounted || file.startsWith(`${mounted}/`));
}

const isSystem = (file: string): boolean => isMounted({ paths: SYSTEM_MOUNTS }, file);
const realFolder = (folder: string): string => (isSystem(folder) && existsSync(folder) ? realpathSync(folder) : folder);

/** Debian keeps part of each JDK there. */
function javaSettings(): string[] {
  return namesIn('/etc').flatMap((name) => (/^java-\d+-openjdk$/.test(name) ? `/etc/${name}` : []));
}

function searchPathOf({ pins, folders }: ProjectNeeds): string[] {
  // `npx` and `npm run` put these on PATH, and Claude Code does not.
  const isFromNpm = (folder: string): boolean =>
    /\/(_npx\/.*|node-gyp-bin)$/.test(folder) ||
    (folder.endsWith('/node_modules/.bin') && pathWithin(path.join(folder, '../..'), process.cwd()) !== undefined);
  const isOfProject = (folder: string): boolean => !isSystem(folder) && isMounted({ paths: folders }, folder);
  // Under WSL, PATH holds all of Windows.
  const isOfWindows = (folder: string): boolean => /^\/mnt\/[a-z]\//.test(folder);
  const own = (process.env.PATH ?? '')
    .split(':')
    .filter((folder) => path.isAbsolute(folder))
    .map((folder) => path.resolve(folder))
    .filter((folder) => !isFromNpm(folder) && !isOfProject(folder) && !isOfWindows(folder))
    .flatMap((folder) => withoutShims(folder, pins))
    .filter((folder) => SYSTEM_PATH.includes(folder) || namesIn(folder).length > 0);
  return [...new Set([...own, ...SYSTEM_PATH])];
}

/** Of the system's, only a link can lead to something that is not mounted. */
function programsIn(folder: string): string[] {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  const candidates = isSystem(folder) ? entries.filter((entry) => entry.isSymbolicLink()) : entries;
  return candidates.map(({ name }) => `${folder}/${name}`).filter(isProgram);
}

function installationsOf(programs: string[], isLeftOut: (file: string) => boolean): string[] {
  const leavesSystem = (file: string): boolean => !isSystem(file) || !isSystem(realpathSync.native(file));
  const files = new Set(programs.filter(leavesSystem).flatMap((program) => filesBehind(program, isSystem)));
  const folders = new Set<string>();
  const installed: string[] = [];
  for (const file of files) {
    const folder = path.dirname(file);
    if (isLeftOut(file)) continue;
    installed.push(...foldersNamedBy(file).filter((each) => !hasSecretName(each)));
    if (folders.has(folder)) continue;
    folders.add(folder);
    installed.push(...installationOf(folder));
    // A Python environment has a link to its interpreter, which none of its scripts may name.
    const python = `${folder}/python`;
    if (isProgram(python)) for (const each of filesBehind(python, isSystem)) files.add(each);
  }
  return [...installed, ...files].filter((file) => !isLeftOut(file) && existsSync(file));
}

function outermost(files: string[]): string[] {
  const paths: string[] = [];
  for (const file of [...new Set(files)].sort()) if (!isMounted({ paths }, file)) paths.push(file);
  return paths;
}
