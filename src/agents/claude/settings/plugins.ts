import { posix } from 'node:path';
import { isRecord } from '../../../core/json.ts';
import type { Mod } from '../types.ts';
import { type Document, readJson } from './document.ts';
import type { HookScope, ValidationError } from './hook-entries.ts';
import { readHooksFile, type SettingsFile } from './settings.ts';

export const MANIFEST = '.claude-plugin/plugin.json';

export type ReadFile = (path: string) => string | undefined;

export interface Plugin {
  root: string;
  files: SettingsFile[];
  mods: Mod[];
}

/** `enabledPlugins` can switch off a plugin in the skills folder, or switch on one that is off by default. */
export function isEnabled(manifest: unknown, enabledPlugins: Record<string, unknown>): boolean {
  return isRecord(manifest) && (enabledPlugins[`${manifest.name}@skills-dir`] ?? manifest.defaultEnabled) !== false;
}

export function manifestOf(pluginRoot: string, read: ReadFile): Document {
  const file = posix.join(pluginRoot, MANIFEST);
  return readJson(file, read(file) ?? JSON.stringify({ name: 'unnamed' }));
}

/** A plugin's hooks and mods: those in its manifest, in hooks/hooks.json, and in the files that the manifest names. */
export function readPlugin(manifest: Document, read: ReadFile, scope: HookScope & { pluginRoot: string }): Plugin {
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
    if (text === undefined) return [];
    const document = readJson(file, text);
    return readHooksFile(document, isLoaded ? scope : { ...scope, active: 'never' }, moduleErrors(document));
  });
  return {
    root: scope.pluginRoot,
    // A plugin with no hooks is not audited, even if it is broken.
    files: fromFiles.length > 0 || declared !== undefined ? [inline, ...fromFiles] : [],
    mods: isLoaded
      ? fromFiles.flatMap((file) => modsIn(file, manifest, scope)).filter(({ file }) => read(file) !== undefined)
      : [],
  };
}

function moduleErrors({ value, locate }: Document): ValidationError[] {
  const { modules = [] } = Object(value);
  if (Array.isArray(modules) && modules.length <= 1 && modules.every((path) => typeof path === 'string')) return [];
  const fix = 'Name one module, as in "modules": ["./register.js"], and import any others from it.';
  return [{ why: '"modules" must be an array of one path', fix, location: locate(['modules'], 'key'), fatal: true }];
}

function modsIn(
  { document, values }: SettingsFile,
  manifest: Document,
  scope: HookScope & { pluginRoot: string },
): Mod[] {
  const fields = Object.entries(Object(Object(manifest.value).userConfig));
  const options = Object.fromEntries(fields.map(([name, field]) => [name, Object(field).default]));
  return (Array.isArray(values.modules) ? values.modules : [])
    .map((path) => posix.join(posix.dirname(document.file), String(path)))
    .map((file) => ({ ...scope, file, options, location: document.locate(['modules', 0]) }));
}
