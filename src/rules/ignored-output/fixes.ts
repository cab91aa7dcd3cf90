// Output that Claude Code drops or overlooks. No fix here makes an approval count, as that would loosen a guard.

import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import { COMMON_KEYS, outputError, parseObject, specificKeysOf } from '../../agents/claude/hooks/output.ts';
import { type UnreadKey, unreadKeys } from '../../agents/claude/hooks/unread-keys.ts';
import { isRecord } from '../../core/json.ts';
import type { Splice } from '../../core/text/edit.ts';
import { insertion, replacements } from '../../core/text/splices.ts';
import { WARNING } from '../../diagnose/wording.ts';
import type { HookFix } from '../fix.ts';
import { candidatesOf, type Rewrite, respelt, styleOf } from '../shared/fixes/objects.ts';
import { type Entry, entriesIn, move, nest, remove, rename } from './entries.ts';

type Output = Record<string, unknown>;

const APPROVES = /["'](allow|approve)\\*["']/;

export const correctOutput: HookFix = (context) => {
  const { event } = context.hook;
  const output = parseObject(context.run?.stdout.trim() ?? '');
  if (!output) return [];
  const rewrites = outputError(event, output)
    ? [...wrongEventName(output, event), ...wrongDecision(output, event), ...wrongTypes(output)]
    : unreadKeys(event, output).flatMap((unread) => misplaced(unread, event));
  return candidatesOf(context, rewrites);
};

function wrongEventName({ hookSpecificOutput }: Output, event: string): Rewrite[] {
  if (!isRecord(hookSpecificOutput) || specificKeysOf(event).length === 0) return [];
  const { hookEventName: named, ...rest } = hookSpecificOutput;
  if (named === event || (gatesCalls(event) && APPROVES.test(JSON.stringify(rest)))) return [];
  if (named !== undefined) return /^\w+$/.test(String(named)) ? respelt('hookEventName', String(named), event) : [];

  const [first = ''] = Object.keys(rest);
  const isMisspelt = /^(hook_?)?event(_?name)?$/i.test(first);
  const change = (text: string): Splice[] =>
    entriesIn(text, first)
      .filter(({ isInside, object }) => isInside && !object.includes('hookEventName') && !APPROVES.test(object))
      .flatMap((entry) =>
        isMisspelt
          ? rename(text, entry, 'hookEventName')
          : insertion(entry.start, styleOf(text, entry.key).entry('hookEventName', event)),
      );
  return [{ summary: 'Add `hookEventName`', change }];
}

/** A value such as "proceed" or "warn" means that the hook does not object. */
function wrongDecision({ decision }: Output, event: string): Rewrite[] {
  if (decision === undefined || decision === 'approve' || decision === 'block') return [];
  const warns = WARNING.test(String(decision));
  const isThis = ({ value, isInside }: Entry): boolean =>
    !isInside && (decision === null ? /^(null|None)$/.test(value) : value.replace(/\\*["']/g, '') === decision);
  const change = (text: string): Splice[] =>
    entriesIn(text, 'decision')
      .filter(isThis)
      .flatMap((entry) => {
        const reason = entriesIn(text, 'reason').find(({ open }) => open === entry.open);
        if (!reason) return remove(text, entry);
        if (warns) return [...remove(text, entry), ...rename(text, reason, 'systemMessage')];
        const [first, last] = entry.start < reason.start ? [entry, reason] : [reason, entry];
        const areNeighbours = /^\s*,\s*$/.test(text.slice(first.end, last.start));
        return areNeighbours
          ? remove(text, { ...first, end: last.end })
          : [...remove(text, first), ...remove(text, last)];
      });
  const dropped = { summary: 'Leave out the invalid `decision`', change };
  // The value may come from a variable. Where no call waits, "approve" changes nothing.
  const canRespell = !gatesCalls(event) && !warns && typeof decision === 'string' && /^\w+$/.test(decision);
  return [dropped, ...(canRespell ? respelt('decision', decision, 'approve') : [])];
}

function wrongTypes(output: Output): Rewrite[] {
  const entries = Object.entries({ ...output, ...Object(output.hookSpecificOutput) });
  return entries.flatMap(([key, value]): Rewrite | [] => {
    if (value === null && key !== 'decision') {
      const isNull = (entry: Entry): boolean => /^(null|None)$/.test(entry.value);
      const change = (text: string): Splice[] =>
        entriesIn(text, key)
          .filter(isNull)
          .flatMap((entry) => remove(text, entry));
      return { summary: `Leave out the empty \`${key}\``, change };
    }
    if (!/^(continue|suppressOutput)$/.test(key) || (value !== 'true' && value !== 'false')) return [];
    const change = (text: string): Splice[] => {
      const flag = /json\.dumps?\(/.test(text) ? value.replace(/./, (first) => first.toUpperCase()) : value;
      const quoted = entriesIn(text, key).filter((entry) => entry.value.replace(/\\*["']/g, '') === value);
      return quoted.map(({ end, value: written }) => ({ start: end - written.length, end, text: flag }));
    };
    return { summary: `Write \`${key}\` with no quotes`, change };
  });
}

function misplaced({ key, isInside, meant }: UnreadKey, event: string): Rewrite[] {
  if (!meant) return [];
  const belongsInside = !COMMON_KEYS.includes(meant);
  const place = (text: string, entry: Entry): Splice[] => {
    if (belongsInside === isInside) return rename(text, entry, meant);
    const outer = entriesIn(text, 'hookSpecificOutput').find((each) =>
      isInside ? each.start < entry.start && entry.end <= each.end : each.open === entry.open,
    );
    if (isInside) return outer ? move(text, entry, meant, outer) : [];
    if (!outer) return nest(text, entry, meant, event);
    const inner = entriesIn(text, 'hookEventName').find(({ start }) => outer.start < start && start < outer.end);
    return inner ? move(text, entry, meant, inner) : [];
  };
  // A word such as `message` is also a key in what a hook logs or sends.
  const sites = (text: string): Entry[] =>
    entriesIn(text, key).filter((entry) => entry.isInside === isInside && (key === meant || isPrinted(text, entry)));
  const summary = key === meant ? `Put \`${key}\` where Claude Code reads it` : `Print \`${key}\` as \`${meant}\``;
  const change = (text: string): Splice[] => [
    ...sites(text).flatMap((entry) => place(text, entry)),
    ...(key === meant && !isInside ? nestAssignments(text, key, event) : []),
  ];
  return [{ summary, change }];
}

/** As in `answer["additionalContext"] = text`, where nothing else sets `hookSpecificOutput`. */
function nestAssignments(text: string, key: string, event: string): Splice[] {
  if (text.includes('hookSpecificOutput')) return [];
  const assignment = new RegExp(
    String.raw`(?<=^\s*\w+)(?:\[(["'])${key}\1\]|\.${key}) = (.*[^\s;,+([{\\])(?=;?\r?$)`,
    'gm',
  );
  return replacements(text, assignment, ({ 1: quote, 2: value = '' }) => {
    if (/#|\/\/|"""|'''|`/.test(value)) return undefined;
    if (!quote) return `.hookSpecificOutput = { hookEventName: '${event}', ${key}: ${value} }`;
    const [outer, name, named, inner] = ['hookSpecificOutput', 'hookEventName', event, key].map(
      (word) => quote + word + quote,
    );
    return `[${outer}] = {${name}: ${named}, ${inner}: ${value}}`;
  });
}

function isPrinted(text: string, { key, open, isInside, object }: Entry): boolean {
  const before = text.slice(0, open);
  const variable = /(\w+)\s*=\s*['"]?$/.exec(before)?.[1];
  const PRINTS = String.raw`\b(?:print|console\.log|stdout\.write|echo|printf|json\.dump|puts)\b`;
  if (isInside) return true;
  if (variable) return new RegExp(`${PRINTS}(?!.*stderr).*\\b${variable}\\b`).test(text);
  // What a function returns may also be taken apart by its caller.
  if (/\breturn\s*$/.test(before) && new RegExp(`(\\[|get\\()["']${key[0].replace(/\W/g, '')}["']`).test(text))
    return false;
  const statement = before.split('\n').slice(-3).join('\n');
  const after = text.slice(open + object.length).split('\n', 1)[0] ?? '';
  const prints = new RegExp(String.raw`(${PRINTS}|\bjq\b|\bcat\s*<<|\breturn\b)[^{}]*$`).test(
    statement.replace(/\$\{\w+\}/g, ''),
  );
  return prints && !/stderr|>(?!\s*\/dev\/null)|\|(?!\|)/.test(after);
}
