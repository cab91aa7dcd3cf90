// What an organisation deploys: the managed settings, their drop-ins, and the plugins that they force on.
import { posix } from 'node:path';
import { isRecord } from '../../../core/json.ts';
import { isSameLocation, type Location } from '../../../core/location.ts';
import type { Baseline } from '../types.ts';
import { type Document, type Path, readJson } from './document.ts';
import { CATALOG, enabledIn } from './marketplaces.ts';
import { manifestOf, type Plugin, type ReadFile, readPlugin } from './plugins.ts';
import { readSettings, type SettingsFile } from './settings.ts';

export const MANAGED_SETTINGS = '/etc/claude-code/managed-settings.json';
const DROP_IN = /^\/etc\/claude-code\/managed-settings\.d\/[^./][^/]*\.json$/;

/** A wrong value for one of these is not skipped: it switches the restriction on. */
const LOCKS = ['allowManagedHooksOnly', 'allowManagedPermissionRulesOnly', 'strictPluginOnlyCustomization'];

/** A value as it is written, whether or not it is valid. */
export interface Setting {
  value: unknown;
  location: Location;
}

export interface Managed {
  /** Weakest first. */
  settings: SettingsFile[];
  plugins: Plugin[];
  /** The value in force: that of the last file that has one, except that lists add up. */
  get(...path: Path): Setting | undefined;
  /** Where a restriction is switched on. Anything but `false` and `"false"` does that. */
  lock(...path: Path): Location | undefined;
}

export function readManaged(baseline: Baseline | undefined): Managed {
  const read: ReadFile = (path) => {
    const entry = baseline?.files[path];
    return entry && 'content' in entry ? entry.content : undefined;
  };
  const dropIns = Object.keys(baseline?.files ?? {}).filter((file) => DROP_IN.test(file));
  const settings = [baseline?.settings ?? MANAGED_SETTINGS, ...dropIns.sort()].flatMap((file) => {
    const text = read(file);
    return text === undefined ? [] : readManagedFile(readJson(file, text));
  });
  const get: Managed['get'] = (...path) => settingAt(path, settings);
  const lock: Managed['lock'] = (...path) => {
    const setting = get(...path);
    return setting?.value === false || setting?.value === 'false' ? undefined : setting?.location;
  };
  const scope = { origin: 'baseline', active: 'always' } as const;
  const listed = (baseline?.plugins ?? []).map((pluginRoot) =>
    readPlugin(manifestOf(pluginRoot, read), read, { ...scope, pluginRoot }),
  );
  const enabled = mergedEntries(settings, 'enabledPlugins');
  const forced = Object.entries(mergedEntries(settings, 'extraKnownMarketplaces')).flatMap(([name, marketplace]) => {
    const { source, path } = Object(Object(marketplace).source);
    if (source !== 'directory' || typeof path !== 'string') return [];
    return enabledIn(posix.join(path, CATALOG), read, { names: [name], enabled, scope });
  });
  return { settings, plugins: [...listed, ...forced], get, lock };
}

/** The entries of an object, such as `enabledPlugins`, across files. A later file's entry wins. */
export function mergedEntries(settings: SettingsFile[], key: string): Record<string, unknown> {
  return Object.assign({}, ...settings.map(({ values }) => values[key]).filter(isRecord));
}

function readManagedFile(document: Document): SettingsFile {
  const file = readSettings(document, { origin: 'baseline', active: 'always' });
  const locks = LOCKS.flatMap((key) => settingAt([key], [file])?.location ?? []);
  const problems = file.problems.filter(({ location }) => !locks.some((lock) => isSameLocation(lock, location)));
  return { ...file, problems };
}

function settingAt(path: Path, settings: SettingsFile[]): Setting | undefined {
  let found: Setting | undefined;
  for (const { document } of settings) {
    const root = document.syntaxError ? undefined : document.value;
    const value = path.reduce<unknown>((parent, step) => (isRecord(parent) ? parent[step] : undefined), root);
    if (value === undefined || value === null) continue;
    found =
      Array.isArray(found?.value) && Array.isArray(value)
        ? { ...found, value: [...found.value, ...value] }
        : { value, location: document.locate(path, 'key') };
  }
  return found;
}
