// Finds things in a settings file, or in the front matter of a skill or agent, by where they stand.

import { type Path, readJson } from '../../agents/claude/settings/document.ts';
import { isSameLocation, type Location } from '../../core/location.ts';
import type { Edit } from '../../core/text/edit.ts';
import { difference, offsetOf, spliced } from '../../core/text/splices.ts';
import type { Files } from '../../io/project/types.ts';
import { JSON_STRING, type Passage, VERBATIM, wholeFile, within, YAML_SINGLE } from './quoting.ts';

type Position = Pick<Location, 'file' | 'line'> & { column?: number };

export interface JsonEntry {
  text: string;
  path: Path;
  valueAt(path: Path): unknown;
  /** The edits that make the file read `after`. */
  becomes(after: string): Edit[];
}

/** The string that stands at a place, if it reads `value`. */
export function stringAt(files: Files, at: Position | undefined, value: string): Passage | undefined {
  const text = at && files.read(at.file);
  if (!at || !text) return undefined;
  const [file, start] = [wholeFile(at.file, text), offsetOf(text, at)];
  const [quoted] = /^"(?:[^"\\]|\\.)*"|^'(?:[^']|'')*'/.exec(text.slice(start)) ?? [];
  const passage = quoted
    ? within(file, start + 1, start + quoted.length - 1, quoted.startsWith('"') ? JSON_STRING : YAML_SINGLE)
    : plainScalar(within(file, start, start + value.length, VERBATIM));
  return passage.text === value ? passage : undefined;
}

/** YAML that has no quotes gets them if its new text needs them. */
function plainScalar({ text, edit }: Passage): Passage {
  return {
    text,
    edit(splices) {
      const after = spliced(text, splices);
      const needsQuotes = /^[^\w$./]|: | #/.test(after);
      return edit(difference(text, needsQuotes ? `'${YAML_SINGLE.write(after)}'` : after));
    },
  };
}

export function replaceString(
  files: Files,
  at: Position | undefined,
  before: string,
  after: string | undefined,
): Edit[] {
  return after === undefined ? [] : (stringAt(files, at, before)?.edit(difference(before, after)) ?? []);
}

/** The innermost entry of a valid JSON file whose key or value starts at a place. */
export function entryAt(files: Files, at: Position | undefined): JsonEntry | undefined {
  const text = at?.file.endsWith('.json') ? files.read(at.file) : undefined;
  if (!at || !text) return undefined;
  const { value, locate, syntaxError } = readJson(at.file, text);
  const isHere = (location: Location): boolean => isSameLocation(at, location);
  const path = syntaxError
    ? undefined
    : pathsIn(value).find((each) => [locate(each), locate(each, 'key')].some(isHere));
  return (
    path && {
      text,
      path,
      valueAt: (steps) => steps.reduce((node, step) => (node as Record<string, unknown> | undefined)?.[step], value),
      becomes: (after) => wholeFile(at.file, text).edit(difference(text, after)),
    }
  );
}

function pathsIn(value: unknown): Path[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) => {
    const step = Array.isArray(value) ? Number(key) : key;
    return [[step], ...pathsIn(part).map((rest) => [step, ...rest])];
  });
}

export function replaceScalar(files: Files, at: Location | undefined, better: string): Edit[] {
  const text = at && files.read(at.file);
  if (!at || !text) return [];
  const start = offsetOf(text, at);
  return [{ file: at.file, start, end: start + text.slice(start).search(/[^\w.+]|$/), text: better }];
}
