import { posix } from 'node:path';
import type { Paths } from '../../../core/paths.ts';
import { absolutePath } from '../calls.ts';
import type { BashReading } from './bash-reading.ts';
import { coreOf } from './bash-wrappers.ts';

export interface FileUse {
  access: 'read' | 'write';
  /** Absolute. For a glob, the folder that it starts from. */
  path: string;
  via?: 'glob' | 'redirect';
  /** A folder that the path enters and leaves again, as in `src/../.env`. */
  detour?: string;
}

type Access = [FileUse['access'], string];

const listed = (text: string): string[] => text.split(/\s+/);

/** Every operand of these is a file that is read. */
export const READERS =
  listed(`cat head tail sort uniq cut paste column nl tac rev od hexdump strings base64 diff cmp comm
  wc stat file ls sha256sum sha1sum md5sum fold fmt pr expand unexpand tsort numfmt cd`);
const WRITERS = listed('cp mv rm rmdir mkdir touch tee');

const GREP = '-A -B -C -m -g -t -T --glob --type --include --exclude --exclude-dir --max-count --context';
/** The first operand of these is a pattern or script. With each go its options that take a value that is no file. */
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

/** The files that Claude Code can tell a command reads or writes. After a `cd`, it tries a path from both folders. */
export function filesUsed({ steps, opaque }: BashReading, paths: Paths): FileUse[] {
  const uses = new Map<string, FileUse>();
  let cwd = paths.cwd;
  const use = ([access, written]: Access, redirected?: 'redirect'): void => {
    const glob = written.search(/[*?[]/);
    const name = glob < 0 ? written : posix.dirname(`${written.slice(0, glob)}x`);
    for (const from of new Set([paths.cwd, cwd])) {
      const path = absolutePath(name, { ...paths, cwd: from });
      const via = redirected ?? (glob < 0 ? undefined : 'glob');
      const turn = name.search(/[^./]\/\.\.(\/|$)/);
      const detour = turn < 0 ? undefined : absolutePath(name.slice(0, turn + 1), { ...paths, cwd: from });
      uses.set(`${access} ${via} ${path} ${detour}`, { access, path, via, detour });
    }
  };
  for (const { words, redirects } of opaque ? [] : steps) {
    const core = coreOf(words);
    for (const access of accessesOf(core)) use(access);
    for (const { operator, target } of redirects) {
      const isFile =
        operator !== '<>' && !(operator.endsWith('&') && /^[\d-]+$/.test(target)) && target !== '/dev/null';
      if (isFile) use([operator === '<' ? 'read' : 'write', target], 'redirect');
    }
    if (core[0] === 'cd') cwd = absolutePath(operandsOf(core.slice(1))[0] ?? '~', { ...paths, cwd });
  }
  return [...uses.values()];
}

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

function accessesOf([program = '', ...args]: string[]): Access[] {
  const reads = (paths: string[]): Access[] => paths.map((path) => ['read', path]);
  const writes = (paths: string[]): Access[] => paths.map((path) => ['write', path]);
  const orHere = (paths: string[]): string[] => (paths.length > 0 ? paths : ['.']);
  if (program === 'ls') return reads(orHere(operandsOf(args)));
  if (READERS.includes(program)) return reads(operandsOf(args, /^(cut|paste)$/.test(program) ? ['-d', '-f'] : []));
  if (program === 'cp' || program === 'mv') {
    const operands = operandsOf(args);
    return [...reads(args.includes('-t') ? operandsOf(args, ['-t']) : operands.slice(0, -1)), ...writes(operands)];
  }
  if (WRITERS.includes(program)) return writes(operandsOf(args));
  const firstTest = [...args, '-'].findIndex((word) => /^[-(!]/.test(word));
  if (program === 'find') return reads(orHere(args.slice(0, firstTest)));
  if (program === 'git') {
    const [action, ...rest] = args.slice(args[0] === '-C' ? 2 : 0);
    return reads(action === 'diff' ? operandsOf(rest) : action === 'grep' ? orHere(searchedFiles('grep', rest)) : []);
  }
  const files = SEARCHERS.has(program) ? searchedFiles(program, args) : [];
  const isRecursive = program === 'rg' || (program.endsWith('grep') && args.some((word) => /^-\w*[rR]/.test(word)));
  return [
    ...reads(isRecursive ? orHere(files) : files),
    ...writes(program === 'sed' && !isPlainSed(args) ? files : []),
  ];
}

function searchedFiles(program: string, args: string[]): string[] {
  const valued = listed(SEARCHERS.get(program) ?? '');
  const files: string[] = [];
  let hasScript = false;
  for (let index = 0; index < args.length; index++) {
    const word = args[index] ?? '';
    if (word === '--') return [...files, ...args.slice(index + (hasScript ? 1 : 2))];
    if (word === '-f' || word === '--file') files.push(args[++index] ?? '');
    else if (program !== 'jq' && /^(-e|--regexp|--expression)$/.test(word)) index++;
    else if (word.startsWith('-')) {
      if (valued.includes(word) && files.length === 0 && !hasScript) index++;
      continue;
    } else if (hasScript) files.push(word);
    hasScript = true;
  }
  return files.filter(Boolean);
}
