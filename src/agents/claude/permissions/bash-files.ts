import { posix } from 'node:path';
import { uniqueBy } from '../../../core/collections.ts';
import { type Paths, pathWithin } from '../../../core/paths.ts';
import { absolutePath } from '../calls.ts';
import type { BashReading, Subcommand } from './bash-reading.ts';
import { innerCommand } from './bash-wrappers.ts';

export interface FileUse {
  access: 'read' | 'write';
  /** Absolute. For a glob, the folder that it starts from. */
  path: string;
  via?: 'glob' | 'redirect';
  /** A folder that the path enters and leaves again, as in `src/../.env`. */
  detour?: string;
}

/** A file as a command names it. */
interface NamedFile {
  access: FileUse['access'];
  name: string;
  via?: 'redirect';
}

const splitWords = (text: string): string[] => text.split(/\s+/);

/** Every operand of these is a file that is read. */
export const READERS =
  splitWords(`cat head tail sort uniq cut paste column nl tac rev od hexdump strings base64 diff cmp comm
  wc stat file ls sha256sum sha1sum md5sum fold fmt pr expand unexpand tsort numfmt cd`);
const WRITERS = splitWords('cp mv rm rmdir mkdir touch tee');
/** These are also known when they are called by a path. */
const WRITER_FOLDER = /^.*\/(?=(rm|rmdir|mv|cp|tee)$)/;

const GREP = '-A -B -C -m -g -t -T --glob --type --include --exclude --exclude-dir --max-count --context';
/** The first operand of these is a pattern or script. Each is listed with its options whose value is not a file. */
const SEARCHERS = new Map(
  Object.entries({
    grep: GREP,
    egrep: GREP,
    fgrep: GREP,
    rg: GREP,
    sed: '',
    awk: '-F -v',
    gawk: '-F -v',
    jq: '--indent',
  }),
);
const SCRIPT_FILE_OPTION = /^(-f|--file)$/;

/** The files that Claude Code can tell a command reads or writes. After a `cd`, it tries a path from both folders. */
export function filesUsed({ subcommands, opaque }: BashReading, paths: Paths): FileUse[] {
  if (opaque) return [];
  const uses: FileUse[] = [];
  let moved = paths;
  // With more than one `cd`, the folders themselves are not checked.
  const checksFolders = subcommands.filter(({ words }) => innerCommand(words)[0] === 'cd').length < 2;
  for (const { words, redirects } of subcommands) {
    const [program = '', ...args] = innerCommand(words);
    const named: NamedFile[] = [
      ...(program !== 'cd' || checksFolders ? filesRead(program, args) : []).map((name) => ({
        access: 'read' as const,
        name,
      })),
      ...filesWritten(program.replace(WRITER_FOLDER, ''), args, moved).map((name) => ({
        access: 'write' as const,
        name,
      })),
      ...redirects.flatMap(redirectedFile),
    ];
    uses.push(...named.flatMap((file) => [resolve(file, paths), resolve(file, moved)]));
    if (program === 'cd') moved = { ...paths, cwd: absolutePath(operandsOf(args)[0] ?? '~', moved) };
  }
  return uniqueBy(uses, (use) => JSON.stringify(use));
}

