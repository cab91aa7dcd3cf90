// A JSON answer that Claude Code throws away or overlooks. Objects look much alike in every language, and in jq.

import { parseObject } from '../../agents/claude/hooks/output.ts';
import { isRecord } from '../../core/json.ts';
import type { Splice } from '../../core/text/edit.ts';
import { indentAt, insertion, lineStart, newlineOf, replacements } from '../../core/text/splices.ts';
import { BLOCK } from '../../diagnose/wording.ts';
import { endOfGroup } from '../../hook-source/edit/skeleton.ts';
import { snippetsOf } from '../../hook-source/edit/snippets.ts';
import type { HookFix } from '../fix.ts';

type Output = Record<string, unknown>;

interface Rewrite {
  summary: string;
  change(text: string): Splice[];
}

const QUOTE = String.raw`\\*["']`;
const FIELDS = ['hookSpecificOutput', 'hookEventName', 'permissionDecision', 'permissionDecisionReason'];

/** A key as it is written, with what separates it from its value. JavaScript may leave both out. */
const key = (name: string): RegExp =>
  new RegExp(
    String.raw`(?<=[{(,]\s{0,80}|^[ \t]{0,80})(?<open>${QUOTE}|:|)${name}(?<close>${QUOTE}|)(?:(?<link> *(?::|=>|=(?!=)) *)(?<quote>${QUOTE})?|(?=\s*[,}]))`,
    'gm',
  );

export const correctAnswer: HookFix = (context) => {
  const { event } = context.hook;
  const output = parseObject(context.run?.stdout.trim() ?? '');
  if (!output) return [];
  const snippets = snippetsOf(context);
  return (
    [misspeltFields(output), wrongValues(output, event), wrongShape(output, event)]
      .find((rewrites) => rewrites.length > 0)
      ?.map(({ summary, change }) => ({
        summary,
        // Code inside a shell script is a snippet of its own, and must not be changed twice.
        edits: snippets.map(({ text, edit }) => edit(change(text))).findLast(({ length }) => length > 0) ?? [],
      })) ?? []
  );
};

function misspeltFields(output: Output): Rewrite[] {
  const inner = Object.values(output).find(isRecord) ?? {};
  return [...Object.keys(output), ...Object.keys(inner)].flatMap((written) => {
    const field = FIELDS.find(
      (each) => each !== written && each.toLowerCase() === written.replaceAll('_', '').toLowerCase(),
    );
    return field ? { summary: `Write \`${field}\``, change: (text) => renamed(text, written, field) } : [];
  });
}

function wrongValues({ decision, hookSpecificOutput }: Output, event: string): Rewrite[] {
  const meansBlock = (value: unknown, right: string): boolean =>
    value !== right && /^\w+$/.test(String(value)) && BLOCK.test(String(value));
  if (meansBlock(decision, 'block')) return respelt('decision', String(decision), 'block');
  if (!isRecord(hookSpecificOutput)) return [];
  const { hookEventName: named, permissionDecision } = hookSpecificOutput;
  if (named === undefined) return [{ summary: 'Add `hookEventName`', change: (text) => withEventName(text, event) }];
  if (named !== event) return /^\w+$/.test(String(named)) ? respelt('hookEventName', String(named), event) : [];
  return meansBlock(permissionDecision, 'deny')
    ? respelt('permissionDecision', String(permissionDecision), 'deny')
    : [];
}

function wrongShape(output: Output, event: string): Rewrite[] {
  if (event !== 'PreToolUse' || isRecord(output.hookSpecificOutput)) return [];
  if ('permissionDecision' in output) {
    return [{ summary: 'Put the decision inside `hookSpecificOutput`', change: (text) => nested(text, event) }];
  }
  return output.continue === false ? [{ summary: 'Add `"decision": "block"`', change: withBlock }] : [];
}

/** First where the value stands beside its field, then wherever it is quoted. */
function respelt(field: string, wrong: string, right: string): Rewrite[] {
  return [String.raw`\b${field}(?:${QUOTE})?\]? *(?::|=>?) *`, ''].map((before) => ({
    summary: `Write \`${right}\``,
    change: (text) => replacements(text, new RegExp(`(?<=${before}${QUOTE})(?:${wrong})(?=${QUOTE})`, 'gi'), right),
  }));
}

function renamed(text: string, from: string, to: string): Splice[] {
  return replacements(text, key(from), ({ 0: written, groups }) =>
    groups?.link ? written.replace(from, to) : undefined,
  );
}

/** Writes entries in the style of the one that `model` found. */
function styleOf(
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
function objectAround(text: string, at: number): [open: number, close: number] {
  const brackets = [...text.slice(0, at).matchAll(/\{|\bdict\(/g)].map(({ index, 0: found }) => index + found.length);
  const inside = brackets.findLast((start) => endOfGroup(text, start) > at) ?? 0;
  return [inside - 1, endOfGroup(text, inside)];
}

/** Where a name is the key of an object in the code, and not a parameter, a variable or part of a comment. */
function keysIn(text: string, name: string): RegExpExecArray[] {
  return [...text.matchAll(key(name))].filter(({ index, groups }) => {
    const [open, close] = objectAround(text, index);
    const isAssignment = groups?.link?.trim() === '=' && text[open] === '{';
    const isComment = /^\s*(#|\/\/|\*)/.test(text.slice(lineStart(text, index), index));
    return open >= 0 && endOfGroup(text, index) === close && !isAssignment && !isComment;
  });
}

function withEventName(text: string, event: string): Splice[] {
  return keysIn(text, event === 'PreToolUse' ? 'permissionDecision' : 'decision').flatMap((found) => {
    const isNamed = text.slice(...objectAround(text, found.index)).includes('hookEventName');
    // An approval that starts to count would loosen the guard.
    const approves = /^allow\b/.test(text.slice(found.index + found[0].length));
    return isNamed || approves ? [] : insertion(found.index, styleOf(text, found).entry('hookEventName', event));
  });
}

function nested(text: string, event: string): Splice[] {
  return keysIn(text, 'permissionDecision').flatMap((found) => {
    const [open, close] = objectAround(text, found.index);
    const body = text.slice(open, close);
    const isInside = /hookSpecificOutput\W*$/.test(text.slice(0, open));
    if (text[open] !== '{' || isInside || /["']allow\\*["']|systemMessage|\bcontinue\b/.test(body)) return [];
    const { field, entry } = styleOf(text, found);
    const reason = renamed(text, 'reason', 'permissionDecisionReason').filter(
      ({ start }) => start > open && start < close,
    );
    return [
      insertion(open, `{${field('hookSpecificOutput')}`),
      ...(body.includes('hookEventName') ? [] : [insertion(found.index, entry('hookEventName', event))]),
      ...(body.includes('permissionDecisionReason') ? [] : reason),
      insertion(close, '}'),
    ];
  });
}

function withBlock(text: string): Splice[] {
  return keysIn(text, 'continue')
    .filter((found) => /^false\b/i.test(text.slice(found.index + found[0].length)))
    .map((found) => insertion(found.index, styleOf(text, found).entry('decision', 'block')));
}
