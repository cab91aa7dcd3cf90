import { posix } from 'node:path';
import { groupBy, uniqueBy } from '../../../core/collections.ts';
import type { Files } from '../../../io/project/types.ts';
import { mergedEntries } from './managed.ts';
import { CATALOG, enabledIn, pluginsOf, rootsIn } from './marketplaces.ts';
import { ownFiles, readerOf } from './own-files.ts';
import { isEnabled, MANIFEST, manifestOf, type Plugin, type ReadFile, readPlugin } from './plugins.ts';
import type { SettingsFile } from './settings.ts';

const HELD = { origin: 'plugin', active: 'sometimes' } as const;

/** The plugins that a session loads or is told to install, and the others that the project holds. */
export function ownPlugins(files: Files, read: ReadFile, settings: SettingsFile[], startIn: string): Plugin[] {
  const enabled = mergedEntries(settings, 'enabledPlugins');
  const declared = Object.entries(mergedEntries(settings, 'extraKnownMarketplaces')).map(([name, marketplace]) => ({
    name,
    catalog: posix.join(startIn, String(Object(marketplace).source?.path), CATALOG),
  }));
  const catalogs = filesNamed(CATALOG, files);
  const toInstall = [...new Set([...catalogs, ...declared.map(({ catalog }) => catalog)])].flatMap((catalog) => {
    const names = declared.filter((each) => each.catalog === catalog).map(({ name }) => name);
    return enabledIn(catalog, read, { names, enabled, scope: { ...HELD, awaitsInstall: true } });
  });

  const skills = posix.join(startIn, '.claude/skills');
  const inSkills = manifestRoots(files.list(skills))
    .filter((root) => posix.dirname(root) === skills)
    .map((pluginRoot) => ({ pluginRoot, manifest: manifestOf(pluginRoot, read) }))
    .filter(({ manifest }) => isEnabled(manifest.value, enabled))
    .map(({ pluginRoot, manifest }) => readPlugin(manifest, read, { origin: 'plugin', active: 'always', pluginRoot }));
  const held = heldPlugins(files, (root) => !files.omitsPlugin?.(root));
  // Several entries can share one folder, and each may add hooks of its own.
  return groupBy([...inSkills, ...toInstall, ...held], ({ root }) => files.stat(root)?.realPath ?? root).map(merged);
}

function merged([first, ...others]: [Plugin, ...Plugin[]]): Plugin {
  const sameFolder = others.filter(({ root }) => root === first.root).flatMap(({ files }) => files);
  return {
    ...first,
    files: uniqueBy([...first.files, ...sameFolder], ({ hooks, document }) => hooks[0]?.id ?? document.file),
  };
}

/** The folder of each plugin that has a manifest, or that a marketplace lists. */
export function pluginFolders(files: Files): string[] {
  const listed = filesNamed(CATALOG, files).flatMap((catalog) => rootsIn(catalog, readerOf(files)));
  return [...new Set([...listed, ...manifestRoots(ownFiles(files, MANIFEST))])];
}

/** One in an absent submodule may have some. */
export function holdsPluginWithHooks(files: Files, isWanted: (root: string) => boolean): boolean {
  return heldPlugins(files, isWanted).some(
    (plugin) => plugin.files.length > 0 || files.absentSubmoduleAt?.(plugin.root),
  );
}

/** A marketplace's plugin needs no manifest, and its entry may give it more hooks. */
function heldPlugins(files: Files, isWanted: (root: string) => boolean): Plugin[] {
  const read = readerOf(files);
  const listed = filesNamed(CATALOG, files).flatMap((catalog) =>
    pluginsOf(catalog, read, HELD, ({ root }) => isWanted(root)),
  );
  const unlisted = manifestRoots(ownFiles(files, MANIFEST))
    .filter((root) => isWanted(root) && !listed.some((plugin) => plugin.root === root))
    .map((pluginRoot) => readPlugin(manifestOf(pluginRoot, read), read, { ...HELD, pluginRoot }));
  return [...listed, ...unlisted];
}

function manifestRoots(paths: string[]): string[] {
  return paths.filter((path) => isNamed(MANIFEST, path)).map((path) => posix.dirname(posix.dirname(path)));
}

function filesNamed(name: string, files: Files): string[] {
  return ownFiles(files, name).filter((path) => isNamed(name, path));
}

function isNamed(name: string, path: string): boolean {
  return path === name || path.endsWith(`/${name}`);
}
