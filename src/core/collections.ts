/** The items in groups that share a key, in the order first seen. */
export function groupBy<Item>(items: Item[], keyOf: (item: Item) => unknown): [Item, ...Item[]][] {
  const groups = new Map<unknown, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key)?.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** The items, with those that pass the first test in front. Each further test breaks the ties of the one before. */
export function preferring<Item>(items: Item[], ...tests: ((item: Item) => boolean)[]): Item[] {
  return items.toSorted((a, b) => tests.reduce((order, test) => order || Number(test(b)) - Number(test(a)), 0));
}

/** The first item for each key. */
export function uniqueBy<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[] {
  return groupBy(items, keyOf).map(([first]) => first);
}
