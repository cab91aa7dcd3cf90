// The files of npm, pnpm, Yarn and Bun.
import { parse, parseAllDocuments } from 'yaml';
import { ANY_PACKAGE } from '../../../io/sandbox/watch.ts';
import type { Manifest, ManifestFormat, Pin } from './manifest.ts';

type Table<Value = unknown> = Record<string, Value>;

interface NpmEntry {
  version?: string;
  resolved?: string;
  integrity?: string;
  link?: boolean;
  dependencies?: Table<NpmEntry>;
}

const DEPENDENCY_KEYS = ['dependencies', 'devDependencies', 'optionalDependencies', 'peerDependencies'];
const OVERRIDE_KEYS = ['overrides', 'resolutions'];
/** These run with every install, and can rewrite any package. */
const INSTALL_SCRIPTS = ['preinstall', 'install', 'postinstall'];

export const NODE_FORMATS: ManifestFormat[] = [
  { file: /(^|\/)package\.json$/, read: readPackageJson },
  { file: /(^|\/)(package-lock|npm-shrinkwrap)\.json$/, isLockfile: true, read: readNpmLock },
  { file: /(^|\/)pnpm-lock\.yaml$/, isLockfile: true, read: readPnpmLock },
  { file: /(^|\/)yarn\.lock$/, isLockfile: true, read: readYarnLock },
  { file: /(^|\/)bun\.lock$/, isLockfile: true, read: readBunLock },
  { file: /(^|\/)bun\.lockb$/, isLockfile: true, read: (text: string) => ({ pins: [[ANY_PACKAGE, text] as Pin] }) },
  { file: /(^|\/)patches\/.*\.patch$/, read: readPatch },
].map((format) => ({ ...format, ecosystem: 'node' }));

function entriesOf<Value>(table: Table<Value> | undefined): [string, Value][] {
  return Object.entries(table ?? {});
}

/** The name that starts `@scope/name@1.0.0`, or pnpm's older `/name/1.0.0`. */
function nameIn(specifier: string): string {
  return /(@[^/@]+\/)?[^/@]+/.exec(specifier)?.[0] ?? specifier;
}

function readPackageJson(text: string): Manifest {
  const { version: _, ...manifest } = JSON.parse(text);
  const pins = [
    ...DEPENDENCY_KEYS.flatMap((key) => entriesOf(manifest[key])),
    ...OVERRIDE_KEYS.flatMap((key) => overridesIn(manifest[key] ?? manifest.pnpm?.[key])),
    ...INSTALL_SCRIPTS.flatMap((key): Pin[] => (manifest.scripts?.[key] ? [[ANY_PACKAGE, manifest.scripts[key]]] : [])),
  ];
  const others = entriesOf(manifest).filter(([key]) => ![...DEPENDENCY_KEYS, ...OVERRIDE_KEYS].includes(key));
  return { pins, settings: JSON.stringify(Object.fromEntries(others), null, 1).split(/,?\n/) };
}

/** npm nests an override in its parent. Yarn and pnpm write `parent/name` and `parent>name`. */
function overridesIn(overrides: Table | undefined): Pin[] {
  return entriesOf(overrides).flatMap(([key, value]): Pin[] => {
    const name = key.match(/(?<=^|[/>])(@[^/@]+\/)?[a-z][^/@>]*/gi)?.at(-1) ?? key;
    if (typeof value !== 'object') return [[name, [key, value]]];
    const { '.': own, ...below } = value as Table;
    return [...(own ? [[name, own] as Pin] : []), ...overridesIn(below)];
  });
}

/** The project and its workspaces are in the lockfile too, but their files come with the commit. */
function readNpmLock(text: string): Manifest {
  const { packages, dependencies }: { packages?: Table<NpmEntry> } & NpmEntry = JSON.parse(text);
  const flattened = (table: Table<NpmEntry> | undefined, parent: string): [string, NpmEntry][] =>
    entriesOf(table).flatMap(([name, entry]) => {
      const folder = `${parent}node_modules/${name}`;
      return [[folder, entry], ...flattened(entry.dependencies, `${folder}/`)];
    });
  const installed = packages ? entriesOf(packages) : flattened(dependencies, '');
  const pins = installed.flatMap(([folder, { version, resolved, integrity }]): Pin[] => {
    const name = /^.*node_modules\/(.+)$/.exec(folder)?.[1];
    return name ? [[name, [folder, version, integrity ?? resolved]]] : [];
  });
  return { pins };
}

function readPnpmLock(text: string): Manifest {
  const pins = parseAllDocuments(text, { uniqueKeys: false }).flatMap((document): Pin[] => {
    if (document.errors.length > 0) throw document.errors[0];
    const { packages, patchedDependencies } = document.toJS();
    const resolved = entriesOf<Table>(packages).map(([key, { resolution }]): Pin => [key, resolution]);
    // What follows in brackets is its peers, which have entries of their own.
    return [...resolved, ...entriesOf(patchedDependencies)].map(([key, spec]) => [
      nameIn(key),
      [key.replace(/\(.*/, ''), spec],
    ]);
  });
  return { pins };
}

/** An entry starts with the ranges that it serves, and those change with other packages. */
function readYarnLock(text: string): Manifest {
  const entries = text.split(/^(?=["\w@])/m).filter((entry) => /^.+@.*:\n/.test(entry));
  const pins = entries
    .filter((entry) => !/^ {2}linkType: soft$/m.test(entry))
    .map((entry): Pin => {
      const spec = entry.match(/^ {2}(version|resolved|resolution|integrity|checksum)\b.*/gm);
      return [nameIn(entry.replace(/^"/, '')), spec];
    });
  return { pins };
}

/** It is JSON with trailing commas, which is YAML. An entry starts with its version and ends with its checksum. */
function readBunLock(text: string): Manifest {
  const { packages }: { packages?: Table<string[]> } = parse(text, { uniqueKeys: false });
  const pins = entriesOf(packages).flatMap(([key, [specifier = '', ...rest]]): Pin[] =>
    specifier.includes('@workspace:') ? [] : [[nameIn(specifier), [key, specifier, rest.at(-1)]]],
  );
  return { pins };
}

/** patch-package's. Those of pnpm and Yarn show in the lockfile. */
function readPatch(text: string): Manifest {
  const patched = text.matchAll(/^diff --git a\/\S*node_modules\/(\S+)/gm);
  return { pins: [...patched].map(([, file = '']) => [nameIn(file), text]) };
}
