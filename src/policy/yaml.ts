import {
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
} from 'yaml';
import { UserError } from '../core/errors.ts';
import type { Location } from '../core/location.ts';
import { LIMITS } from './limits.ts';

export type Path = readonly PropertyKey[];

export interface YamlFile {
  data: unknown;
  /** Where the value or key at `path` stands or, if there is none, the nearest thing that holds it. */
  locate(path: Path, part?: 'key' | 'value'): Location;
}

export function atLocation({ file, line, column }: Location, message: string): string {
  return `${file}:${line}:${column}: ${message}`;
}

export function readYaml(saved: string, file: string): YamlFile {
  if (Buffer.byteLength(saved) > LIMITS.policyBytes) {
    throw new UserError(`${file} is larger than ${LIMITS.policyBytes / 1024} KiB, the limit for a policy.`);
  }
  // No-break spaces come with text that is copied from a web page.
  const text = saved
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00A0', ' ');
  const lineCounter = new LineCounter();
  const at = (offset = 0): Location => {
    const { line, col } = lineCounter.linePos(offset);
    return { file, line: Math.max(line, 1), column: Math.max(col, 1) };
  };
  const refuse = (offset: number | undefined, message: string): never => {
    throw new UserError(atLocation(at(offset), message));
  };
  if (/[\0\uFFFD]/.test(text)) throw new UserError(`${file} is not UTF-8 text. Save it as UTF-8.`);

  // The library's own search for repeated keys is quadratic; `checkShape` does it instead.
  const document = parseDocument(text, {
    lineCounter,
    schema: 'core',
    merge: true,
    resolveKnownTags: false,
    uniqueKeys: false,
    prettyErrors: false,
  });
  const [fault] = [...document.errors, ...document.warnings];
  if (fault && text.startsWith('```')) refuse(0, 'remove the Markdown fence (```) around the policy.');
  if (fault) refuse(fault.pos[0], SYNTAX_FAULTS[fault.code] ?? `this is not valid YAML: ${fault.message}.`);
  const anchorOf = checkShape(document.contents, refuse);

  return {
    data: document.toJS({ maxAliasCount: -1 }),
    locate(path, part = 'value') {
      let node: unknown = document.contents;
      let key: unknown;
      for (const step of path) {
        const holder = anchorOf.get(node) ?? node;
        const pair = isMap(holder) ? holder.items.find((each) => String(each.key) === step) : undefined;
        const next = isSeq(holder) ? holder.items[Number(step)] : (pair?.value ?? pair?.key);
        if (!next) break;
        [node, key] = [next, pair?.key];
      }
      const shown = part === 'key' && key ? key : node;
      return at(isNode(shown) ? shown.range?.[0] : 0);
    },
  };
}

const TOO_DEEP = `this is nested more than ${LIMITS.depth} levels deep.`;
const SYNTAX_FAULTS: Record<string, string> = {
  MULTIPLE_DOCS: 'a policy is one YAML document. Remove this `---`.',
  TAB_AS_INDENT: 'YAML is indented with spaces, not tabs.',
  RESOURCE_EXHAUSTION: TOO_DEEP,
};

/** Refuses what would be read wrongly or without end, before any alias is expanded. Gives each alias's anchor. */
function checkShape(root: unknown, refuse: (offset: number | undefined, message: string) => never): Map<unknown, Node> {
  const anchors = new Map<string, { node: Node; size: number; depth: number }>();
  const anchorOf = new Map<unknown, Node>();

  const measure = (node: unknown, level: number): { size: number; depth: number } => {
    if (!isNode(node)) return { size: 1, depth: 0 };
    const [start = 0, end = 0] = node.range ?? [];
    if (isAlias(node)) {
      const anchor =
        anchors.get(node.source) ??
        refuse(start, `no anchor \`&${node.source}\` ends above this. Quote text that starts with \`*\`.`);
      if (anchorOf.set(node, anchor.node).size > LIMITS.aliases)
        refuse(start, `a policy may have ${LIMITS.aliases} aliases.`);
      if (level + anchor.depth > LIMITS.depth) refuse(start, TOO_DEEP);
      return anchor;
    }
    if (level > LIMITS.depth) refuse(start, TOO_DEEP);
    if (node.anchor) anchors.delete(node.anchor);

    const total = { size: isScalar(node) ? end - start + 1 : 1, depth: 0 };
    const keys = new Set<string>();
    for (const item of isCollection(node) ? node.items : []) {
      const { size, depth } = measure(isPair(item) ? item.value : item, level + 1);
      total.size += size;
      total.depth = Math.max(total.depth, depth + 1);
      if (!isPair(item)) continue;
      const offset = isNode(item.key) ? item.key.range?.[0] : start;
      if (!isScalar(item.key) || item.key.anchor)
        refuse(offset, 'a key must be a plain name. Quote text that starts with `{`.');
      const name = item.key.source ?? '';
      if (keys.has(name)) refuse(offset, `\`${name}\` is given twice. Keep one.`);
      if (name === '__proto__') refuse(offset, 'unknown key `__proto__`.');
      const merged = name === '<<' ? (isSeq(item.value) ? item.value.items : [item.value]) : [];
      if (!merged.every((each) => isMap(anchorOf.get(each) ?? each)))
        refuse(offset, '`<<` merges only keys and values.');
      keys.add(name);
      total.size += name.length;
    }
    if (total.size > LIMITS.expandedSize)
      refuse(start, `aliases expand this past ${LIMITS.expandedSize / 2 ** 20} MiB.`);
    if (node.anchor) anchors.set(node.anchor, { node, ...total });
    return total;
  };

  measure(root, 0);
  return anchorOf;
}
