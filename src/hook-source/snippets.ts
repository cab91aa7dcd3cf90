// A hook's code, as passages that are each in one language.
import path from 'node:path';
import type { Word } from 'unbash';
import { readJson } from '../agents/claude/settings/document.ts';
import { nodesOf, wordsOf } from '../repair/fixes/text/shell.ts';
import type { Edit, HookFault, Splice } from '../rules/fix.ts';
import { type Passage, SHELL_DOUBLE, SHELL_SINGLE, VERBATIM, wholeFile, within } from './quoting.ts';
import { entryAt, stringAt } from './settings.ts';

export type Language = 'shell' | 'python' | 'javascript' | 'ruby' | 'perl';

export interface Source extends Passage {
  language: Language;
  /** It is the hook's command, or a part of it. */
  isInline: boolean;
}

/** A place in a source, with the change that a fix would make there. */
export interface Site {
  source: Source;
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
export function sourcesOf(fault: HookFault): Source[] {
  const { program, files } = fault;
  const scripts = program.files.flatMap((file): Source[] => {
    const text = files.read(file) ?? '';
    const interpreter = file === program.script?.path ? program.script.interpreter : undefined;
    const language =
      languageRunBy(/^#!(.*)/.exec(text)?.[1]?.split(/\s+/) ?? []) ??
      LANGUAGES.find(([, , extension]) => extension.test(file))?.[0] ??
      (file === program.script?.path ? languageRunBy([interpreter ?? 'sh']) : undefined);
    return language && text.length <= LONGEST_SCRIPT ? [{ ...wholeFile(file, text), language, isInline: false }] : [];
  });
  return [...scripts, ...inlineSources(fault)].flatMap(withEmbedded);
}

/** The hook's command, unless it is in exec form. */
export function shellCommandOf({ hook, files }: HookFault): Passage | undefined {
  return hook.args ? undefined : stringAt(files, hook.fields.command, hook.command);
}

/** The program and the arguments of a hook in exec form. */
export function execWordsOf({ hook, files }: HookFault): Passage[] {
  const entry = hook.args && entryAt(files, hook.fields.command);
  if (!hook.args || !entry) return [];
  const { locate } = readJson(hook.location.file, entry.text);
  const args = hook.args.map((text, index) =>
    stringAt(files, locate([...entry.path.slice(0, -1), 'args', index]), text),
  );
  return [stringAt(files, hook.fields.command, hook.command), ...args].filter((word) => word !== undefined);
}

export function editsAt(sites: Site[]): Edit[] {
  return [...new Set(sites.map(({ source }) => source))].flatMap((source) =>
    source.edit([...new Set(sites.flatMap((site) => (site.source === source ? site.splices : [])))]),
  );
}

function inlineSources(fault: HookFault): Source[] {
  const command = shellCommandOf(fault);
  if (command) return [{ ...command, language: 'shell', isInline: true }];
  const words = execWordsOf(fault);
  const language = languageRunBy(words.slice(0, 1).map(({ text }) => text));
  const code = words.find((_, index) => TAKES_CODE.test(words[index - 1]?.text ?? ''));
  return language && code ? [{ ...code, language, isInline: true }] : [];
}

function languageRunBy(words: string[]): Language | undefined {
  const names = words.map((word) => path.posix.basename(word));
  return LANGUAGES.find(([, interpreter]) => names.some((name) => interpreter.test(name)))?.[0];
}

function withEmbedded(source: Source): Source[] {
  if (source.language !== 'shell') return [source];
  const embedded = nodesOf(source.text, 'Command').flatMap(({ node }): Source[] => {
    const words = wordsOf(node);
    const language = languageRunBy(words.slice(0, 3).map(({ value }) => value));
    const code = words.find((_, index) => TAKES_CODE.test(words[index - 1]?.value ?? ''));
    const body = node.redirects.find((each) => each.type === 'HereDoc')?.body;
    const passage = code ? unquoted(source, code) : body && within(source, body.pos, body.end, VERBATIM);
    return language && passage ? [{ ...passage, language, isInline: source.isInline }] : [];
  });
  return [source, ...embedded.flatMap(withEmbedded)];
}

function unquoted(source: Source, { text, pos, end }: Word): Passage | undefined {
  const quote = /^(["']).*\1$/s.exec(text)?.[1];
  return quote ? within(source, pos + 1, end - 1, quote === '"' ? SHELL_DOUBLE : SHELL_SINGLE) : undefined;
}
