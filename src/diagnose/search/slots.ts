// The texts of an input that the search may change.
import { fillIn } from '../../agents/claude/calls.ts';
import { freeFieldsOf } from '../../agents/claude/hooks/free-fields.ts';
import { sampleCall } from '../../agents/claude/hooks/payloads.ts';
import type { Call } from '../../core/call.ts';
import type { Given } from '../../core/given.ts';
import type { Hook } from '../../core/hook.ts';
import { isRecord } from '../../core/json.ts';
import type { Paths } from '../../core/paths.ts';
import { FEATURE_BRANCH } from '../../io/sandbox/types.ts';
import { givenOf } from '../../verdict/results.ts';
import type { HookInput } from '../../verdict/types.ts';

export type SlotKind = 'command' | 'path' | 'content' | 'text' | 'branch' | 'output' | 'tool';

export interface Slot {
  kind: SlotKind;
  /** As the hook sees it. A path is absolute. */
  value: string;
  /** A comparison whose subject is not known is taken to be about this slot. */
  isMain?: boolean;
  with(value: string): HookInput;
}

const KINDS: Record<string, SlotKind> = {
  command: 'command',
  file_path: 'path',
  notebook_path: 'path',
  path: 'path',
  content: 'content',
  new_string: 'content',
  new_source: 'content',
  stdout: 'output',
  prints: 'output',
};
const FILE_GROUPS = ['files', 'staged', 'committed'] as const;

export function slotsOf(input: HookInput, hook: Hook, paths: Paths): Slot[] {
  const { call } = input;
  const given = givenOf(input) ?? {};
  const free = { ...freeFieldsOf(hook.event, call), ...input.fields };
  const withFields = (fields: Record<string, unknown>, key: string): HookInput => {
    return { ...input, fields: { ...input.fields, [key]: fields[key] } };
  };
  const slots: Slot[] = [
    ...(call ? callSlots(call, (changed) => ({ ...input, call: changed })) : []),
    ...Object.keys(free).flatMap((key) => textsIn({ [key]: free[key] }, (fields) => withFields(fields, key), !call)),
    { kind: 'branch', value: given.branch ?? FEATURE_BRANCH, with: (branch) => withGiven(input, { branch }) },
    ...FILE_GROUPS.flatMap((group) => fileSlots(given[group] ?? {}, (files) => withGiven(input, { [group]: files }))),
    ...textsIn(given.commands, (commands) => withGiven(input, { commands }), true),
    ...textsIn(given.env, (env) => withGiven(input, { env }), false),
    ...textsIn(given.transcript, (transcript) => withGiven(input, { transcript }), true),
  ];
  const portable = (text: string): string =>
    text.replaceAll(paths.project, '{{project}}').replaceAll(`${paths.home}/`, '{{home}}/');
  return slots.map((slot) => ({
    ...slot,
    value: fillIn(slot.value, paths),
    with: (text) => slot.with(portable(text)),
  }));
}

export function withGiven(input: HookInput, change: Given): HookInput {
  const given = { ...givenOf(input), ...change };
  return input.call ? { ...input, call: { ...input.call, given } } : { ...input, given };
}

/** A path as `Given` names it. */
function givenPath(path: string): string {
  return path.replace('{{project}}/', '').replace('{{home}}/', '~/');
}

/** A hook that cannot parse a file seldom gets further, and Node does not even start beside a broken package.json. */
export function fitting<Content>(path: string, content: Content): Content | string {
  return path.endsWith('.json') && typeof content === 'string' && !/^\s*[[{]/.test(content) ? '{}\n' : content;
}

function withFittingContent(input: Call['input']): Call['input'] {
  const field = ['content', 'new_string'].find((name) => name in input);
  return field ? { ...input, [field]: fitting(String(input.file_path), input[field]) } : input;
}

function callSlots(call: Call, rebuild: (call: Call) => HookInput): Slot[] {
  const isMoved = (input: Call['input']): boolean => input.file_path !== call.input.file_path;
  return [
    ...textsIn(
      call.input,
      (input) => rebuild({ ...call, input: isMoved(input) ? withFittingContent(input) : input }),
      true,
    ),
    { kind: 'tool', value: call.tool, with: (tool) => rebuild({ ...sampleCall(tool), tool }) },
  ];
}

type Texts = NonNullable<Given['files']>;

function fileSlots(files: Texts, rebuild: (files: Texts) => HookInput): Slot[] {
  const paths = Object.entries(files).flatMap(([file, content]): Slot[] => {
    const others = Object.fromEntries(Object.entries(files).filter(([other]) => other !== file));
    const value = /^[/~]/.test(file) ? file.replace(/^~/, '{{home}}') : `{{project}}/${file}`;
    // Another file takes its place, or joins it.
    return [others, files].map((kept) => {
      return { kind: 'path', value, with: (path) => rebuild({ ...kept, [givenPath(path)]: fitting(path, content) }) };
    });
  });
  return [...paths, ...textsIn(files, rebuild, true).map((slot): Slot => ({ ...slot, kind: 'content' }))];
}

/** A slot for each string in a JSON value. */
function textsIn<Value>(value: Value, rebuild: (value: Value) => HookInput, isMain: boolean, key = ''): Slot[] {
  if (typeof value === 'string') {
    const kind = KINDS[key] ?? 'text';
    return key === 'tool' ? [] : [{ kind, value, isMain, with: (text) => rebuild(text as Value) }];
  }
  if (!isRecord(value) && !Array.isArray(value)) return [];
  return Object.entries(value).flatMap(([name, part]) => {
    const replaced = (changed: unknown): Value =>
      (Array.isArray(value) ? value.with(Number(name), changed) : { ...value, [name]: changed }) as Value;
    return textsIn(part, (changed) => rebuild(replaced(changed)), isMain, name);
  });
}
