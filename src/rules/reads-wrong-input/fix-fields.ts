// Reads a field where it really is: in jq, in Python and in JavaScript.

import type { Splice } from '../../core/text/edit.ts';
import { replacements } from '../../core/text/splices.ts';
import { keyOf } from '../../diagnose/unsent-names.ts';
import { skeletonOf } from '../../hook-source/edit/skeleton.ts';
import { type Snippet, snippetsOf } from '../../hook-source/edit/snippets.ts';
import { toolOf } from '../../verdict/results.ts';
import type { HookFix } from '../fix.ts';
import { payloadVariables } from './payload-variable.ts';

interface Change {
  key: string;
  /** The keys that take its place. */
  path: string[];
  /** Its parent, unless it is at the top level. */
  parent?: string;
  /** The path for code that takes the value for text. */
  textPath: string[];
}

/** Right for another tool, so a rename would only move the problem. */
const REAL_ELSEWHERE = 'tool_input.content';

export const readRealFields: HookFix = (context) => {
  const { unsent, ordinary } = context;
  const fields =
    unsent?.names.flatMap(({ kind, name, actual }) =>
      kind === 'field' && actual && name !== REAL_ELSEWHERE ? { name, actual } : [],
    ) ?? [];
  const isBashOnly = fields.length > 0 && ordinary.every((result) => toolOf(result) === 'Bash');
  const changes = fields.map(({ name, actual }): Change => {
    const parent = name.includes('.') ? name.split('.')[0] : undefined;
    const path = actual.split('.').slice(parent ? 1 : 0);
    return {
      key: keyOf(name),
      path,
      parent,
      textPath: isBashOnly && actual === 'tool_response' ? [...path, 'stdout'] : path,
    };
  });
  const edits = snippetsOf(context).flatMap((snippet) =>
    snippet.edit(changes.flatMap((change) => REWRITES[snippet.language]?.(snippet, change) ?? [])),
  );
  return [{ summary: `Read ${fields.map(({ actual }) => `\`${actual}\``).join(' and ')}`, edits }];
};

const REWRITES: Partial<Record<Snippet['language'], (snippet: Snippet, change: Change) => Splice[]>> = {
  shell: inJq,
  python: inPython,
  javascript: inJavaScript,
};

function inJq({ text }: Snippet, { key, path, parent, textPath }: Change): Splice[] {
  const start = parent ? String.raw`(?<=\.${parent}\??)` : String.raw`(?<=[\s'"(\[,|/])`;
  const filters = [...text.matchAll(/\bjq(?: +-[\w-]+)* +('[^']*'|"(?:[^"\\]|\\.)*"|\.[\w.]+)/g)];
  const isInFilter = (at: number): boolean =>
    filters.some(({ index, 0: call }) => index < at && at < index + call.length);
  return replacements(
    text,
    new RegExp(String.raw`${start}\.${key}\b(?=(\??[.[]|\s*\|\s*\.)?)`, 'g'),
    ({ index, 1: deeper }) => (isInFilter(index) ? `.${(deeper ? path : textPath).join('.')}` : undefined),
  );
}

/** A plain word such as `path` or `result` is also the name of other things. */
function isOnPayload(snippet: Snippet, receiver: string, { key, parent }: Change): boolean {
  if (/[_A-Z]/.test(key) && !parent && !/input|params|args/i.test(receiver)) return true;
  if (!parent)
    return payloadVariables(snippet).includes(receiver) || /(stdin(\.\w+(\(\))?)*|['"]utf-?8['"]\))\)$/.test(receiver);
  const holds = new RegExp(String.raw`\b${/\w*$/.exec(receiver)?.[0] || '(?!)'}\s*=.*\b${parent}\b`);
  return receiver.includes(parent) || holds.test(snippet.text);
}

function receiverBefore(text: string, at: number): string {
  return (
    /(?:[\w.?$]|\([^()]*(?:\([^()]*\))?[^()]*\)|\[[^\]]*\])*$/
      .exec(text.slice(Math.max(0, at - 120), at))?.[0]
      .replace(/^.*\((?![^(]*\))|\?$/, '') ?? ''
  );
}

function inPython(snippet: Snippet, change: Change): Splice[] {
  const { text } = snippet;
  const read = new RegExp(String.raw`(\.get\(|\[)(["'])${change.key}\2(?=(, *(?:""|''))?)(?!\]\s*=(?!=))`, 'g');
  const reads = replacements(text, read, ({ index, 1: opening, 2: quote, 3: emptyText }) => {
    if (!isOnPayload(snippet, receiverBefore(text, index), change)) return undefined;
    const keys = (emptyText ? change.textPath : change.path).map((key) => `${opening}${quote}${key}${quote}`);
    return keys.join(opening === '[' ? ']' : ', {})');
  });
  const [only, ...deeper] = change.path;
  const tests =
    deeper.length === 0
      ? replacements(text, new RegExp(`(?<=["'])${change.key}(?=["'] (not )?in )`, 'g'), only ?? '')
      : [];
  return [...reads, ...tests];
}

function inJavaScript(snippet: Snippet, change: Change): Splice[] {
  const { text } = snippet;
  const { key, path, parent, textPath } = change;
  const skeleton = skeletonOf(snippet);
  const read = new RegExp(String.raw`(?<=\.)${key}\b(?!\(|\s*=(?!=))(?=(\s*(?:\|\||\?\?)\s*(?:''|""))?)`, 'g');
  const reads = replacements(text, read, ({ index, 1: emptyText }) => {
    const isCode = skeleton[index] === text[index] || /\$\{[^}]*$/.test(text.slice(Math.max(0, index - 80), index));
    return isCode && isOnPayload(snippet, receiverBefore(text, index - 1), change)
      ? (emptyText ? textPath : path).join('?.')
      : undefined;
  });
  const unpacking = new RegExp(
    String.raw`(?<=\{[^{}]{0,200})(?<![\w:] ?)${key}\b(?=(:)?(?:[^{}]|\{\}){0,200}\}\s*=(?![=>]))`,
    'g',
  );
  const unpacked =
    parent || path.length > 1
      ? []
      : replacements(skeleton, unpacking, ({ 1: renames }) => (renames ? `${path[0]}` : `${path[0]}: ${key}`));
  return [...reads, ...unpacked];
}
