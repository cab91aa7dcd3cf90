import { posix } from 'node:path';
import { isRecord } from '../../../core/json.ts';
import { type Document, readJson } from './document.ts';
import type { Fault, Origin } from './hook-entries.ts';
import { readHooksFile, type Source } from './settings.ts';

export const MANIFEST = '.claude-plugin/plugin.json';

export type Read = (path: string) => string | undefined;

/** `enabledPlugins` can switch off a plugin in the skills folder, or switch on one that is off by default. */
export function isEnabled(manifest: unknown, enabledPlugins: Record<string, unknown>): boolean {
  return isRecord(manifest) && (enabledPlugins[`${manifest.name}@skills-dir`] ?? manifest.defaultEnabled) !== false;
}

export function manifestOf(pluginRoot: string, read: Read): Document {
  const file = posix.join(pluginRoot, MANIFEST);
  return readJson(file, read(file) ?? JSON.stringify({ name: 'unnamed' }));
}

/** A plugin's hooks: those in its manifest, in hooks/hooks.json, and in the files that the manifest names. */
export function readPlugin(manifest: Document, read: Read, origin: Origin & { pluginRoot: string }): Source[] {
  const { name, hooks: declared } = isRecord(manifest.value) ? manifest.value : ({} as Record<string, unknown>);
  const named = [declared].flat().filter((path) => typeof path === 'string');
  const fault = (key: string, why: string, fix: string): Fault[] => [
    { why, fix, location: manifest.locate([key], 'key'), fatal: true },
  ];
  const faults = [
    ...(typeof name === 'string' && name !== '' ? [] : fault('name', 'it has no "name"', 'Give the plugin a "name".')),
    ...(named.every((path) => path.startsWith('./'))
      ? []
      : fault('hooks', 'a path lacks "./"', 'Start the path with "./".')),
  ];
  const inline = readHooksFile(
    { ...manifest, value: { hooks: isRecord(declared) ? declared : undefined } },
    origin,
    faults,
  );

  const isLoaded = !manifest.syntaxError && faults.length === 0;
  const files = new Set(['hooks/hooks.json', ...named].map((path) => posix.join(origin.pluginRoot, path)));
  const fromFiles = [...files].flatMap((file) => {
    const text = file.startsWith('../') ? undefined : read(file);
    return text === undefined
      ? []
      : readHooksFile(readJson(file, text), isLoaded ? origin : { ...origin, active: 'never' });
  });
  // A plugin with no hooks is none of an audit's business, however broken.
  return fromFiles.length > 0 || declared !== undefined ? [inline, ...fromFiles] : [];
}
