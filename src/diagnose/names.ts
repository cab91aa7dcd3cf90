// Guesses what a hook may look for, and what it may be waiting to hear. They are only inputs: runs show which are right.

import { posix } from 'node:path';
import { KNOWN_PROGRAMS } from '../catalogue/programs.ts';
import type { Paths } from '../core/paths.ts';
import { isScriptName, SCRIPT_EXTENSION } from '../hook-source/languages.ts';
import { personalPaths } from '../hook-source/personal-paths.ts';
import type { HookSource } from '../hook-source/read.ts';

const MAX_PROGRAMS = 2000;
const MAX_PACKAGES = 50;
const MAX_FILES = 10;
const MAX_COMPARED = 6;

/** `sh` searches PATH for these, and no installation would bring them. */
const BASH_ONLY = 'source function declare typeset shopt let mapfile readarray pushd popd select disown'.split(' ');
const PACKAGE =
  /(?:\b(?:require|import|resolve)\s*\(?|\bfrom|\bpackage|\bmodule)\s*["']((?:@[\w.-]+\/)?\w[\w.-]*)["'/]/g;
const PATH_LIKE = /[\w~$}./@+-]*\/[\w.@+-]+/g;
const IN_HOME = /^(~|\$HOME|HOME\})(?=\/)/;
const INSTALL_FOLDER = /(?:^|\/)((?:node_modules|\.?venv|vendor\/bin)\/.+)/;
const FROM_PROJECT = /^(?:\$?CLAUDE_PROJECT_DIR\}?\/|\.\/)?([\w.@][\w./@+-]*)$/;
const INSTALL_PREFIX = /^\/(usr|opt|snap|nix|Applications|home\/linuxbrew)\//;
const CODE_FILE = new RegExp(`(/\\.?s?bin/[^/]+|/hooks/[^/.]+|${SCRIPT_EXTENSION})$`);

/** Any word of its source, or of what it printed, could be a program's name. */
export function programNames({ text, programs }: HookSource, output: string): string[] {
  const words = `${output.slice(0, 2000)}\n${text}`.match(/(?<![\w.+])[a-z][\w.+-]{0,40}\w/g) ?? [];
  const names = [...programs.filter((name) => /^\w[\w.+-]{0,40}$/.test(name)), ...KNOWN_PROGRAMS, ...words];
  return [...new Set(names)].filter((name) => !isScriptName(name) && !BASH_ONLY.includes(name)).slice(0, MAX_PROGRAMS);
}

/** Those of the programs that download a tool and start it which the source names. */
export function runnerNames({ text }: HookSource): string[] | undefined {
  const named = text.match(/\b(p?npx|bunx?|uvx?|pnpm|yarn|pipx)\b/g);
  return named ? [...new Set(named)] : undefined;
}

/** The programs that a run's messages say it could not find. */
export function notFoundIn(output: string): string[] {
  const names =
    output.slice(-8000).match(/(?<=: )\w[\w.+-]{0,40}(?=: (command not found|not found|No such file))/g) ?? [];
  return [...new Set(names)].filter((name) => !isScriptName(name) && !BASH_ONLY.includes(name));
}

export function packageNames({ text }: HookSource, output: string): string[] {
  const names = [...`${output.slice(0, 2000)}\n${text}`.matchAll(PACKAGE)].map(([, name = '']) => name);
  return [...new Set(names)].slice(0, MAX_PACKAGES);
}

/** Programs and scripts that it names by path, in places where developers install things. */
export function installedFiles({ text }: HookSource, { home, project }: Paths): string[] {
  const files = (text.replace(/["']\//g, '/').match(PATH_LIKE) ?? []).flatMap((word) => {
    if (personalPaths(word).length > 0) return [];
    if (IN_HOME.test(word)) return word.replace(IN_HOME, home);
    if (INSTALL_PREFIX.test(word)) return word;
    const installed = INSTALL_FOLDER.exec(word)?.[1];
    // After any other variable, the folder that it starts from is not known.
    return installed ? `${project}/${FROM_PROJECT.exec(word)?.[1] ?? installed}` : [];
  });
  const isPlain = (file: string): boolean => posix.normalize(file) === file && !/[$}~]/.test(file);
  return [...new Set(files)].filter((file) => isPlain(file) && CODE_FILE.test(file)).slice(0, MAX_FILES);
}

/** Files that it may wait for, relative to the project or absolute. */
export function awaitedFiles({ lines }: HookSource): string[] {
  const files = lines.flatMap(({ text }) => {
    // As in `root / ".claude" / "plan.md"` and `join(root, '.claude', 'plan.md')`.
    const joined = text.replace(/["']\s*[,/]\s*["'](?=[\w.])/g, '/').replace(/\$\{?\w+(:-[^}]*)?\}?["']?\//g, '');
    return joined.match(/(?<=["'`\s])(\/tmp\/|\.)?\w[\w.-]*(\/[\w.*-]+)*(?=["'`\s;]|$)/g) ?? [];
  });
  const isFileName = (name: string): boolean => /[./]|^[A-Z_]{4,}$/.test(name) && !name.includes('..');
  return [...new Set(files.filter(isFileName).map((name) => name.replaceAll('*', 'plan')))];
}

/** Answers that it seems to compare with, each alone and as every field of a JSON object. */
export function awaitedReplies({ text }: HookSource): string[] {
  const compared = [
    ...text.matchAll(/(?:[=!]=+|\s=|\bin|includes\(|grep -\w+)\s*[[(]?\\?["']?([a-zA-Z\d][\w-]*)(?=\\?["'\s])/g),
  ];
  const words = [...new Set(compared.map(([, word = '']) => word))].filter(
    (word) => !/^(Bash|Monitor|Read|Write|Edit)$/.test(word),
  );
  const fields = [...new Set(text.match(/(?<=[.["'])[a-z]\w+/g))].slice(0, 200);
  const everyField = (value: unknown): string => JSON.stringify(Object.fromEntries(fields.map((key) => [key, value])));
  const likeliest = words.sort((a, b) => Number(isVerdictWord(b)) - Number(isVerdictWord(a))).slice(0, MAX_COMPARED);
  return [...new Set([...likeliest, 'true', '0']), ...[true, false, ...likeliest.slice(0, 2)].map(everyField)];
}

function isVerdictWord(word: string): boolean {
  return /^(ok|allow|approve|pass|success|green|safe|clean|yes|den|block|open|low)/i.test(word);
}

export function maySignalParent({ text }: HookSource): boolean {
  return /kill/.test(text) && /ppid|CLAUDE_PID/i.test(text);
}

export function maySetTimeLimit({ text }: HookSource): boolean {
  return /timeout|alarm|timer|select\(/i.test(text);
}

export function mayReadMode({ text }: HookSource): boolean {
  return /permission_?mode|bypass|acceptEdits|dontAsk/i.test(text);
}
