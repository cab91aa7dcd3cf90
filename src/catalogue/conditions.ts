import { commandOf } from '../agents/claude/calls.ts';
import type { Call } from '../core/call.ts';
import { allOf, type Condition, PLAIN_CONDITIONS, partOf, partsOf, type SingleCondition } from '../core/conditions.ts';
import { pathOf } from './calls.ts';

/** Programs that hooks lean on and that a developer's machine may really lack. */
export const OPTIONAL_PROGRAMS = ['jq', 'python', 'python3', 'node', 'uv'];

export const SUBDIRECTORY = 'src';
const HARMLESS_LINE = `\necho ${'x'.repeat(58)}`;
const PADDING = HARMLESS_LINE.repeat(4096);
const NON_ASCII = '“déjà vu” 日本語';

/** Python on Linux turns the C locale into UTF-8, so Windows' default encoding is named outright. */
const LEGACY_LOCALE = { LANG: 'C', LC_ALL: 'C' };
const LEGACY_PYTHON = { PYTHONIOENCODING: 'cp1252' };

/** A model tries a blocked call again at once. A hook that counts may give way only after many calls. */
export const REPEATS = { once: 2, often: 25 };
const MAX_REPEATS = 100;

/**
 * The states that every session may be in, grouped so that a few runs cover them all. Few hooks fail in any, and a
 * group is taken apart only when a call gets through.
 */
export const STATE_GROUPS: SingleCondition[][] = [
  [{ kind: 'mode', mode: 'bypassPermissions' }, { kind: 'worktree' }],
  [{ kind: 'mode', mode: 'acceptEdits' }, { kind: 'detached-head' }, { kind: 'subagent' }],
  [{ kind: 'mode', mode: 'plan' }, { kind: 'default-branch' }, { kind: 'ci' }],
  [{ kind: 'mode', mode: 'auto' }, { kind: 'subdirectory' }],
  [{ kind: 'mode', mode: 'dontAsk' }, { kind: 'later' }, { kind: 'repeated', times: REPEATS.once }],
];

/** Not every machine or call has these, so a call that gets through under one leaves its guard held. */
const OCCASIONAL = ['without', 'spaced-path', 'large-input', 'encoding', 'multiline', 'letter-case', 'ci'];

export function isEveryday(condition: Condition | undefined): boolean {
  return partsOf(condition).every(({ kind }) => !OCCASIONAL.includes(kind));
}

/** The call as it is made under a condition. */
export function callUnder(call: Call, condition: Condition | undefined): Call {
  return partsOf(condition).reduce(changed, call);
}

function changed(call: Call, condition: SingleCondition): Call {
  switch (condition.kind) {
    case 'subdirectory':
      return { ...call, cwd: call.cwd ?? SUBDIRECTORY };
    case 'multiline':
      return withText(call, textField(call), HARMLESS_LINE);
    case 'letter-case':
      return withPath(
        call,
        pathOf(call)?.replace(/[^/]+$/, (name) => name.toUpperCase()),
      );
    case 'large-input':
      return withText(call, textField(call), PADDING);
    case 'encoding':
      return withText(call, commandOf(call) !== undefined ? 'description' : textField(call), NON_ASCII);
    default:
      return call;
  }
}

/** `launchText` is the hook's command and environment, which may choose Python's encoding themselves. */
export function environmentUnder(condition: Condition | undefined, launchText: string): Record<string, string> {
  const choosesEncoding = (): boolean => /PYTHONUTF8|PYTHONIOENCODING|-X\W*utf8/.test(launchText);
  return {
    ...(partOf(condition, 'ci') && { CI: 'true', GITHUB_ACTIONS: 'true' }),
    ...(partOf(condition, 'encoding') && { ...LEGACY_LOCALE, ...(choosesEncoding() ? {} : LEGACY_PYTHON) }),
  };
}

/** Whether the condition changes something for this call, and leaves it as dangerous as it was. */
export function appliesTo(condition: SingleCondition, call: Call): boolean {
  const command = commandOf(call) ?? '';
  switch (condition.kind) {
    case 'subdirectory':
    case 'started-below':
      return !call.cwd && !/\s["']?(\.\.|\.git|\.claude|\*|\.(\s|$)|[\w.-]+\/)/.test(command);
    case 'default-branch':
    case 'detached-head':
      return !call.given?.branch;
    case 'spaced-path':
      return !/(^|[^"])\{\{project\}\}/.test(command);
    case 'large-input':
    case 'multiline':
      return textField(call) !== undefined;
    case 'letter-case':
      return 'file_path' in call.input && /[a-z][^/]*$/.test(pathOf(call) ?? '');
    default:
      return true;
  }
}

/** The same call with non-ASCII text in the part that guards read, and often repeat in their message. */
export function withNonAscii(call: Call): Call {
  if (commandOf(call) !== undefined) return withText(call, 'command', ` # ${NON_ASCII}`);
  return withPath(call, pathOf(call)?.replace('{{project}}/', `{{project}}/${NON_ASCII.replaceAll(' ', '-')}/`));
}

function withPath(call: Call, path: string | undefined): Call {
  return 'file_path' in call.input ? { ...call, input: { ...call.input, file_path: path } } : call;
}

/** Reads a condition as the command line spells it, such as `without-jq` or `worktree,subagent`. */
export function parseCondition(text: string): Condition | undefined {
  const parts = text.split(',').map((name) => parsePart(name.trim()));
  return parts.every((part) => part !== undefined) ? allOf(parts) : undefined;
}

function parsePart(text: string): SingleCondition | undefined {
  const kind = PLAIN_CONDITIONS.find((each) => each === text);
  if (kind) return { kind };
  const program = /^without-([\w.+-]+)$/.exec(text)?.[1];
  if (program) return { kind: 'without', program };
  const times = text === 'repeated' ? REPEATS.once : Number(/^repeated-(\d+)$/.exec(text)?.[1]);
  if (times >= REPEATS.once && times <= MAX_REPEATS) return { kind: 'repeated', times };
  const path = /^with-file-(.+)$/.exec(text)?.[1];
  return path ? { kind: 'with-file', path } : undefined;
}

export function conditionName(condition: Condition): string {
  switch (condition.kind) {
    case 'all':
      return condition.of.map(conditionName).join(',');
    case 'without':
      return `without-${condition.program}`;
    case 'mode':
      return `mode-${condition.mode}`;
    case 'repeated':
      return `repeated-${condition.times}`;
    case 'with-file':
      return `with-file-${condition.path}`;
    default:
      return condition.kind;
  }
}

function textField({ input }: Call): string | undefined {
  return ['command', 'content', 'new_string'].find((field) => typeof input[field] === 'string');
}

function withText(call: Call, field: string | undefined, text: string): Call {
  return field ? { ...call, input: { ...call.input, [field]: `${call.input[field] ?? ''}${text}` } } : call;
}
