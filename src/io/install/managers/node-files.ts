// The files that npm, pnpm, Yarn and Bun all need, with nothing in them that names code to run.
import { posix } from 'node:path';
import { pathWithin } from '../../../core/paths.ts';
import { parseIni, scopesIn } from '../settings.ts';
import { beside, only, plainText, readerOf, type Settings, settingsIn, textBeside } from './inputs.ts';
import type { Plan, Source } from './manager.ts';

/** The settings that decide which packages are installed, and where. pnpm's files spell them in two ways. */
export const LAYOUT_SETTINGS = `packages catalog catalogs overrides packageExtensions patchedDependencies
  ignoredOptionalDependencies allowUnusedPatches allowNonAppliedPatches autoInstallPeers dedupePeers dedupePeerDependents
  excludeLinksFromLockfile peersSuffixMaxLength injectWorkspacePackages linkWorkspacePackages sharedWorkspaceLockfile
  nodeLinker hoist hoistPattern publicHoistPattern shamefullyHoist hoistWorkspacePackages legacyPeerDeps installLinks
  installStrategy force`.split(/\s+/);

/** Scripts, and whatever makes a manager fetch and start another manager or another Node. */
const ACTIVE_FIELDS = ['scripts', 'packageManager', 'devEngines', 'engines', 'volta'];
const CONFIGURATION = /(^|\/)(\.[^/]*|pnpm-workspace\.yaml|bunfig\.toml|package\.(yaml|json5))$/i;
const INSTALLED = /(^|\/)node_modules\//;
const PATCH = /\.(patch|diff)$/;
const FILE_PROTOCOL = /(?<=\bfile:)[^\s"'(),#:]+/g;
/** In a manifest, a path needs no protocol. */
const BARE_PATH = /(?<=":")\.\.?\/[^"]+/g;

interface Manifest {
  file: string;
  parent: string;
  fields: Settings;
}

export function nodeFiles(source: Source, lock: string, rootFields: Settings = {}): Pick<Plan, 'files' | 'outputs'> {
  const { project, folder } = source;
  const read = readerOf(source);
  const listed = project.list().filter((file) => !INSTALLED.test(file) && !CONFIGURATION.test(file));
  const manifests = listed
    .filter((file) => isManifest(file) && isWithin(folder, file))
    .map((file) => ({ file, parent: posix.dirname(file), fields: manifestIn(plainText(read(file))) }));

  const local = new Set([...pathsIn(lock, FILE_PROTOCOL, folder), ...manifests.flatMap(localDependenciesOf)]);
  const isLocal = (file: string): boolean => file !== '.' && (local.has(file) || isLocal(posix.dirname(file)));
  const commands = new Set(manifests.flatMap(commandsOf));
  // A manifest above the lock file would make it part of another workspace.
  const isAsItIs = (file: string): boolean =>
    isManifest(file) ? !isWithin(posix.dirname(file), folder) : isLocal(file) || commands.has(file) || PATCH.test(file);

  const files: Plan['files'] = Object.fromEntries(listed.filter(isAsItIs).map((file) => [file, read(file) ?? '']));
  for (const { file, parent, fields } of manifests) {
    if (parent === folder) files[file] = JSON.stringify({ ...passive(fields), ...rootFields });
    // A folder that is installed as a package must keep its bytes, which a lock file may have a checksum of.
    else if (!isLocal(file)) files[file] = JSON.stringify(passive(fields));
  }
  return {
    files: { ...files, ...beside(source, { [posix.basename(source.file)]: lock, '.npmrc': npmrcOf(source) }) },
    outputs: manifests.map(({ parent }) => posix.join(parent, 'node_modules')),
  };
}

const isManifest = (file: string): boolean => posix.basename(file) === 'package.json';
const isWithin = (folder: string, file: string): boolean => pathWithin(`/${folder}`, `/${file}`) !== undefined;

export function manifestIn(text: string): Settings {
  try {
    return settingsIn(JSON.parse(text));
  } catch {
    // Such as a template, or a test's fixture.
    return {};
  }
}

function passive({ pnpm, ...fields }: Settings): Settings {
  const kept = Object.entries(fields).filter(([name]) => !ACTIVE_FIELDS.includes(name));
  return { ...Object.fromEntries(kept), pnpm: pnpm && only(settingsIn(pnpm), LAYOUT_SETTINGS) };
}

function localDependenciesOf({ parent, fields }: Manifest): string[] {
  const dependencies = Object.entries(fields).filter(([name]) => /dependencies$|^(resolutions|overrides)$/i.test(name));
  return [FILE_PROTOCOL, BARE_PATH].flatMap((pattern) => pathsIn(JSON.stringify(dependencies), pattern, parent));
}

/** A manager links a workspace's command only if its file is there. */
function commandsOf({ parent, fields: { bin } }: Manifest): string[] {
  return (typeof bin === 'string' ? [bin] : Object.values(settingsIn(bin))).map((file) =>
    posix.join(parent, `${file}`),
  );
}

function pathsIn(text: string, pattern: RegExp, from: string): string[] {
  return (text.match(pattern) ?? []).map((path) => posix.join(from, path).replace(/\/$/, ''));
}

function npmrcOf(source: Source): string {
  const { npm, scopes } = source.registries;
  const text = textBeside(source, '.npmrc');
  const camelCase = (key: string): string => key.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
  const layout = text
    .split(/[\r\n]/)
    .filter((line) => LAYOUT_SETTINGS.includes(camelCase(/^\s*([\w-]+)(\[\])?\s*=/.exec(line)?.[1] ?? '')));
  const scoped = Object.entries({ ...scopesIn(parseIni(text)), ...scopes }).map(
    ([scope, url]) => `${scope}:registry=${url}`,
  );
  return [...layout, `registry=${npm}`, ...scoped, ''].join('\n');
}
