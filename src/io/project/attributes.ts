// What `.gitattributes` says of a file's line endings. See gitattributes(5).
import { posix } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { foldersDownTo } from './files.ts';

export interface EolAttributes {
  /** Undefined leaves it to `core.autocrlf`. */
  text?: boolean | 'auto';
  /** A checkout gets CRLF on every system. */
  crlf: boolean;
}

/** `undefined` is `!name`, which takes back what a weaker line says. */
type Value = string | boolean | undefined;
type Assignment = [name: string, value: Value];

interface AttributesFile {
  mentionsCrlf: boolean;
  /** Like the assignments in each, the strongest first. */
  lines: { pattern: string; assignments: Assignment[]; matcher?: Ignore }[];
}

const LINE = /^[ \t]*(?!#)(?:"((?:\\.|[^"\\\n])*)"|(\S+))[ \t]+(.*)/gm;
const MACRO = '[attr]';
const BUILT_IN = `${MACRO}binary -diff -merge -text\n`;

/** The attributes of one work tree. `read` gives the text of a file in it. */
export class Attributes {
  readonly #read: (file: string) => string;
  readonly #files = new Map<string, AttributesFile>();

  constructor(read: (file: string) => string) {
    this.#read = read;
  }

  /** Matches no pattern unless some file on the way speaks of CRLF, which few do. */
  checksOutAsCrlf(file: string): boolean {
    return foldersAbove(file).some((folder) => this.#in(folder).mentionsCrlf) && this.of(file).crlf;
  }

  of(file: string): EolAttributes {
    const values = this.#valuesOf(file);
    // The bytes on disk are then no plain text.
    if (values.get('working-tree-encoding')) return { text: false, crlf: false };
    const eol = values.get('eol');
    const stated = [values.get('text'), values.get('crlf')].map(asText).find((each) => each !== undefined);
    const text = stated ?? (eol === 'lf' || eol === 'crlf' ? true : undefined);
    return { text, crlf: text !== false && eol === 'crlf' };
  }

  #valuesOf(file: string): Map<string, Value> {
    const values = new Map<string, Value>();
    const assign = ([name, value]: Assignment): void => {
      if (values.has(name)) return;
      values.set(name, value);
      const macro = value === true && this.#in('.').lines.find(({ pattern }) => pattern === MACRO + name);
      if (macro) macro.assignments.forEach(assign);
    };
    for (const folder of foldersAbove(file)) {
      const below = folder === '.' ? file : file.slice(folder.length + 1);
      for (const line of this.#in(folder).lines) {
        if (line.pattern.startsWith(MACRO) || line.pattern.startsWith('!')) continue;
        // Unlike in `.gitignore`, a pattern that matches a folder says nothing of the files in it.
        line.matcher ??= ignore({ ignorecase: false, allowRelativePaths: true }).add([line.pattern, '!*/']);
        if (line.matcher.ignores(below)) line.assignments.forEach(assign);
      }
    }
    return values;
  }

  #in(folder: string): AttributesFile {
    const known = this.#files.get(folder) ?? parse(this.#read(posix.join(folder, '.gitattributes')));
    this.#files.set(folder, known);
    return known;
  }
}

/** The deepest first. */
function foldersAbove(file: string): string[] {
  return ['.', ...foldersDownTo(file).slice(0, -1)].reverse();
}

function parse(text: string): AttributesFile {
  const lines = [...(BUILT_IN + text.replace(/^\uFEFF/, '')).matchAll(LINE)].map(([, quoted, plain, rest = '']) => ({
    pattern: plain ?? quoted?.replace(/\\(["\\])/g, '$1') ?? '',
    assignments: (rest.match(/\S+/g) ?? []).map(assignmentOf).reverse(),
  }));
  return { mentionsCrlf: text.includes('eol=crlf'), lines: lines.reverse() };
}

function assignmentOf(word: string): Assignment {
  if (word.startsWith('-')) return [word.slice(1), false];
  if (word.startsWith('!')) return [word.slice(1), undefined];
  const [name = '', value = true] = word.split('=');
  return [name, value];
}

function asText(value: Value): EolAttributes['text'] {
  if (value === 'input') return true;
  return value === 'auto' || typeof value === 'boolean' ? value : undefined;
}
