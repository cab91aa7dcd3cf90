// Guesses the places where a hook blocks, or means to. Each call of a function such as `deny` is one.
import { preferring, uniqueBy } from '../../core/collections.ts';
import { lineStart } from '../../core/text/splices.ts';
import type { Snippet } from '../../hook-source/edit/snippets.ts';
import { inCode } from './in-code.ts';
import { inShell } from './in-shell.ts';
import type { WayOut, WayOutFinder } from './way-out.ts';

const MAX_WAYS_OUT = 200;
const MAX_HELPER_DEPTH = 3;
const MESSAGE_LINES = 4;
const CONSTANT =
  /^[ \t]*(?:(?:export|readonly|const)\s+)*([A-Z][A-Z_\d]+)(?:\s*:\s*\w+)?\s*[=:]\s*["']?(\d+|deny|block|ask)["']?[;,]?\s*(?:(?:#|\/\/).*)?$/gm;
const ABOUT_SET_UP =
  /usage|not (found|installed|available)|(is|are) required|requires|(could not|cannot|failed to|unable to) (find|parse|read|load|determine)|invalid (json|input)/i;
const HAS_MESSAGE = /\b(echo|printf|print|puts|cat|console|stderr|log\w*)\b|["'`]/;
const LEAVES = /\breturn\b|\bexit[ (]/;

export function findRefusals(snippets: Snippet[]): WayOut[] {
  const constants = constantsIn(snippets);
  let found = distinct(snippets.flatMap((snippet) => finderFor(snippet).direct(snippet, constants)));
  for (let depth = 0; depth < MAX_HELPER_DEPTH; depth++) {
    found = distinct(found.flatMap((each) => callersOf(each, snippets) ?? each));
  }
  return found.filter((each) => isUsed(each, snippets) && isMeant(each));
}

function finderFor({ language }: Snippet): WayOutFinder {
  return language === 'shell' ? inShell : inCode;
}

/** A name that is set more than once is a variable. */
function constantsIn(snippets: Snippet[]): Map<string, string> {
  const all = snippets.flatMap(({ text }) => [...text.matchAll(CONSTANT)]);
  const isFixed = ([, name, value]: RegExpExecArray): boolean =>
    all.every((other) => other[1] !== name || other[2] === value);
  return new Map(all.filter(isFixed).map(([, name = '', value = '']) => [name, value]));
}

/** A message, a decision and the exit that follows them are one refusal. */
function distinct(found: WayOut[]): WayOut[] {
  const snippets = [...new Set(found.map(({ snippet }) => snippet))];
  const place = ({ snippet }: WayOut): number => snippets.indexOf(snippet);
  const inOrder = (a: WayOut, b: WayOut): number => place(a) - place(b) || a.start - b.start;
  const telling = preferring(
    found.toSorted(inOrder),
    ({ only }) => !only,
    ({ only }) => only === 'message',
  );
  const kept = uniqueBy(telling, (each) => `${place(each)} ${each.owner?.start} ${each.branch}`);
  return kept.sort(inOrder).slice(0, MAX_WAYS_OUT);
}

/** The calls of its function, if that always ends there. */
function callersOf(
  { snippet, statement, owner, branch, exitCode, only }: WayOut,
  snippets: Snippet[],
): WayOut[] | undefined {
  if (!owner || branch !== undefined || owner.name === 'main') return undefined;
  const before = snippet.text.slice(owner.start, statement);
  if (LEAVES.test(before.replace(/"""[\s\S]*?"""|(#|\/\/).*/g, ''))) return undefined;
  const calls = snippets
    .filter(({ language }) => language === snippet.language)
    .flatMap((each) => finderFor(each).callsOf(owner.name, each));
  return calls.length > 0 ? calls.map((call) => ({ ...call, exitCode, only })) : undefined;
}

/** A library may hold functions that are for other hooks. */
function isUsed({ owner }: WayOut, snippets: Snippet[]): boolean {
  const uses = snippets.flatMap(({ text }) => {
    const code = text.replace(/^(module\.exports =|export) \{[^}]*\}/gm, '');
    return code.split(/[^\w:-]+|:(?=\s)/).filter((word) => word === owner?.name);
  });
  return !owner || uses.length !== 1;
}

/** Exit 2 and a decision block, whatever they are for. Another code means to only with a message that objects. */
function isMeant({ snippet: { text }, start, exitCode, branch, isOnError }: WayOut): boolean {
  if (exitCode === undefined || exitCode === 2) return true;
  const above = text
    .slice(Math.min(branch ?? 0, lineStart(text, start)), start)
    .split('\n')
    .slice(-MESSAGE_LINES);
  const message = above.join('\n') + text.slice(start).split('\n', 1)[0];
  return !isOnError && HAS_MESSAGE.test(message) && !ABOUT_SET_UP.test(message);
}
