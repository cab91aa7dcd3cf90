// Text that stands quoted inside other text, such as Python in a shell word in a JSON string.
import type { Edit, Splice } from '../../core/text/edit.ts';

export interface Passage {
  /** With its escapes undone. */
  text: string;
  /** The edits to the file that make these changes to `text`. */
  edit(splices: Splice[]): Edit[];
}

export interface Quoting {
  escape?: { pattern: RegExp; read(written: string): string };
  write(text: string): string;
}

export const VERBATIM: Quoting = { write: (text) => text };

export const JSON_STRING: Quoting = {
  escape: { pattern: /\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g, read: (written) => JSON.parse(`"${written}"`) },
  write: (text) => JSON.stringify(text).slice(1, -1),
};

export const YAML_SINGLE: Quoting = {
  escape: { pattern: /''/g, read: () => "'" },
  write: (text) => text.replaceAll("'", "''"),
};

export const SHELL_SINGLE: Quoting = {
  escape: { pattern: /'\\''|'"'"'/g, read: () => "'" },
  write: (text) => text.replaceAll("'", `'\\''`),
};

export const SHELL_DOUBLE: Quoting = {
  escape: { pattern: /\\[$`"\\]/g, read: (written) => written.slice(1) },
  write: (text) => text.replace(/[$`"\\]/g, '\\$&'),
};

export function wholeFile(file: string, text: string): Passage {
  return { text, edit: (splices) => splices.map((splice) => ({ file, ...splice })) };
}

/** A stretch of `outer`. Edits to it leave the way in which the rest is escaped as it was. */
export function within(outer: Passage, start: number, end: number, { escape: escaping, write }: Quoting): Passage {
  const written = outer.text.slice(start, end);
  const escapes = escaping ? [...written.matchAll(escaping.pattern)] : [];
  // Each escape stands for one character.
  const outerOffset = (offset: number): number =>
    start + escapes.reduce((at, match) => (match.index < at ? at + match[0].length - 1 : at), offset);
  return {
    text: escaping ? written.replace(escaping.pattern, escaping.read) : written,
    edit: (splices) =>
      outer.edit(
        splices.map((each) => ({ start: outerOffset(each.start), end: outerOffset(each.end), text: write(each.text) })),
      ),
  };
}
