// A JSON answer that Claude Code throws away or overlooks.

import { parseObject } from '../../agents/claude/hooks/output.ts';
import { isRecord } from '../../core/json.ts';
import type { Splice } from '../../core/text/edit.ts';
import { insertion } from '../../core/text/splices.ts';
import { BLOCK } from '../../diagnose/wording.ts';
import type { HookFix } from '../fix.ts';
import {
  candidatesOf,
  keysIn,
  objectAround,
  type Rewrite,
  renamed,
  respelt,
  styleOf,
} from '../shared/fixes/objects.ts';

type Output = Record<string, unknown>;

const FIELDS = ['hookSpecificOutput', 'hookEventName', 'permissionDecision', 'permissionDecisionReason'];

export const correctAnswer: HookFix = (context) => {
  const { event } = context.hook;
  const output = parseObject(context.run?.stdout.trim() ?? '');
  if (!output) return [];
  const groups = [misspeltFields(output), wrongValues(output, event), wrongShape(output, event)];
  return candidatesOf(context, groups.find((rewrites) => rewrites.length > 0) ?? []);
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
