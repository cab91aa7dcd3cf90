/** A place in a settings file where values are tried. */
export interface Site {
  /** The keys down to the part that a trial needs for itself, or shares with others if it is an array or a record. */
  keys: string[];
  shared?: 'array' | 'record';
  /** Builds that part, or one entry of it, around the value. */
  wrap?: (value: unknown) => unknown;
}

export interface Trial {
  site: Site;
  value: unknown;
}

export const ROOT: Site = { keys: [] };

/** Under `key`, in an object that needs `siblings` to be valid. */
export function memberOf(site: Site, key: string, siblings: Record<string, unknown>): Site {
  if (!site.wrap && Object.keys(siblings).length === 0) return { keys: [...site.keys, key] };
  return within(site, (value) => ({ ...siblings, [key]: value }));
}

export function itemOf(site: Site): Site {
  return site.wrap ? within(site, (value) => [value]) : { ...site, shared: 'array', wrap: (value) => value };
}

export function entryOf(site: Site): Site {
  return site.wrap ? memberOf(site, entryName(0), {}) : { ...site, shared: 'record', wrap: (value) => value };
}

function within(site: Site, inner: (value: unknown) => unknown): Site {
  return { ...site, wrap: (value) => (site.wrap ? site.wrap(inner(value)) : inner(value)) };
}

const entryName = (index: number): string => `entry${index}`;

export function canShareFile(a: Site, b: Site): boolean {
  if (a.keys.some((key, depth) => depth < b.keys.length && key !== b.keys[depth])) return true;
  return a.keys.length === b.keys.length && a.shared !== undefined && a.shared === b.shared;
}

/** One file with all the trials, and the dotted path of the part that each has in it. */
export function settingsWith(trials: Trial[]): { settings: Record<string, unknown>; paths: string[] } {
  type Container = Record<string, unknown>;
  const settings: Container = {};
  const enter = (parent: Container, key: string, empty: object): Container => {
    if (!Object.hasOwn(parent, key)) parent[key] = empty;
    return parent[key] as Container;
  };
  const paths = trials.map(({ site: { keys, shared, wrap }, value }) => {
    const part = structuredClone(wrap ? wrap(value) : value);
    const parent = keys.slice(0, -1).reduce((outer, key) => enter(outer, key, {}), settings);
    const key = keys.at(-1) as string;
    if (!shared) {
      parent[key] = part;
      return keys.join('.');
    }
    const entries = enter(parent, key, shared === 'array' ? [] : {});
    const count = Object.keys(entries).length;
    const name = shared === 'array' ? String(count) : entryName(count);
    entries[name] = part;
    return [...keys, name].join('.');
  });
  return { settings, paths };
}
