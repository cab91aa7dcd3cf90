// The packages that are installed for a project, and how they are made to work at another path.
import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { escapeRegExp } from '../../core/text/patterns.ts';
import { formatOf, isProgram, namesIn } from '../programs.ts';
import { Disk } from '../project/disk.ts';
import { DEPENDENCY_FOLDERS } from '../project/listing.ts';
import type { Project } from '../project/types.ts';

/** A folder of installed packages. */
export interface Dependency {
  /** From the project. */
  folder: string;
  /** On the host. */
  source: string;
}

/** A small file among them that names the place where they were installed. */
export interface PathRecord {
  /** From the project. */
  file: string;
  executable: boolean;
  textAt(projectPath: string): string;
}

const MAX_DEPENDENCY_FOLDERS = 100;
const MAX_RECORDS = 300;
const MAX_RECORD_BYTES = 65_536;
const SYSTEMS = { darwin: 'macOS', win32: 'Windows', linux: 'another kind of Linux' };
const MANIFEST = /(^|\/)(package\.json|pyproject\.toml|requirements[^/]*\.txt)$/;

/** At the project's top, beside its hooks, and beside each manifest. */
export function findDependencies(project: Project): Dependency[] {
  const disk = new Disk(project.installedIn);
  const markers = [...project.list('.claude'), ...project.list().filter((file) => MANIFEST.test(file))];
  const sourceOf = (folder: string): string | undefined => {
    const source = path.join(project.installedIn, folder);
    const isEnvironment = !folder.endsWith('venv') || folder.endsWith('.venv') || disk.leaf(`${folder}/pyvenv.cfg`);
    if (disk.isFolder(folder) && isEnvironment) return source;
    const hasPoetry = folder.endsWith('.venv') && project.stat(path.posix.join(folder, '../poetry.lock'));
    return hasPoetry ? poetryEnvironment(path.dirname(source)) : undefined;
  };
  return (
    [...new Set(['.', ...markers.map((file) => path.posix.dirname(file))])]
      .filter((parent) => project.stat(parent)?.realPath === (parent === '.' ? '' : parent))
      .flatMap((parent) => [...DEPENDENCY_FOLDERS, 'venv'].map((name) => path.posix.join(parent, name)))
      // One that is committed is copied like any other folder.
      .filter((folder) => !project.stat(folder) && project.linkTarget(folder) === undefined)
      .flatMap((folder) => [sourceOf(folder) ?? []].flat().map((source) => ({ folder, source })))
      .slice(0, MAX_DEPENDENCY_FOLDERS)
  );
}

/** Poetry keeps it outside the project, under a digest of the project's path. It also uses a `.venv` if there is one. */
function poetryEnvironment(project: string): string | undefined {
  const { POETRY_VIRTUALENVS_PATH, POETRY_CACHE_DIR, XDG_CACHE_HOME = path.join(homedir(), '.cache') } = process.env;
  const all = POETRY_VIRTUALENVS_PATH ?? path.join(POETRY_CACHE_DIR ?? `${XDG_CACHE_HOME}/pypoetry`, 'virtualenvs');
  const mark = `-${createHash('sha256').update(project).digest('base64url').slice(0, 8)}-py`;
  const name = namesIn(all).findLast((each) => each.includes(mark));
  return name && path.join(all, name);
}

export const isPythonEnvironment = ({ folder }: Dependency): boolean => folder.endsWith('venv');

/** The Python that an environment was made from. Its link is the project's doing, so it must lead to nothing else. */
export function interpreterOf({ source }: Dependency): string | undefined {
  const link = `${source}/bin/python`;
  const real = isProgram(link) ? realpathSync(link) : '';
  return /\/bin\/(python|pypy)[\d.]*t?$/.test(real) && formatOf(real) === 'binary' ? link : undefined;
}

/** It was made on another system, or its Python has been removed. An image's Python lies under `/usr`. */
export function hasLostPython(environment: Dependency, isForImage: boolean): boolean {
  const disk = new Disk(environment.source);
  if (disk.isFolder('Scripts')) return true;
  if (!disk.leaf('bin/python')) return false;
  return isForImage ? !/^home = \/usr\//m.test(disk.text('pyvenv.cfg')) : !interpreterOf(environment);
}

/** Packages with native code come in one variant for each system. Gives the system, unless it is the sandbox's. */
export function foreignSystemOf(project: Project): string | undefined {
  for (const { source } of findDependencies(project)) {
    const names = namesIn(source).flatMap((name) =>
      /^(@|\.pnpm$|\.bun$)/.test(name) ? namesIn(`${source}/${name}`) : name,
    );
    const variants = names.flatMap((name) => /(darwin|win32|linux)-(x64|arm64)(-musl)?/.exec(name)?.[0] ?? []);
    const [system] = variants[0]?.split('-') ?? [];
    if (system && !variants.includes(`linux-${process.arch}`)) return SYSTEMS[system as keyof typeof SYSTEMS];
  }
  return undefined;
}

/** A Python environment's scripts and editable installs hold absolute paths. Node's packages hold relative ones. */
export function pathRecordsIn({ folder, source }: Dependency, installedIn: string): PathRecord[] {
  const disk = new Disk(source);
  const below = (parent: string): string[] => disk.names(parent).map((name) => path.posix.join(parent, name));
  const packages = below('lib').flatMap((python) => below(`${python}/site-packages`));
  const candidates = [
    ...packages.flatMap((file) => (file.endsWith('.dist-info') ? `${file}/direct_url.json` : file)),
    ...below('.'),
    ...below('bin'),
  ];
  const places = new RegExp(`(file://)?(?:(${spellings(source)})|${spellings(installedIn)})(?![\\w.-])`, 'g');
  const records = candidates.flatMap((name): PathRecord[] => {
    const leaf = disk.leaf(name);
    if (!leaf || 'link' in leaf || leaf.size > MAX_RECORD_BYTES) return [];
    const text = leaf.bytes().toString();
    if (text.includes('\0') || text.search(places) === -1) return [];
    const textAt = (projectPath: string): string => {
      const moved = text.replace(places, (_, scheme, isOwn) => {
        const place = isOwn ? `${projectPath}/${folder}` : projectPath;
        return scheme ? scheme + encodeURI(place) : place;
      });
      return withWorkingShebang(moved, `${projectPath}/${folder}`);
    };
    return [{ file: `${folder}/${name}`, executable: (leaf.mode & 0o100) !== 0, textAt }];
  });
  return records.slice(0, MAX_RECORDS);
}

function spellings(folder: string): string {
  return [folder, encodeURI(folder)].map(escapeRegExp).join('|');
}

/** A `#!` line cannot hold a space, so installers then start Python through the shell. */
function withWorkingShebang(script: string, environment: string): string {
  if (!environment.includes(' ') || !script.startsWith(`#!${environment}/`)) return script;
  return script.replace(/^#!(.*)/, (_, python) => `#!/bin/sh\n'''exec' "${python}" "$0" "$@"\n' '''`);
}
