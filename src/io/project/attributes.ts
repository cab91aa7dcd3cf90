// What `.gitattributes` says of a file's line endings. See gitattributes(5).
import { posix } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { UserError } from '../../core/errors.ts';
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

interface Line {
  pattern: string;
  /** The strongest first, as a file's lines are kept. */
  assignments: Assignment[];
  matcher?: Ignore;
}

const LINE = /^[ \t]*(?!#)(?:"((?:\\.|[^"\\\n])*)"|(\S+))[ \t]+(.*)/gm;
/** Each is tried on every file that is read. */
const MAX_CRLF_LINES = 1000;
const MACRO = '[attr]';
const BUILT_IN = `${MACRO}binary -diff -merge -text\n`;

/** The attributes of one work tree. `read` gives the text of a file in it. */
export class Attributes {
  readonly #read: (file: string) => string;
  readonly #files = new Map<string, Line[]>();
  #macros?: Map<string, Line>;

  constructor(read: (file: string) => string) {
    this.#read = read;
  }

  /** Asked of every file, so the few lines that can give CRLF are tried first. */
  checksOutAsCrlf(file: string): boolean {
    const mayGiveCrlf = ({ assignments }: Line): boolean =>
      assignments.some(
        ([name, value]) => value === 'crlf' || (value === true && name !== 'binary' && this.#macro(name)),
      );
    return this.#linesFor(file, mayGiveCrlf).length > 0 && this.of(file).crlf;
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
      if (value === true) this.#macro(name)?.assignments.forEach(assign);
    };
    for (const { assignments } of this.#linesFor(file)) assignments.forEach(assign);
    return values;
  }

  #linesFor(file: string, isWanted: (line: Line) => boolean = () => true): Line[] {
    return foldersAbove(file).flatMap((folder) => {
      const below = folder === '.' ? file : file.slice(folder.length + 1);
      return this.#in(folder).filter((line) => isWanted(line) && matches(line, below));
    });
  }

  #macro(name: string): Line | undefined {
    this.#macros ??= new Map(
      this.#in('.')
        .toReversed()
        .map((line) => [line.pattern, line]),
    );
    return this.#macros.get(MACRO + name);
  }

  #in(folder: string): Line[] {
    const file = posix.join(folder, '.gitattributes');
    const lines = this.#files.get(file) ?? parse(this.#read(file), file);
    this.#files.set(file, lines);
    return lines;
  }
}

function matches(line: Line, file: string): boolean {
  if (line.pattern.startsWith(MACRO) || line.pattern.startsWith('!')) return false;
  // Unlike in `.gitignore`, a pattern that matches a folder says nothing of the files in it.
  line.matcher ??= ignore({ ignorecase: false, allowRelativePaths: true }).add([line.pattern, '!*/']);
  return line.matcher.ignores(file);
}

/** The deepest first. */
function foldersAbove(file: string): string[] {
  return ['.', ...foldersDownTo(file).slice(0, -1)].reverse();
}

function parse(text: string, file: string): Line[] {
  const lines = [...(BUILT_IN + text.replace(/^\uFEFF/, '')).matchAll(LINE)]
    .map(([, quoted, plain, rest = '']) => ({
      pattern: plain ?? quoted?.replace(/\\(["\\])/g, '$1') ?? '',
      assignments: (rest.match(/\S+/g) ?? []).map(assignmentOf).reverse(),
    }))
    .reverse();
  if (lines.filter(({ assignments }) => assignments.some(([, value]) => value === 'crlf')).length > MAX_CRLF_LINES) {
    throw new UserError(`${file} is over the limit of ${MAX_CRLF_LINES} lines with \`eol=crlf\``);
  }
  return lines;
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
