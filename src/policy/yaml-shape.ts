// Rejects YAML that would be read wrongly or would expand without end. It runs before any alias is expanded.
import { type Alias, isAlias, isCollection, isMap, isNode, isPair, isScalar, isSeq, type Node, type Pair } from 'yaml';
import { MEBIBYTE } from '../io/units.ts';
import { LIMITS } from './limits.ts';

/** Throws an error that points at this offset in the file. */
export type Reject = (offset: number | undefined, message: string) => never;

/** Of a node, with every alias in it written out. */
interface Extent {
  size: number;
  depth: number;
}

export const TOO_DEEP = `this is nested more than ${LIMITS.depth} levels deep.`;

/** Gives the node that each alias stands for. */
export function checkShape(root: unknown, reject: Reject): Map<unknown, Node> {
  const anchors = new Map<string, Extent & { node: Node }>();
  const targets = new Map<unknown, Node>();

  function measure(node: unknown, level: number): Extent {
    if (!isNode(node)) return { size: 1, depth: 0 };
    if (isAlias(node)) return measureAlias(node, level);
    const [start = 0, end = 0] = node.range ?? [];
    if (level > LIMITS.depth) reject(start, TOO_DEEP);
    // An anchor cannot be used inside itself.
    if (node.anchor) anchors.delete(node.anchor);
    const extent = isCollection(node) ? measureItems(node.items, level, start) : { size: end - start + 1, depth: 0 };
    if (extent.size > LIMITS.expandedSize) {
      reject(start, `aliases expand this past ${LIMITS.expandedSize / MEBIBYTE} MiB.`);
    }
    if (node.anchor) anchors.set(node.anchor, { node, ...extent });
    return extent;
  }

  function measureAlias(alias: Alias, level: number): Extent {
    const start = alias.range?.[0];
    const anchor = anchors.get(alias.source);
    if (!anchor) reject(start, `no anchor \`&${alias.source}\` ends above this. Quote text that starts with \`*\`.`);
    targets.set(alias, anchor.node);
    if (targets.size > LIMITS.aliases) reject(start, `a policy may have ${LIMITS.aliases} aliases.`);
    if (level + anchor.depth > LIMITS.depth) reject(start, TOO_DEEP);
    return anchor;
  }

  function measureItems(items: unknown[], level: number, start: number): Extent {
    const total = { size: 1, depth: 0 };
    const keys = new Set<string>();
    for (const item of items) {
      const { size, depth } = measure(isPair(item) ? item.value : item, level + 1);
      total.size += size;
      total.depth = Math.max(total.depth, depth + 1);
      if (!isPair(item)) continue;
      const name = checkKey(item, keys, start);
      keys.add(name);
      total.size += name.length;
    }
    return total;
  }

  /** Gives the key's name. */
  function checkKey({ key, value }: Pair, earlierKeys: Set<string>, mappingStart: number): string {
    const offset = isNode(key) ? key.range?.[0] : mappingStart;
    if (!isScalar(key) || key.anchor) reject(offset, 'a key must be a plain name. Quote text that starts with `{`.');
    const name = key.source ?? '';
    if (earlierKeys.has(name)) reject(offset, `\`${name}\` is given twice. Keep one.`);
    if (name === '__proto__') reject(offset, 'unknown key `__proto__`.');
    if (name === '<<' && !canMerge(value)) reject(offset, '`<<` merges only keys and values.');
    return name;
  }

  function canMerge(value: unknown): boolean {
    return (isSeq(value) ? value.items : [value]).every((each) => isMap(targets.get(each) ?? each));
  }

  measure(root, 0);
  return targets;
}