function resolve({ access, name, via }: NamedFile, paths: Paths): FileUse {
  const glob = name.search(/[*?[]/);
  const literal = glob < 0 ? name : posix.dirname(`${name.slice(0, glob)}x`);
  const turn = literal.search(/[^./]\/\.\.(\/|$)/);
  return {
    access,
    path: absolutePath(literal, paths),
    via: via ?? (glob < 0 ? undefined : 'glob'),
    detour: turn < 0 ? undefined : absolutePath(literal.slice(0, turn + 1), paths),
  };
}

function redirectedFile({ operator, target }: Subcommand['redirects'][number]): NamedFile[] {
  const isDescriptor = operator.endsWith('&') && /^[\d-]+$/.test(target);
  if (isDescriptor || operator === '<>' || target === '/dev/null') return [];
  return [{ access: operator === '<' ? 'read' : 'write', name: target, via: 'redirect' }];
}

/** The arguments that are neither an option nor the value of one of the `valued` options. */
export function operandsOf(args: string[], valued: string[] = []): string[] {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  const before = args
    .slice(0, end)
    .filter((word, index) => !word.startsWith('-') && !valued.includes(args[index - 1] ?? ''));
  return [...before, ...args.slice(end + 1)];
}

/** Whether sed only prints lines, or only edits a stream. */
export function isPlainSed(args: string[]): boolean {
  const [script = '', ...files] = operandsOf(args);
  const options = args.filter((word) => word.startsWith('-'));
  if (!options.every((option) => /^-[nEre]+$/.test(option))) return false;
  return options.some((option) => option.includes('n'))
    ? /^((\d+(,\d+)?)?p;?\s*)+$/.test(script)
    : files.length === 0 && /^s\/[^/]*\/[^/]*\/[gpiI\d]*$/.test(script);
}

const orHere = (paths: string[]): string[] => (paths.length > 0 ? paths : ['.']);

function filesRead(program: string, args: string[]): string[] {
  switch (program) {
    case 'ls':
      return orHere(operandsOf(args));
    case 'cut':
    case 'paste':
      return operandsOf(args, ['-d', '-f']);
    case 'cp':
    case 'mv':
      return args.includes('-t') ? operandsOf(args, ['-t']) : operandsOf(args).slice(0, -1);
    case 'find': {
      const firstTest = args.findIndex((word) => /^[-(!]/.test(word));
      return orHere(firstTest < 0 ? args : args.slice(0, firstTest));
    }
    case 'git':
      return filesReadByGit(args);
    default:
      return READERS.includes(program) ? operandsOf(args) : filesSearched(program, args);
  }
}

function filesWritten(program: string, args: string[], paths: Paths): string[] {
  if (program === 'sed' && !isPlainSed(args)) return filesAfterScript(program, args);
  const operands = WRITERS.includes(program) ? operandsOf(args) : [];
  if (program === 'rm') return [...operands, ...loginIn(operands, paths)];
  if (program !== 'cp' && program !== 'mv') return operands;

  const sources = filesRead(program, args);
  const hasOption = args.includes('-t');
  const destination = (hasOption ? args[args.indexOf('-t') + 1] : operands.at(-1)) ?? '.';
  // The destination may be a folder, so each source's name inside it counts too, with `~` expanded and not.
  const inside = [destination, destination.replace(/^~/, './~')].flatMap((folder) =>
    sources.map((source) => `${folder}/${posix.basename(source)}`),
  );
  if (program === 'mv') return [...operands, ...inside, ...loginIn(sources, paths)];
  return [...(hasOption || /[*?[]/.test(destination) ? operands : [destination]), ...inside];
}

/** Removing or moving a folder counts as a write to Claude Code's login inside it, and to no other file there. */
function loginIn(folders: string[], paths: Paths): string[] {
  const login = `${paths.home}/.claude/.credentials.json`;
  return folders.some((folder) => pathWithin(absolutePath(folder, paths), login) !== undefined) ? [login] : [];
}

function filesReadByGit(args: string[]): string[] {
  const [action, ...rest] = args.slice(args[0] === '-C' ? 2 : 0);
  if (action === 'grep') return orHere(filesAfterScript('grep', rest));
  return action === 'diff' ? operandsOf(rest) : [];
}

function filesSearched(program: string, args: string[]): string[] {
  const files = SEARCHERS.has(program) ? filesAfterScript(program, args) : [];
  const isRecursive = program === 'rg' || (program.endsWith('grep') && args.some((word) => /^-\w*[rR]/.test(word)));
  return isRecursive ? orHere(files) : files;
}

/** The files among the arguments of one of the `SEARCHERS`. */
function filesAfterScript(program: string, args: string[]): string[] {
  const rest = args.slice(scriptIndex(program, args));
  const files: string[] = [];
  for (let index = 0; index < rest.length; index++) {
    const word = rest[index] ?? '';
    if (word === '--') return [...files, ...rest.slice(index === 0 ? 2 : index + 1)];
    if (SCRIPT_FILE_OPTION.test(word)) files.push(rest[++index] ?? '');
    else if (isScriptOption(program, word)) index++;
    else if (index > 0 && !word.startsWith('-')) files.push(word);
  }
  return files.filter(Boolean);
}

/** Where the pattern or script is given: as an operand, by an option, or after `--`. Options with a value count only before it. */
function scriptIndex(program: string, args: string[]): number {
  const valued = splitWords(SEARCHERS.get(program) ?? '');
  for (let index = 0; index < args.length; index++) {
    const word = args[index] ?? '';
    if (!word.startsWith('-') || word === '--' || isScriptOption(program, word)) return index;
    if (valued.includes(word)) index++;
  }
  return args.length;
}

function isScriptOption(program: string, word: string): boolean {
  return SCRIPT_FILE_OPTION.test(word) || (program !== 'jq' && /^(-e|--regexp|--expression)$/.test(word));
}
