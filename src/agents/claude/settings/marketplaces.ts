import { posix } from 'node:path';
import { isRecord } from '../../../core/json.ts';
import { type Document, readJson } from './document.ts';
import type { HookScope } from './hook-entries.ts';
import { manifestOf, type Plugin, type ReadFile, readPlugin } from './plugins.ts';
import { readHooksFile } from './settings.ts';

export const CATALOG = '.claude-plugin/marketplace.json';

interface Selection {
  /** What the settings call the marketplace, besides its own name. */
  names: string[];
  /** `enabledPlugins`. */
  enabled: Record<string, unknown>;
  scope: HookScope;
}

/** A plugin that a marketplace keeps beside its catalog. */
interface Entry {
  root: string;
  name: unknown;
  marketplace: unknown;
  /** Its own `hooks`, which it can hold as a manifest does. */
  hooks: unknown;
  index: number;
}

/** The plugins of a marketplace that the settings enable. */
export function enabledIn(catalogFile: string, read: ReadFile, { names, enabled, scope }: Selection): Plugin[] {
  return pluginsOf(catalogFile, read, scope, ({ name, marketplace }) =>
    [marketplace, ...names].some((each) => enabled[`${name}@${each}`]),
  );
}

export function pluginsOf(
  catalogFile: string,
  read: ReadFile,
  scope: HookScope,
  isWanted: (entry: Entry) => boolean,
): Plugin[] {
  const catalog = readJson(catalogFile, read(catalogFile) ?? '');
  return entriesOf(catalog)
    .filter(isWanted)
    .map(({ root, hooks: declared, index }) => {
      const pluginScope = { ...scope, pluginRoot: root };
      const plugin = readPlugin(manifestOf(root, read), read, pluginScope);
      if (!isRecord(declared)) return plugin;

      const inline = readHooksFile(entryDocument(catalog, index, declared), pluginScope);
      const hooks = inline.hooks.map((hook) => ({ ...hook, id: hook.id.replace('#', `#plugins[${index}].`) }));
      return { ...plugin, files: [...plugin.files, { ...inline, hooks }] };
    });
}

export function rootsIn(catalogFile: string, read: ReadFile): string[] {
  return entriesOf(readJson(catalogFile, read(catalogFile) ?? '')).map(({ root }) => root);
}

function entriesOf({ file, value }: Document): Entry[] {
  const { name: marketplace, plugins, metadata } = Object(value);
  const folder = posix.dirname(posix.dirname(file));
  return (Array.isArray(plugins) ? plugins : []).flatMap((entry: unknown, index) => {
    if (!isRecord(entry) || typeof entry.source !== 'string') return [];
    const base = entry.source.startsWith('.') ? '' : String(Object(metadata).pluginRoot ?? '');
    const root = posix.join(folder, base, entry.source, '.');
    return { root, name: entry.name, marketplace, hooks: entry.hooks, index };
  });
}

function entryDocument({ file, locate }: Document, index: number, hooks: unknown): Document {
  return { file, value: { hooks }, locate: (path, part) => locate(['plugins', index, ...path], part) };
}
