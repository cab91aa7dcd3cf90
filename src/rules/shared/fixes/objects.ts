// Finds and changes the objects that a hook prints. They look much alike in every language, and in jq.

import type { Splice } from '../../../core/text/edit.ts';
import { indentAt, lineStart, newlineOf, replacements } from '../../../core/text/splices.ts';
import { endOfGroup } from '../../../hook-source/edit/skeleton.ts';
import { type HookCode, snippetsOf } from '../../../hook-source/edit/snippets.ts';
import type { Candidate } from '../../fix.ts';

export interface Rewrite {
  summary: string;
  change(text: string): Splice[];
}

const QUOTE = String.raw`\\*["']`;

/** A key as it is written, with what separates it from its value. JavaScript may leave both out. */
const key = (name: string): RegExp =>
  new RegExp(
    String.raw`(?<=[{(,]\s{0,80}|^[ \t]{0,80})(?<open>${QUOTE}|:|)${name}(?<close>${QUOTE}|)(?:(?<link> *(?::|=>|=(?!=)) *)(?<quote>${QUOTE})?|(?=\s*[,}]))`,
    'gm',
  );

export function candidatesOf(code: HookCode, rewrites: Rewrite[]): Candidate[] {
  const snippets = snippetsOf(code);
  return rewrites.map(({ summary, change }) => ({
    summary,
    // Code inside a shell script is a snippet of its own, and must not be changed twice.
    edits: snippets.map(({ text, edit }) => edit(change(text))).findLast(({ length }) => length > 0) ?? [],
  }));
}

/** First where the value stands beside its field, then wherever it is quoted. */
export function respelt(field: string, wrong: string, right: string): Rewrite[] {
  return [String.raw`\b${field}(?:${QUOTE})?\]? *(?::|=>?) *`, ''].map((before) => ({
    summary: `Write \`${right}\``,
    change: (text) => replacements(text, new RegExp(`(?<=${before}${QUOTE})(?:${wrong})(?=${QUOTE})`, 'gi'), right),
  }));
}

export function renamed(text: string, from: string, to: string): Splice[] {
  return replacements(text, key(from), ({ 0: written, groups }) =>
    groups?.link ? written.replace(from, to) : undefined,
  );
}

/** Writes entries in the style of the one that `model` found. */
export function styleOf(
  text: string,
  model: RegExpExecArray,
): { field(name: string): string; entry(name: string, value: string): string } {
  const { open = '', close = '', link = ': ', quote } = model.groups ?? {};
  const mark = close || quote || (/\bjq\b/.test(text) || !text.includes("'") ? '"' : "'");
  const startsLine = text.slice(lineStart(text, model.index), model.index).trim() === '';
  const space = link.endsWith(' ') ? ' ' : '';
  const gap = startsLine ? newlineOf(text) + indentAt(text, model.index) : space;
  const field = (name: string): string => `${open}${name}${close}${link}`;
  return { field, entry: (name, value) => `${field(name)}${mark}${value}${mark},${gap}` };
}

/** The offsets of the brackets around a key. */
export function objectAround(text: string, at: number): [open: number, close: number] {
  const brackets = [...text.slice(0, at).matchAll(/\{|\bdict\(/g)].map(({ index, 0: found }) => index + found.length);
  const inside = brackets.findLast((start) => endOfGroup(text, start) > at) ?? 0;
  return [inside - 1, endOfGroup(text, inside)];
}

/** Where a name is the key of an object in the code, and not a parameter, a variable or part of a comment. */
export function keysIn(text: string, name: string): RegExpExecArray[] {
  return [...text.matchAll(key(name))].filter(({ index, groups }) => {
    const [open, close] = objectAround(text, index);
    const isAssignment = groups?.link?.trim() === '=' && text[open] === '{';
    const isComment = /^\s*(#|\/\/|\*)/.test(text.slice(lineStart(text, index), index));
    return open >= 0 && endOfGroup(text, index) === close && !isAssignment && !isComment;
  });
}
