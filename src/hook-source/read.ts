// A hook's source code. It only suggests what to try and where to point; verdicts come from runs.

import { posix } from 'node:path';
import type { Hook } from '../core/hook.ts';
import type { Location } from '../core/location.ts';
import { commandsIn } from '../core/shell/syntax.ts';
import { programIndex } from '../core/shell/wrappers.ts';
import { clip } from '../core/text/plain.ts';
import type { Files } from '../io/project/types.ts';
import { isScriptName, type Language, languageOfFile, languageRunBy, SCRIPT_EXTENSION } from './languages.ts';
import { commandsOf, pathNamedBy, type Script, scriptStartedBy } from './start.ts';

export interface Line extends Location {
  text: string;
}

export interface HookSource {
  /** A short name for messages and tables. */
  name: string;
  /** The script that the command starts, whether or not it exists. */
  script?: Script;
  /** That script, and what it visibly sources or imports. */
  files: string[];
  /** The language of each of those files that is code. */
  languages: Record<string, Language | undefined>;
  /** The lines of those files and then of the command, without comments. */
  lines: Line[];
  text: string;
  /** The programs that its shell code calls by name. */
  programs: string[];
}

const MAX_FILES = 20;
const MAX_LINES = 20_000;
const MAX_NAME_LENGTH = 32;
const MENTIONED_FILE = new RegExp(
  String.raw`[\w.-][\w./-]{0,200}(?:${SCRIPT_EXTENSION}|\.(?:json|ya?ml|txt|toml|conf))\b`,
  'g',
);
const IMPORTED = /^\s*(?:from|import)\s+([\w.]+)|["'](\.{1,2}\/[\w./-]+)["']/gm;

export function readHookSource(hook: Hook, files: Files): HookSource {
  const commands = commandsOf(hook);
  const script = scriptStartedBy(commands, hook);
  const named = commands.flat().map((word) => pathNamedBy(word, hook));
  const texts = withImports(
    named.filter((file) => file === script?.path || isScriptName(file)),
    files,
  );
  const languages = Object.fromEntries(texts.map(([file, text]) => [file, languageOf(file, text, script)]));

  const commandLines = [hook.command, ...(hook.args ?? [])].join(' ').split('\n');
  const at = hook.fields.command ?? hook.location;
  const lines = [...linesOf(texts), ...commandLines.map((text) => ({ ...at, text }))].filter(({ text }) =>
    isCode(text),
  );
  const inScripts = texts.flatMap(([file, text]) => (languages[file] === 'shell' ? commandsIn(text) : []));
  const firstLine = commandLines.find((line) => !line.startsWith('#'))?.trim() ?? '';
  return {
    name: script ? posix.basename(script.path) : clip(firstLine, MAX_NAME_LENGTH),
    script,
    files: texts.map(([file]) => file),
    languages,
    lines,
    text: lines.map(({ text }) => text).join('\n'),
    programs: [...new Set([...commands, ...inScripts].map((words) => words[programIndex(words)] ?? ''))],
  };
}

/** Gives nothing for a binary file, or one too large to read, as a compiled hook is. Such a hook is still run. */
export function readText(file: string, files: Files): string | undefined {
  try {
    const text = files.stat(file)?.kind === 'file' ? files.read(file) : undefined;
    return text?.includes('\0') ? undefined : text;
  } catch {
    return undefined;
  }
}

function languageOf(file: string, text: string, script: Script | undefined): Language | undefined {
  const stated = languageOfFile(file, text);
  if (stated || file !== script?.path || text.startsWith('#!')) return stated;
  // A script with no `#!` that is started directly runs under `sh`.
  return languageRunBy([script.interpreter ?? 'sh']);
}

function linesOf(texts: [file: string, text: string][]): Line[] {
  return texts
    .flatMap(([file, text]) => text.split(/\r?\n/).map((line, index) => ({ file, line: index + 1, text: line })))
    .slice(0, MAX_LINES)
    .map((line) => ({ ...line, column: line.text.search(/\S|$/) + 1 }));
}

function withImports(start: string[], files: Files): [file: string, text: string][] {
  const texts: [string, string][] = [];
  const queue = new Set(start);
  for (const file of queue) {
    const text = texts.length < MAX_FILES ? readText(file, files) : undefined;
    if (text === undefined) continue;
    texts.push([file, text]);
    const code = isScriptName(file) || text.startsWith('#!') ? text.split('\n', MAX_LINES).filter(isCode) : [];
    for (const named of code.flatMap((line) => filesNamedIn(line, file))) queue.add(named);
  }
  return texts;
}

function isCode(line: string): boolean {
  return line.length < 2000 && !/^\s*(#(?!!)|\/\/|\/?\*(\s|$|\*)|$)/.test(line);
}

/** Where the files that a line of `script` names may be. */
function filesNamedIn(line: string, script: string): string[] {
  const imports = [...line.matchAll(IMPORTED)].flatMap(([, module, relative]) =>
    module ? [`${module.replaceAll('.', '/')}.py`] : [`${relative}.js`, `${relative}.ts`, `${relative}.rb`],
  );
  // A path built from a variable, as in "$here/lib.sh", is matched by its ending.
  const names = [...(line.match(MENTIONED_FILE) ?? []), ...imports].flatMap((name) => [
    name,
    name.slice(name.indexOf('/') + 1),
  ]);
  const startsAtRoot = /CLAUDE_PROJECT_DIR|^\s*(source|\.)\s/.test(line);
  const rooted = names.filter((name) => /^\.claude\/(?!settings)/.test(name) || (startsAtRoot && isScriptName(name)));
  return [...names.map((name) => posix.join(posix.dirname(script), name)), ...rooted];
}
