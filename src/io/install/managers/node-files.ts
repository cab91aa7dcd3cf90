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
const LOCAL_DEPENDENCY = /(?<=\bfile:|"\s*:\s*"(?=\.\.?\/))[^\s"'(),#:]+/g;

export function nodeFiles(source: Source, lock: string, rootFields: Settings = {}): Pick<Plan, 'files' | 'outputs'> {
  const { project, folder } = source;
  const read = readerOf(source);
  const listed = project.list().filter((file) => !INSTALLED.test(file) && !CONFIGURATION.test(file));
  const manifests = listed.flatMap((file) => {
    const isOwn = posix.basename(file) === 'package.json' && pathWithin(`/${folder}`, `/${file}`) !== undefined;
    return isOwn ? [{ file, parent: posix.dirname(file), fields: manifestIn(plainText(read(file))) }] : [];
  });

  const local = [
    ...pathsIn(lock.replaceAll(/"\s*:\s*"\.\.?\//g, ''), folder),
    ...manifests.flatMap(({ parent, fields }) => pathsIn(dependenciesOf(fields), parent)),
  ];
  const commands = manifests.flatMap(({ parent, fields: { bin } }) =>
    (typeof bin === 'string' ? [bin] : Object.values(settingsIn(bin))).map((file) => posix.join(parent, `${file}`)),
  );
  const isLocal = (file: string): boolean => local.some((path) => file === path || file.startsWith(`${path}/`));
  const isAsItIs = (file: string): boolean =>
    isLocal(file) || commands.includes(file) || /\.(patch|diff)$|(^|\/)package\.json$/.test(file);

  const files: Plan['files'] = {};
  // A manifest above the lock file would make it part of another workspace.
  const isAbove = (file: string): boolean => pathWithin(`/${posix.dirname(file)}`, `/${folder}`) !== undefined;
  for (const file of listed.filter(isAsItIs)) {
    if (posix.basename(file) !== 'package.json' || !isAbove(file)) files[file] = read(file) ?? '';
  }
  for (const { file, parent, fields } of manifests) {
    // A folder that is installed as a package must keep its bytes, which a lock file may have a checksum of.
    if (parent === folder) files[file] = JSON.stringify({ ...passive(fields), ...rootFields });
    else if (!isLocal(file)) files[file] = JSON.stringify(passive(fields));
  }
  return {
    files: { ...files, ...beside(source, { [posix.basename(source.file)]: lock, '.npmrc': npmrcOf(source) }) },
    outputs: manifests.map(({ parent }) => posix.join(parent, 'node_modules')),
  };
}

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

function dependenciesOf(fields: Settings): string {
  return JSON.stringify(
    Object.entries(fields).filter(([name]) => /dependencies$|^(resolutions|overrides)$/i.test(name)),
  );
}

function pathsIn(text: string, from: string): string[] {
  return (text.match(LOCAL_DEPENDENCY) ?? []).map((path) => posix.join(from, path).replace(/\/$/, ''));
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
