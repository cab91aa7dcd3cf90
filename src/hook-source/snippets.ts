// A hook's code, as passages that are each in one language.
import path from 'node:path';
import type { Word } from 'unbash';
import { readJson } from '../agents/claude/settings/document.ts';
import { commandWords, nodesOf } from '../core/shell/syntax.ts';
import type { Edit, Splice } from '../core/text/edit.ts';
import type { HookFixContext } from '../rules/fix.ts';
import { type Passage, SHELL_DOUBLE, SHELL_SINGLE, VERBATIM, wholeFile, within } from './quoting.ts';
import { entryAt, stringAt } from './settings.ts';

export type Language = 'shell' | 'python' | 'javascript' | 'ruby' | 'perl';

export interface Snippet extends Passage {
  language: Language;
  /** It is the hook's command, or a part of it. */
  isInline: boolean;
}

/** A place in a source, with the change that a fix would make there. */
export interface Site {
  snippet: Snippet;
  start: number;
  end: number;
  splices: Splice[];
}

const LANGUAGES: [Language, interpreter: RegExp, extension: RegExp][] = [
  ['shell', /^(ba|da|z)?sh$/, /\.(ba|z)?sh$/],
  ['python', /^python[\d.]*$|^uv$/, /\.py$/],
  ['javascript', /^(node|bun|deno|tsx|ts-node)$/, /\.[cm]?[jt]s$/],
  ['ruby', /^ruby$/, /\.rb$/],
  ['perl', /^perl$/, /\.p[lm]$/],
];
/** Anything longer was built by a program, and is mended at its source. */
const LONGEST_SCRIPT = 128 * 1024;
const TAKES_CODE = /^-[a-zA-Z0-9]*[ceE]$|^--eval$/;

/** Its scripts, then its command; after each, the programs that are written out inside it. */
export function snippetsOf(context: HookFixContext): Snippet[] {
  const { source, files } = context;
  const scripts = source.files.flatMap((file): Snippet[] => {
    const text = files.read(file) ?? '';
    const interpreter = file === source.script?.path ? source.script.interpreter : undefined;
    const language =
      languageRunBy(/^#!(.*)/.exec(text)?.[1]?.split(/\s+/) ?? []) ??
      LANGUAGES.find(([, , extension]) => extension.test(file))?.[0] ??
      (file === source.script?.path ? languageRunBy([interpreter ?? 'sh']) : undefined);
    return language && text.length <= LONGEST_SCRIPT ? [{ ...wholeFile(file, text), language, isInline: false }] : [];
  });
  return [...scripts, ...inlineSnippets(context)].flatMap(withEmbedded);
}

/** The hook's command, unless it is in exec form. */
export function shellCommandOf({ hook, files }: HookFixContext): Passage | undefined {
  return hook.args ? undefined : stringAt(files, hook.fields.command, hook.command);
}

/** The program and the arguments of a hook in exec form. */
export function execWordsOf({ hook, files }: HookFixContext): Passage[] {
  const entry = hook.args && entryAt(files, hook.fields.command);
  if (!hook.args || !entry) return [];
  const { locate } = readJson(hook.location.file, entry.text);
  const args = hook.args.map((text, index) =>
    stringAt(files, locate([...entry.path.slice(0, -1), 'args', index]), text),
  );
  return [stringAt(files, hook.fields.command, hook.command), ...args].filter((word) => word !== undefined);
}

export function editsAt(sites: Site[]): Edit[] {
  return [...new Set(sites.map(({ snippet }) => snippet))].flatMap((snippet) =>
    snippet.edit([...new Set(sites.flatMap((site) => (site.snippet === snippet ? site.splices : [])))]),
  );
}

function inlineSnippets(context: HookFixContext): Snippet[] {
  const command = shellCommandOf(context);
  if (command) return [{ ...command, language: 'shell', isInline: true }];
  const words = execWordsOf(context);
  const language = languageRunBy(words.slice(0, 1).map(({ text }) => text));
  const code = words.find((_, index) => TAKES_CODE.test(words[index - 1]?.text ?? ''));
  return language && code ? [{ ...code, language, isInline: true }] : [];
}

function languageRunBy(words: string[]): Language | undefined {
  const names = words.map((word) => path.posix.basename(word));
  return LANGUAGES.find(([, interpreter]) => names.some((name) => interpreter.test(name)))?.[0];
}

function withEmbedded(snippet: Snippet): Snippet[] {
  if (snippet.language !== 'shell') return [snippet];
  const embedded = nodesOf(snippet.text, 'Command').flatMap(({ node }): Snippet[] => {
    const words = commandWords(node);
    const language = languageRunBy(words.slice(0, 3).map(({ value }) => value));
    const code = words.find((_, index) => TAKES_CODE.test(words[index - 1]?.value ?? ''));
    const body = node.redirects.find((each) => each.type === 'HereDoc')?.body;
    const passage = code ? unquoted(snippet, code) : body && within(snippet, body.pos, body.end, VERBATIM);
    return language && passage ? [{ ...passage, language, isInline: snippet.isInline }] : [];
  });
  return [snippet, ...embedded.flatMap(withEmbedded)];
}

function unquoted(snippet: Snippet, { text, pos, end }: Word): Passage | undefined {
  const quote = /^(["']).*\1$/s.exec(text)?.[1];
  return quote ? within(snippet, pos + 1, end - 1, quote === '"' ? SHELL_DOUBLE : SHELL_SINGLE) : undefined;
}
