import { posix } from 'node:path';
import { uniqueBy } from '../../../core/collections.ts';
import type { Files } from '../../../io/project/types.ts';
import { mergedEntries } from './managed.ts';
import { CATALOG, enabledIn } from './marketplaces.ts';
import { ownFiles } from './own-files.ts';
import { isEnabled, MANIFEST, manifestOf, type Plugin, type ReadFile, readPlugin } from './plugins.ts';
import type { SettingsFile } from './settings.ts';

/** Every plugin that the repository holds. */
export function ownPlugins(files: Files, read: ReadFile, settings: SettingsFile[], startIn: string): Plugin[] {
  const enabled = mergedEntries(settings, 'enabledPlugins');
  const declared = Object.entries(mergedEntries(settings, 'extraKnownMarketplaces'));
  const scope = { origin: 'plugin', active: 'sometimes', awaitsInstall: true } as const;
  const toInstall = filesNamed(CATALOG, files).flatMap((catalog) => {
    const names = declared
      .filter(([, marketplace]) => posix.join(startIn, String(Object(marketplace).source?.path), CATALOG) === catalog)
      .map(([name]) => name);
    return enabledIn(catalog, read, { names, enabled, scope });
  });

  const withManifest = filesNamed(MANIFEST, files).map((path) => {
    const pluginRoot = posix.dirname(posix.dirname(path));
    const manifest = manifestOf(pluginRoot, read);
    if (posix.dirname(pluginRoot) === posix.join(startIn, '.claude/skills') && isEnabled(manifest.value, enabled)) {
      return readPlugin(manifest, read, { origin: 'plugin', active: 'always', pluginRoot });
    }
    return (
      toInstall.find(({ root }) => root === pluginRoot) ??
      readPlugin(manifest, read, { origin: 'plugin', active: 'sometimes', pluginRoot })
    );
  });
  // A marketplace's plugin needs no manifest.
  return uniqueBy([...withManifest, ...toInstall], ({ root }) => root);
}

function filesNamed(name: string, files: Files): string[] {
  return ownFiles(files, name).filter((path) => path === name || path.endsWith(`/${name}`));
}
