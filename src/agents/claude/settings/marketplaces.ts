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

/** The plugins that a marketplace keeps beside its catalog, as far as the settings enable them. */
export function enabledIn(catalogFile: string, read: ReadFile, { names, enabled, scope }: Selection): Plugin[] {
  const catalog = readJson(catalogFile, read(catalogFile) ?? '');
  const { name, plugins, metadata } = Object(catalog.value);
  const folder = posix.dirname(posix.dirname(catalogFile));
  return (Array.isArray(plugins) ? plugins : []).flatMap((entry: unknown, index) => {
    if (!isRecord(entry) || typeof entry.source !== 'string') return [];
    if (![name, ...names].some((marketplace) => enabled[`${entry.name}@${marketplace}`])) return [];
    const base = entry.source.startsWith('.') ? '' : String(Object(metadata).pluginRoot ?? '');
    const pluginScope = { ...scope, pluginRoot: posix.join(folder, base, entry.source, '.') };
    const plugin = readPlugin(manifestOf(pluginScope.pluginRoot, read), read, pluginScope);
    if (!isRecord(entry.hooks)) return plugin;

    const inline = readHooksFile(entryDocument(catalog, index, entry.hooks), pluginScope);
    const hooks = inline.hooks.map((hook) => ({ ...hook, id: hook.id.replace('#', `#plugins[${index}].`) }));
    return { ...plugin, files: [...plugin.files, { ...inline, hooks }] };
  });
}

/** An entry of a catalog can hold hooks as a manifest does. */
function entryDocument({ file, locate }: Document, index: number, hooks: unknown): Document {
  return { file, value: { hooks }, locate: (path, part) => locate(['plugins', index, ...path], part) };
}
