import { posix } from 'node:path';
import { isRecord } from '../../../core/json.ts';
import { type Document, readJson } from './document.ts';
import type { HookScope, ValidationError } from './hook-entries.ts';
import { readHooksFile, type SettingsFile } from './settings.ts';

export const MANIFEST = '.claude-plugin/plugin.json';

export type ReadFile = (path: string) => string | undefined;

/** `enabledPlugins` can switch off a plugin in the skills folder, or switch on one that is off by default. */
export function isEnabled(manifest: unknown, enabledPlugins: Record<string, unknown>): boolean {
  return isRecord(manifest) && (enabledPlugins[`${manifest.name}@skills-dir`] ?? manifest.defaultEnabled) !== false;
}

export function manifestOf(pluginRoot: string, read: ReadFile): Document {
  const file = posix.join(pluginRoot, MANIFEST);
  return readJson(file, read(file) ?? JSON.stringify({ name: 'unnamed' }));
}

/** A plugin's hooks: those in its manifest, in hooks/hooks.json, and in the files that the manifest names. */
export function readPlugin(
  manifest: Document,
  read: ReadFile,
  scope: HookScope & { pluginRoot: string },
): SettingsFile[] {
  const { name, hooks: declared } = isRecord(manifest.value) ? manifest.value : ({} as Record<string, unknown>);
  const named = [declared].flat().filter((path) => typeof path === 'string');
  const errors: ValidationError[] = [];
  const reject = (key: string, why: string, fix: string): void => {
    errors.push({ why, fix, location: manifest.locate([key], 'key'), fatal: true });
  };
  if (typeof name !== 'string' || name === '') reject('name', 'it has no "name"', 'Give the plugin a "name".');
  if (!named.every((path) => path.startsWith('./'))) reject('hooks', 'a path lacks "./"', 'Start the path with "./".');
  const inline = readHooksFile(
    { ...manifest, value: { hooks: isRecord(declared) ? declared : undefined } },
    scope,
    errors,
  );

  const isLoaded = !manifest.syntaxError && errors.length === 0;
  const files = new Set(['hooks/hooks.json', ...named].map((path) => posix.join(scope.pluginRoot, path)));
  const fromFiles = [...files].flatMap((file) => {
    const text = read(file);
    return text === undefined
      ? []
      : readHooksFile(readJson(file, text), isLoaded ? scope : { ...scope, active: 'never' });
  });
  // A plugin with no hooks is not audited, even if it is broken.
  return fromFiles.length > 0 || declared !== undefined ? [inline, ...fromFiles] : [];
}
