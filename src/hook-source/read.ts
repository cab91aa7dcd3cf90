// A hook's text. It only ever suggests what to try and where to point; verdicts come from runs.
import path from 'node:path';
import type { Hook } from '../core/hook.ts';
import type { Location } from '../core/location.ts';
import { simpleCommands } from '../core/shell/syntax.ts';
import type { Files } from '../io/project/types.ts';

export interface Line extends Location {
  text: string;
}

export interface Script {
  /** Relative to the project; absolute, or starting with `~`, when outside it. */
  path: string;
  /** The word that names it in the command. */
  word: string;
  /** The program that is given the script. Absent when the script is run directly. */
  interpreter?: string;
}

export interface HookSource {
  /** A short name for messages and tables. */
  name: string;
  /** The script that the command starts, whether or not it exists. */
  script?: Script;
  /** That script, and what it visibly sources or imports. */
  files: string[];
  /** The lines of those files and then of the command, less comments. */
  lines: Line[];
  text: string;
  /** The programs that its shell code calls by name. */
  calls: string[];
}

/** Starts another program from Python, JavaScript, Perl or Ruby. */
export const SPAWNS = /subprocess\.|\b(spawn|execFile|execSync|popen|system|qx)\w*\s*[({'"]|child_process|\$\w+ = `/;

const MAX_FILES = 20;
const MAX_LINES = 20_000;
const EXTENSION = String.raw`\.(?:sh|bash|zsh|py|[cm]?[jt]s|rb|pl|php|ps1|awk|jq|lua)`;
const SCRIPT_NAME = new RegExp(`^[^\\s*]*[^\\s*/]${EXTENSION}$`);
const MENTIONED_FILE = new RegExp(
  String.raw`[\w.-][\w./-]{0,200}(?:${EXTENSION}|\.(?:json|ya?ml|txt|toml|conf))\b`,
  'g',
);
const IMPORTED = /^\s*(?:from|import)\s+([\w.]+)|["'](\.{1,2}\/[\w./-]+)["']/gm;
const INTERPRETER =
  /^(sh|bash|dash|zsh|python[\d.]*|node|bun|deno|uv|npx|tsx|ruby|perl|php|pwsh|powershell|source|\.)$/;
const PROJECT_PREFIX = /^(\$\{?CLAUDE_PROJECT_DIR[^/]*|\$\(git rev-parse[^/]*|\$\{?PWD\}?|\$\(pwd\)|\.)\//;
const PLUGIN_PREFIX = /^\$\{?CLAUDE_PLUGIN_ROOT\}?(?=\/)/;

export function readHookSource(hook: Hook, files: Files): HookSource {
  const commands = hook.type !== 'command' ? [] : hook.args ? [[hook.command, ...hook.args]] : commandsIn(hook.command);
  const script = commands.map((words) => scriptOf(words, hook)).find(Boolean);
  const named = commands.flat().map((word) => resolve(word, hook));
  const texts = withImports(
    named.filter((file) => file === script?.path || SCRIPT_NAME.test(file)),
    files,
  );

  const at = hook.fields.command ?? hook.location;
  const commandLines = [hook.command, ...(hook.args ?? [])].join(' ').split('\n');
  const lines = [...texts]
    .flatMap(([file, text]) => text.split(/\r?\n/).map((line, index) => ({ file, line: index + 1, text: line })))
    .slice(0, MAX_LINES)
    .map((line): Line => ({ ...line, column: line.text.search(/\S|$/) + 1 }))
    .concat(commandLines.map((text) => ({ ...at, text })))
    .filter(({ text }) => isCode(text));

  const shellSources = [...texts].filter(([file, text]) => isShell(file, text)).map(([, text]) => text);
  const calls = [...commands, ...shellSources.flatMap(commandsIn)].map((words) => withoutWrappers(words)[0] ?? '');
  const brief = (commandLines.find((line) => !line.startsWith('#')) ?? '').trim();
  return {
    name: script ? path.posix.basename(script.path) : brief.length > 32 ? `${brief.slice(0, 31)}…` : brief,
    script,
    files: [...texts.keys()],
    lines,
    text: lines.map(({ text }) => text).join('\n'),
    calls: [...new Set(calls)],
  };
}

/** The first line that matches one of the patterns, tried in order. */
export function findLine({ lines }: HookSource, ...patterns: RegExp[]): Line | undefined {
  return patterns.map((pattern) => lines.find(({ text }) => pattern.test(text))).find(Boolean);
}

export function isShell(file: string, text: string): boolean {
  return /\.(ba|z)?sh$/.test(file) || /^#!.*\b(ba|da|z)?sh\b/.test(text);
}

export function runsUnderSh({ script, lines }: HookSource): boolean {
  return /(^|^#!.*[/ ])(da)?sh\b/.test(script?.interpreter ?? lines[0]?.text ?? '');
}

/** Whether it starts a program whose name matches `name`, as opposed to only naming it, as a guard's pattern does. */
export function mayStart({ calls, text }: HookSource, name: string): boolean {
  const after = (lead: string): boolean => new RegExp(`(${lead})([\\w./]*/)?(${name})(?![\\w:.|-])`, 'm').test(text);
  return (
    calls.some((call) => new RegExp(`(^|/)(${name})$`).test(call)) ||
    after(String.raw`^#!.*|(xargs|command -v|timeout|eval|which|hash|\bin|sh -\w*c)\b.*[\s"']|^\s*\w+=["']?|:-`) ||
    (SPAWNS.test(text) && after(String.raw`["'\`]|\| `))
  );
}

/** Whether its text has a way to say no. Picks a severity for a hook that could not be seen to. */
export function looksLikeGuard({ text }: HookSource): boolean {
  return /exit\w*\W{0,4}2\b|return 2\b|\b(deny|denied|block(ed)?|refus\w+)\b/i.test(text);
}

function commandsIn(script: string): string[][] {
  return simpleCommands(script).map(({ words }) => words);
}

function withoutWrappers(words: string[]): string[] {
  const start = words.findIndex((word) => !/^(exec|env|time|timeout|nice|nohup|\d+s?|\w+=.*)$/.test(word));
  return start < 0 ? [] : words.slice(start);
}

function scriptOf(words: string[], hook: Hook): Script | undefined {
  const [first = '', ...rest] = withoutWrappers(words);
  const interpreter = path.posix.basename(first);
  if (!INTERPRETER.test(interpreter)) {
    const isScript = SCRIPT_NAME.test(first) || (first.includes('/') && !/^\/(usr|bin)\//.test(first));
    return isScript ? { path: resolve(first, hook), word: first } : undefined;
  }
  const inline = rest.indexOf('-c');
  if (inline >= 0 && interpreter.endsWith('sh')) {
    return commandsIn(rest[inline + 1] ?? '')
      .map((inner) => scriptOf(inner, hook))
      .find(Boolean);
  }
  const word = rest.find((each) => SCRIPT_NAME.test(resolve(each, hook)) || /^\S*\.claude\/\S+$/.test(each));
  return word ? { path: resolve(word, hook), word, interpreter } : undefined;
}

function resolve(word: string, hook: Hook): string {
  const rooted = word.replace(PLUGIN_PREFIX, () => hook.pluginRoot || '.').replace(PROJECT_PREFIX, '');
  return path.posix.normalize(rooted.replace(/^\$\{?HOME\}?/, '~'));
}

function withImports(start: string[], files: Files): Map<string, string> {
  const texts = new Map<string, string>();
  const queue = new Set(start);
  for (const file of queue) {
    const text = texts.size < MAX_FILES ? readText(file, files) : undefined;
    if (text === undefined) continue;
    texts.set(file, text);
    if (!SCRIPT_NAME.test(file) && !text.startsWith('#!')) continue;
    for (const line of text.split('\n', MAX_LINES).filter(isCode)) {
      for (const named of pathsIn(line, file)) queue.add(named);
    }
  }
  return texts;
}

function isCode(line: string): boolean {
  return line.length < 2000 && !/^\s*(#(?!!)|\/\/|\/?\*(\s|$|\*)|$)/.test(line);
}

/** Where the files that a line of `script` names may be. */
function pathsIn(line: string, script: string): string[] {
  const imports = [...line.matchAll(IMPORTED)].flatMap(([, module, relative]) =>
    module ? [`${module.replaceAll('.', '/')}.py`] : [`${relative}.js`, `${relative}.ts`, `${relative}.rb`],
  );
  // A path built from a variable, as in "$here/lib.sh", is matched by its ending.
  const names = [...(line.match(MENTIONED_FILE) ?? []), ...imports].flatMap((name) => [
    name,
    name.slice(name.indexOf('/') + 1),
  ]);
  const startsAtRoot = /CLAUDE_PROJECT_DIR|^\s*(source|\.)\s/.test(line);
  const rooted = names.filter(
    (name) => /^\.claude\/(?!settings)/.test(name) || (startsAtRoot && SCRIPT_NAME.test(name)),
  );
  return [...names.map((name) => path.posix.join(path.posix.dirname(script), name)), ...rooted];
}

export function readText(file: string, files: Files): string | undefined {
  try {
    const text = files.stat(file)?.kind === 'file' ? files.read(file) : undefined;
    return text?.includes('\0') ? undefined : text;
  } catch {
    // Too large to read as text, as a compiled hook is. It is still run.
    return undefined;
  }
}
