import { evaluate, type MemberNode, parse, type ValueNode } from '@humanwhocodes/momoa';
import type { Location } from '../../../core/location.ts';
import { enforceLimit } from './limits.ts';

export type Path = readonly (string | number)[];

/** A file's data, and where each part of it is. */
export interface Document {
  file: string;
  value: unknown;
  /** The location of the value at `path` or of its key; for a path that leads nowhere, of the last part that exists. */
  locate(path: Path, part?: 'key'): Location;
  /** Why the text cannot be parsed. `value` is then the result of a lenient parse, if anything. */
  syntaxError?: { why: string; fix: string; location: Location };
}

const STRING = String.raw`"(?:[^"\\\n]|\\.)*"?`;

export function readJson(file: string, raw: string): Document {
  enforceLimit('characters in one settings file', raw.length, file);
  const text = raw.replace(/^\uFEFF/, '');
  // With strings blanked out, what is left is structure.
  const skeleton = text.replace(new RegExp(STRING, 'g'), (string) => '"'.repeat(string.length));
  enforceLimit('levels of nesting', depthOf(skeleton), file);

  const root = parseLeniently(text);
  const locate = (path: Path, part?: 'key'): Location => locationAt(file, root, path, part);
  if (text.trim() === '') return { file, value: {}, locate };
  try {
    return { file, value: JSON.parse(text), locate };
  } catch (error) {
    return { file, value: root && evaluate(root), locate, syntaxError: syntaxError(file, text, skeleton, error) };
  }
}

export function locationOfOffset(file: string, text: string, offset: number): Location {
  const lines = text.slice(0, offset).split('\n');
  return { file, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

function depthOf(skeleton: string): number {
  let [depth, deepest] = [0, 0];
  for (const [bracket] of skeleton.matchAll(/[[\]{}]/g)) {
    depth = Math.max(0, depth + ('[{'.includes(bracket) ? 1 : -1));
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}

function parseLeniently(text: string): ValueNode | undefined {
  for (const mode of ['json', 'json5'] as const) {
    try {
      return parse(text, { mode }).body;
    } catch {
      // The caller reports the strict parser's error.
    }
  }
  return undefined;
}

function locationAt(file: string, root: ValueNode | undefined, path: Path, part?: 'key'): Location {
  let node = root;
  let start = root?.loc.start;
  for (const step of path) {
    const member = node?.type === 'Object' ? node.members.findLast((each) => nameOf(each) === step) : undefined;
    node = node?.type === 'Array' ? node.elements[Number(step)]?.value : member?.value;
    start = (part && member ? member.name : node)?.loc.start ?? start;
  }
  return { file, line: start?.line ?? 1, column: start?.column ?? 1 };
}

function nameOf({ name }: MemberNode): string {
  return name.type === 'String' ? name.value : name.name;
}

const COMMON_MISTAKES: [RegExp, string, string][] = [
  [/^\uFFFD\uFFFD|\0/, 'it is not saved as UTF-8', 'Save it as UTF-8.'],
  [/^(<{7}|={7})/m, 'it holds a merge conflict', 'Resolve the conflict.'],
  [/\/[/*]|#/, 'it holds a comment, which JSON does not allow', 'Remove the comment.'],
  [/,(?=\s*[\]}])/, 'it has a trailing comma, which JSON does not allow', 'Remove the comma.'],
  [/['“”‘’]/, 'it uses quotes that JSON does not allow', 'Use straight double quotes.'],
  [/[^\S \t\r\n]/, 'it holds an unusual space, which JSON does not allow', 'Replace it with a plain space.'],
  [/(?<=["\]}\del])(?=[ \t\r]*\n\s*["{[])/, 'a comma is missing at the end of the line', 'Add the comma.'],
];

function syntaxError(file: string, text: string, skeleton: string, error: unknown): Document['syntaxError'] {
  const stop = errorOffset(text, error);
  const found = COMMON_MISTAKES.map(([pattern, why, fix]) => ({ offset: skeleton.search(pattern), why, fix }))
    .filter(({ offset }) => offset >= 0 && offset <= stop)
    .sort((a, b) => a.offset - b.offset)[0];
  const badEscape = text[stop - 1] === '\\' || text[stop] === '\\';
  const { offset, why, fix } = found ?? {
    offset: stop,
    why: badEscape ? 'a string holds a backslash that starts no JSON escape' : 'it is not valid JSON',
    fix: badEscape ? 'Double the backslash.' : 'Fix the syntax here: check the quotes, commas and brackets.',
  };
  return { why, fix, location: locationOfOffset(file, text, offset) };
}

/** JSON.parse names a position for most errors, and momoa for the rest. */
function errorOffset(text: string, error: unknown): number {
  const end = text.trimEnd().length;
  const position = /at position (\d+)/.exec(String(error))?.[1];
  if (position) return Math.min(Number(position), end);
  try {
    parse(text);
  } catch (momoaError) {
    return Math.min((momoaError as { offset?: number }).offset ?? end, end);
  }
  return end;
}
