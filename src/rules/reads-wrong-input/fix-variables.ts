// Takes from the JSON on stdin what a hook expects in a variable or an argument.

import { nodesOf } from '../../core/shell/syntax.ts';
import type { Splice } from '../../core/text/edit.ts';
import { insertion, lineStart, newlineOf } from '../../core/text/splices.ts';
import { keyOf, readOf, type UnsentName } from '../../diagnose/unsent-names.ts';
import { endOfPreamble } from '../../hook-source/edit/preamble.ts';
import { type Snippet, snippetsOf } from '../../hook-source/edit/snippets.ts';
import type { HookFix } from '../fix.ts';
import { inJavaScript, inPython } from './fix-environment.ts';

type Wanted = Required<UnsentName>;

/** Stdin can be read only once. */
const TAKES_STDIN =
  /stdin|readFileSync\(0|\$\(cat\)|\$\(cat [-|2]|(^|[;(]|\$\()\s*(jq (?!.*(<|-n\b|\.json\b))|cat *[>|]|read )/m;
const SAVES_STDIN = /^(\w+)="?\$\(cat(?: -)?\)"?.*\n/m;

export const readFromStdin: HookFix = (context) => {
  const { source, unsent } = context;
  const wanted =
    unsent?.names.filter((each): each is Wanted => each.kind !== 'field' && each.actual !== undefined) ?? [];
  const readers = snippetsOf(context).filter(({ text }) => wanted.some((each) => readOf(each).test(text)));
  const isTaken = TAKES_STDIN.test(source.text);
  // Code inside a shell script is a snippet of its own, and either of the two may be the one to change.
  return readers.map((snippet) => {
    const own = wanted.filter((each) => readOf(each).test(snippet.text));
    const rewrite = { shell: inShell, python: inPython, javascript: inJavaScript, ruby: undefined, perl: undefined }[
      snippet.language
    ];
    return { summary: 'Read the JSON on stdin', edits: snippet.edit(rewrite?.(snippet, own, isTaken) ?? []) };
  });
};

function inShell({ text, isInline }: Snippet, wanted: Wanted[], isTaken: boolean): Splice[] {
  const saved = SAVES_STDIN.exec(text);
  if (isTaken && !saved) return [];
  const payload = saved?.[1] ?? (wanted.length > 1 ? unusedName(text, 'payload') : undefined);
  const changes = wanted.map((each) => changesFor(text, each, `$(${commandFor(each.actual, payload)})`));
  const lines = [...(payload && !saved ? [`${payload}=$(cat)`] : []), ...changes.flatMap(({ line }) => line ?? [])];
  const splices = changes.flatMap((change) => change.splices);
  const at = saved ? saved.index + saved[0].length : endOfPreamble(text);
  if (splices.some(({ start }) => start < at)) return [];
  const ending = isInline && !text.includes('\n') ? '; ' : newlineOf(text);
  return [...(lines.length > 0 ? [insertion(at, lines.map((line) => line + ending).join(''))] : []), ...splices];
}

function commandFor(actual: string, payload: string | undefined): string {
  const isObject = /^tool_(input|response)$/.test(actual);
  const filter = isObject ? `jq -c .${actual}` : `jq -r '.${actual} // empty'`;
  if (!payload) return actual === '.' ? 'cat' : filter;
  return `printf '%s' "$${payload}"${actual === '.' ? '' : ` | ${filter}`}`;
}

/** `value` is the code that gives it. `line` sets a variable to that, if one is needed. */
function changesFor(text: string, { kind, name, actual }: Wanted, value: string): { line?: string; splices: Splice[] } {
  const functions = kind === 'argument' ? nodesOf(text, 'Function').map(({ node }) => node) : [];
  const isUse = ({ index }: RegExpExecArray): boolean =>
    !/^\s*#|\bawk\b/.test(text.slice(lineStart(text, index), index)) &&
    !functions.some(({ pos, end }) => pos < index && index < end);
  const uses = [...text.matchAll(new RegExp(String.raw`(?<=\$\{?)${name}\b`, 'g'))].filter(isUse);
  const copy = new RegExp(
    String.raw`(?<=(?:^|^readonly |; |&& )\w+=)("?)\$(?:${name}|\{${name}(?::?-(?:""|'')?)?\})\1(?=\s*(?:$|;|&&))`,
    'm',
  ).exec(text);
  if (copy && uses.length === 1)
    return { splices: [{ start: copy.index, end: copy.index + copy[0].length, text: value }] };
  // Counting arguments would still find none.
  if (kind === 'argument' && text.includes('$#')) return { splices: [] };

  const isOwnName = kind === 'variable' && !/^(CLAUDE|HOOK)_/.test(name);
  const variable = isOwnName ? name : unusedName(text, keyOf(actual) || 'payload');
  const bare = nodesOf(text, 'Command').flatMap(({ node }) =>
    node.args.filter((word) => word.text === `$${name}` || word.text === `\${${name}}`),
  );
  const splices = uses.flatMap(({ index }) => {
    // A path may have spaces in it.
    const word = bare.find(({ pos, end }) => pos < index && index < end);
    if (word) return { start: word.pos, end: word.end, text: `"$${variable}"` };
    return variable === name ? [] : { start: index, end: index + name.length, text: variable };
  });
  return { line: `${variable}=${value}`, splices };
}

function unusedName(text: string, name: string): string {
  return new RegExp(`\\$\\{?${name}\\b|\\b${name}=`).test(text) ? `hook_${name}` : name;
}
