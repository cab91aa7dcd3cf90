import { isMap, isNode, isSeq, LineCounter, type Node, parseDocument } from 'yaml';
import { FileError, UserError } from '../core/errors.ts';
import type { Location } from '../core/location.ts';
import { LIMITS } from './limits.ts';
import { checkShape, type Reject, TOO_DEEP } from './yaml-shape.ts';

export type YamlPath = readonly PropertyKey[];

export interface YamlFile {
  data: unknown;
  /** Where the value or key at `path` stands or, if there is none, the nearest thing that holds it. */
  locate(path: YamlPath, part?: 'key' | 'value'): Location;
}

const SYNTAX_ERRORS: Record<string, string> = {
  MULTIPLE_DOCS: 'a policy is one YAML document. Remove this `---`.',
  TAB_AS_INDENT: 'YAML is indented with spaces, not tabs.',
  RESOURCE_EXHAUSTION: TOO_DEEP,
};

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
  const reject: Reject = (offset, message) => {
    throw new FileError([{ ...at(offset), message }]);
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
  const [error] = [...document.errors, ...document.warnings];
  if (error && text.startsWith('```')) reject(0, 'remove the Markdown fence (```) around the policy.');
  if (error) reject(error.pos[0], SYNTAX_ERRORS[error.code] ?? `this is not valid YAML: ${error.message}.`);
  const aliasTargets = checkShape(document.contents, reject);

  return {
    data: document.toJS({ maxAliasCount: -1 }),
    locate(path, part = 'value') {
      const { key, value } = findEntry(document.contents, path, aliasTargets);
      const shown = part === 'key' && key ? key : value;
      return at(isNode(shown) ? shown.range?.[0] : 0);
    },
  };
}

/** The entry at `path`, or the last one on the way to it. */
function findEntry(root: unknown, path: YamlPath, aliasTargets: Map<unknown, Node>): { key?: unknown; value: unknown } {
  let entry: { key?: unknown; value: unknown } = { value: root };
  for (const step of path) {
    const parent = aliasTargets.get(entry.value) ?? entry.value;
    const pair = isMap(parent) ? parent.items.find(({ key }) => String(key) === step) : undefined;
    const value = isSeq(parent) ? parent.items[Number(step)] : (pair?.value ?? pair?.key);
    if (!value) break;
    entry = { key: pair?.key, value };
  }
  return entry;
}
