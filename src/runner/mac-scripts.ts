// Which of a project's scripts a run on macOS needs rewritten, and whether that run can tell anything.
import { posix } from 'node:path';
import { memoised } from '../core/memo.ts';
import { type HookSource, readText } from '../hook-source/read.ts';
import { SPAWNS } from '../hook-source/search.ts';
import type { Files } from '../io/project/types.ts';
import { forMacBash } from '../io/sandbox/macos/rewrite.ts';
import { ABSENT_PROGRAMS, BSD_PROGRAMS } from '../io/sandbox/macos/system.ts';

const MAX_NEIGHBOURS = 40;
const MAX_SCRIPT_LENGTH = 256 * 1024;
const MODELLED_PROGRAM = new RegExp(
  `\\b(${[...BSD_PROGRAMS, ...ABSENT_PROGRAMS, 'egrep', 'sh', 'bash'].join('|')})\\b`,
);
const ASKS_THE_SYSTEM =
  /\b(sys|process|os)\.(platform|uname|type)\b|\bplatform(\.system)?\(|RUBY_PLATFORM|host_os|\$\^O/;

const rewrite = memoised(500, (key) => forMacBash(...(JSON.parse(key) as [string, string])));

/** The hook's shell scripts, and those beside them, which it may load by a name that it works out. */
export function scriptsForMac({ files: own, languages, script }: HookSource, files: Files): Record<string, string> {
  if (script?.interpreter === 'zsh') return {};
  const scripts = own.filter((file) => languages[file] === 'shell' && !posix.isAbsolute(file));
  const folder = posix.dirname(scripts[0] ?? '.');
  const neighbours = folder === '.' ? [] : files.list(folder).filter((file) => /\.(ba)?sh$/.test(file));
  const entries = [...scripts, ...neighbours.slice(0, MAX_NEIGHBOURS)].flatMap((file) => {
    const text = readText(file, files);
    if (!text || text.length > MAX_SCRIPT_LENGTH || /\uFFFD|^#!.*\b[zk]sh\b/.test(text)) return [];
    const rewritten = rewrite(JSON.stringify([text, file]));
    return rewritten === text ? [] : [[files.stat(file)?.realPath ?? file, rewritten]];
  });
  return Object.fromEntries(entries);
}

/** Whether it runs shell code, or a program that the model changes. */
export function mayDifferOnMac({ languages, programs, text, lines, files }: HookSource): boolean {
  if (Object.values(languages).includes('shell')) return true;
  const command = lines.flatMap((line) => (files.includes(line.file) ? [] : line.text)).join('\n');
  if (programs.some((program) => MODELLED_PROGRAM.test(program)) || /\becho -n\b/.test(command)) return true;
  return forMacBash(command) !== command || (SPAWNS.test(text) && MODELLED_PROGRAM.test(text));
}

/** Python, Node and the others still say that they are on Linux, so such code would pick GNU's options. */
export function asksForPlatform({ text }: HookSource): boolean {
  return SPAWNS.test(text) && ASKS_THE_SYSTEM.test(text);
}
