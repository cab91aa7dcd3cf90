// A hook's code, as pieces that are each in one language and can be edited in place.

import type { Word } from 'unbash';
import { readJson } from '../../agents/claude/settings/document.ts';
import { groupBy } from '../../core/collections.ts';
import type { Hook } from '../../core/hook.ts';
import { commandWords, nodesOf } from '../../core/shell/syntax.ts';
import type { Edit, Splice } from '../../core/text/edit.ts';
import type { Files } from '../../io/project/types.ts';
import { type Language, languageRunBy, takesCode } from '../languages.ts';
import type { HookSource } from '../read.ts';
import { type Passage, SHELL_DOUBLE, SHELL_SINGLE, VERBATIM, wholeFile, within } from './quoting.ts';
import { entryAt, stringAt } from './settings.ts';

const EDITABLE = ['shell', 'python', 'javascript', 'ruby', 'perl'] as const satisfies Language[];
export type EditableLanguage = (typeof EDITABLE)[number];

export interface HookCode {
  hook: Hook;
  source: HookSource;
  files: Files;
}

export interface Snippet extends Passage {
  language: EditableLanguage;
  /** It is the hook's command, or a part of it. */
  isInline: boolean;
}

/** A place in a snippet, with the change that a fix would make there. */
export interface Site {
  snippet: Snippet;
  start: number;
  end: number;
  splices: Splice[];
}

/** Anything longer was generated, and is fixed at its source. */
const MAX_SCRIPT_LENGTH = 128 * 1024;

/** Its scripts, then its command; after each, the programs that are written out inside it. */
export function snippetsOf(code: HookCode): Snippet[] {
  const { source, files } = code;
  const scripts = source.files.flatMap((file) => {
    // A baseline's file is not among the project's, and cannot be edited.
    const text = files.read(file);
    if (text === undefined || text.length > MAX_SCRIPT_LENGTH) return [];
    return snippetOf(wholeFile(file, text), source.languages[file], false);
  });
  return [...scripts, ...inlineSnippets(code)].flatMap(withEmbedded);
}

/** The hook's command, unless it is in exec form. */
export function shellCommandOf({ hook, files }: HookCode): Passage | undefined {
  return hook.args ? undefined : stringAt(files, hook.fields.command, hook.command);
}

/** The program and the arguments of a hook in exec form. */
export function execWordsOf({ hook, files }: HookCode): Passage[] {
  const entry = hook.args && entryAt(files, hook.fields.command);
  if (!hook.args || !entry) return [];
  const { locate } = readJson(hook.location.file, entry.text);
  const args = hook.args.map((text, index) =>
    stringAt(files, locate([...entry.path.slice(0, -1), 'args', index]), text),
  );
  return [stringAt(files, hook.fields.command, hook.command), ...args].filter((word) => word !== undefined);
}

export function editsAt(sites: Site[]): Edit[] {
  return groupBy(sites, ({ snippet }) => snippet).flatMap((group) =>
    group[0].snippet.edit([...new Set(group.flatMap(({ splices }) => splices))]),
  );
}

export function snippetOf(passage: Passage | undefined, written: Language | undefined, isInline: boolean): Snippet[] {
  const language = EDITABLE.find((each) => each === written);
  return passage && language ? [{ ...passage, language, isInline }] : [];
}

function inlineSnippets(code: HookCode): Snippet[] {
  const command = shellCommandOf(code);
  if (command) return snippetOf(command, 'shell', true);
  const words = execWordsOf(code);
  const script = words.find((_, index) => takesCode(words[index - 1]?.text));
  return snippetOf(script, languageRunBy([code.hook.command]), true);
}

export function withEmbedded(snippet: Snippet): Snippet[] {
  if (snippet.language !== 'shell') return [snippet];
  const embedded = nodesOf(snippet.text, 'Command').flatMap(({ node }) => {
    const words = commandWords(node);
    const language = languageRunBy(words.slice(0, 3).map(({ value }) => value));
    const script = words.find((_, index) => takesCode(words[index - 1]?.value));
    const body = node.redirects.find((each) => each.type === 'HereDoc')?.body;
    const passage = script ? unquoted(snippet, script) : body && within(snippet, body.pos, body.end, VERBATIM);
    return snippetOf(passage, language, snippet.isInline);
  });
  return [snippet, ...embedded.flatMap(withEmbedded)];
}

function unquoted(snippet: Snippet, { text, pos, end }: Word): Passage | undefined {
  const quote = /^(["']).*\1$/s.exec(text)?.[1];
  return quote ? within(snippet, pos + 1, end - 1, quote === '"' ? SHELL_DOUBLE : SHELL_SINGLE) : undefined;
}
