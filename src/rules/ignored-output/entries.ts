// Edits to one entry of an object in a hook's code.

import type { Splice } from '../../core/text/edit.ts';
import { indentAt, insertion, lineStart, newlineOf } from '../../core/text/splices.ts';
import { keysIn, objectAround, styleOf } from '../shared/fixes/objects.ts';

export interface Entry {
  key: RegExpExecArray;
  start: number;
  end: number;
  /** As written. Empty for JavaScript's shorthand. */
  value: string;
  /** It stands in `hookSpecificOutput`. */
  isInside: boolean;
  /** The code of the whole object, which starts at `open`. */
  object: string;
  open: number;
}

/** Brackets and commas, and the strings that may hide them. In a shell's double quotes, a string has `\"`. */
const TOKEN =
  /\\"(?:(?!\\")[\s\S])*\\"|"""[\s\S]*?"""|"(?:[^"\\]|\\[\s\S])*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\[\s\S])*`|[()[\]{},]/g;

export function entriesIn(text: string, name: string): Entry[] {
  if (!/^\w+$/.test(name)) return [];
  return keysIn(text, name).flatMap((key) => {
    const [open, close] = objectAround(text, key.index);
    const { link, quote = '' } = key.groups ?? {};
    // With no value it is a string in a list, or a name that is imported or unpacked.
    if (!link && (key[0] !== name || /^\}\s*(=|from\b)/.test(text.slice(close)))) return [];
    const from = key.index + key[0].length - quote.length;
    const value = text.slice(from, endOfValue(text, from)).trimEnd();
    const isInside = /hookSpecificOutput\W*$/.test(text.slice(0, open));
    return {
      key,
      start: key.index,
      end: from + value.length,
      value,
      isInside,
      object: text.slice(open, close + 1),
      open,
    };
  });
}

function endOfValue(text: string, from: number): number {
  let depth = 0;
  for (const { 0: token, index } of text.slice(from).matchAll(TOKEN)) {
    if ('([{'.includes(token)) depth++;
    else if (depth === 0 && ',)]}'.includes(token)) return from + index;
    else if (')]}'.includes(token)) depth--;
  }
  return text.length;
}

/** The entry's code under another key. */
function spelt(text: string, { key, start, end, value }: Entry, name: string): string {
  const written = text.slice(start, end);
  if (value) return written.replace(/\w+/, name);
  return name === key[0] ? name : `${name}: ${written}`;
}

export function rename(text: string, entry: Entry, name: string): Splice[] {
  return [{ start: entry.start, end: entry.end, text: spelt(text, entry, name) }];
}

/** Takes the comma after it or, for the last entry, the one before. */
export function remove(text: string, { start, end }: Entry): Splice[] {
  const after = /^\s*,\s*(?=[^\s})])/.exec(text.slice(end))?.[0];
  if (after) return [{ start, end: end + after.length, text: '' }];
  const before = /,\s*$/.exec(text.slice(0, start))?.[0];
  if (before) return [{ start: start - before.length, end, text: '' }];
  const rest = /^[\s,]*/.exec(text.slice(end))?.[0] ?? '';
  return [{ start: text.slice(0, start).trimEnd().length, end: end + rest.length, text: '' }];
}

export function addBefore(text: string, entry: Entry, code: string): Splice[] {
  const space = entry.key.groups?.link?.endsWith(' ') === false ? '' : ' ';
  const gap = startsLine(text, entry.start) ? newlineOf(text) + indentAt(text, entry.start) : space;
  return [insertion(entry.start, `${code},${gap}`)];
}

/** Takes an entry out of its object, and puts it before another under this name. */
export function move(text: string, entry: Entry, name: string, before: Entry): Splice[] {
  return [...remove(text, entry), ...addBefore(text, before, spelt(text, entry, name))];
}

/** Puts an entry, under this name, in a `hookSpecificOutput` of its own. */
export function nest(text: string, entry: Entry, name: string, event: string): Splice[] {
  const { key, start, end, object, open } = entry;
  if (!object.startsWith('{')) return [];
  const style = styleOf(text, key);
  const named = style.entry('hookEventName', event);
  const inner = spelt(text, entry, name);
  const wrapped = (code: string): Splice[] => [{ start, end, text: `${style.field('hookSpecificOutput')}{${code}}` }];
  if (!startsLine(text, start)) {
    const padding = object.startsWith('{ ') ? ' ' : '';
    return wrapped(padding + named + inner + padding);
  }
  const indent = indentAt(text, start);
  const step = indent.slice(indentAt(text, open).length) || '  ';
  const [outside, inside] = [newlineOf(text) + indent, newlineOf(text) + indent + step];
  const comma = /,\s*\}$/.test(object) ? ',' : '';
  return wrapped(`${inside}${named.trimEnd()}${inside}${inner}${comma}${outside}`);
}

function startsLine(text: string, at: number): boolean {
  return text.slice(lineStart(text, at), at).trim() === '';
}
