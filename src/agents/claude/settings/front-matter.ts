import type { Location } from '../../../core/location.ts';
import { type Document, locationOfOffset, type Path } from './document.ts';
import { enforceLimit } from './limits.ts';

type Yaml = typeof import('yaml');

/** The front matter of a skill, command or agent, if it has that key. */
export function readFrontMatter(file: string, raw: string, key: 'hooks' | 'name'): Document | undefined {
  const text = raw.replace(/^\uFEFF/, '');
  const source = /^---[ \t]*\r?\n.*?(?=^---)/ms.exec(text);
  if (source?.index !== 0 || !new RegExp(`^["']?${key}["']?\\s*:`, 'm').test(source[0])) return undefined;
  enforceLimit('characters in one settings file', source[0].length, file);

  // Loaded here, because few repositories need it and every audit would pay for it.
  const yaml: Yaml = require('yaml');
  const options = { uniqueKeys: false, logLevel: 'silent' } as const;
  const asWritten = yaml.parseDocument(source[0], options);
  const { blanked, prose } = blankProse(source[0]);
  // Prose that starts with `*` parses, as an alias of nothing.
  const hasProse = asWritten.errors.length > 0 || Object.values(prose).some((value) => value.startsWith('*'));
  const parsed = hasProse ? yaml.parseDocument(blanked, options) : asWritten;
  const locate = (path: Path, part?: 'key'): Location =>
    locationOfOffset(file, text, offsetOf(yaml, parsed.contents, path, part));
  const broken = (why: string, offset: number): Document => {
    const location = locationOfOffset(file, text, offset);
    return { file, value: undefined, locate, syntaxError: { why, fix: 'Fix the YAML here.', location } };
  };

  const [error] = parsed.errors;
  if (error) return broken('its front matter is not valid YAML', error.pos[0]);
  try {
    // Copied, so that an alias that holds itself is rejected here.
    return { file, value: { ...JSON.parse(JSON.stringify(parsed.toJS())), ...(hasProse && prose) }, locate };
  } catch {
    return broken('the aliases in its front matter do not resolve to a value of bounded size', 0);
  }
}

/** Where the value at `path` or its key starts; for a path that leads nowhere, the last part that exists. */
function offsetOf({ isMap, isSeq, isNode }: Yaml, root: unknown, path: Path, part?: 'key'): number {
  let node = root;
  let offset = 0;
  for (const step of path) {
    const pair = isMap(node) ? node.items.findLast(({ key }) => String(key) === step) : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const shown = part && pair ? pair.key : node;
    if (isNode(shown)) offset = shown.range?.[0] ?? offset;
  }
  return offset;
}

/** Claude Code accepts a top-level value such as `description: Use when: …`. Blanking those keeps every offset. */
function blankProse(source: string): { blanked: string; prose: Record<string, string> } {
  const prose: Record<string, string> = {};
  const blanked = source.replace(/^(?!hooks)([\w-]+)(: +)([^\s"'|>&].*)$/gm, (_, key, separator, value) => {
    prose[key] = value.trim();
    return key + separator + 'x'.repeat(value.length);
  });
  return { blanked, prose };
}
