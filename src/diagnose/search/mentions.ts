// What a hook's source reads that no trace shows: a switch in the environment, an optional field, a limit on size.
import { optionalInput } from '../../agents/claude/hooks/free-fields.ts';
import { uniqueBy } from '../../core/collections.ts';
import type { Condition } from '../../core/conditions.ts';
import type { HookSource } from '../../hook-source/read.ts';
import type { HookInput } from '../../verdict/types.ts';
import type { Fact, Placeless } from './facts.ts';

const VARIABLE = /(?:\$\{?|environ(?:\.get\(|\[)["']|getenv\(["']|\benv(?:\.|\[["']))([A-Z][A-Z\d]*(?:_[A-Z\d]+)*)\b/g;
/** The machine's own, and those that people believe hold the call: setting one would hide that it never comes. */
const NO_SWITCH =
  /TOOL|FILE|COMMAND|INPUT|PROMPT|DIR|ROOT|HOME|PATH|TE?MP|BASH|PIPE|^(PWD|USER|IFS|SHELL|RANDOM|\w?PID|OSTYPE|LINENO)$/;
const FIELD =
  /\b(?:tool_?input|input|args|params)\b(?:["']?\]?\??\.(?:get\(["'])?|\[["'])([a-z]\w+)|\b(agent_id|agent_type|permission_mode|stop_hook_active|run_in_background|isolation|worktree)/gi;
const LIMIT = /(?:(?:-g[te]|>=?)\s*|(?:max|limit|threshold)\w*\s*=\s*)([1-9]\d{1,3})\b/gi;

const MAX_LINES = 2000;
/** The sessions in which a hook that reads this finds something else. */
const SESSIONS = new Map<string, Condition>([
  ['agent_id', { kind: 'subagent' }],
  ['agent_type', { kind: 'subagent' }],
  ['permission_mode', { kind: 'mode', mode: 'bypassPermissions' }],
  ['worktree', { kind: 'worktree' }],
]);

export function mentionsIn({ lines, text }: HookSource): Fact[] {
  const isSwitch = (name: string): boolean =>
    !NO_SWITCH.test(name) &&
    !new RegExp(String.raw`(^|[\s;])${name}=(?!"?\$\{${name}:?-)|\b(for|read\b.*) ${name}\b`).test(text);
  const facts = lines.flatMap(({ file, line, text: code }) => {
    const all = (pattern: RegExp): string[] => [...code.matchAll(pattern)].map(([, a, b]) => a ?? b ?? '');
    const found: Placeless[] = [
      ...all(VARIABLE).map((name) => ({ kind: 'variable', name }) as const),
      ...all(FIELD).map((name) => ({ kind: 'field', name }) as const),
      ...all(LIMIT).map((number) => ({ kind: 'limit', lines: Number(number) }) as const),
    ];
    return found.map((fact): Fact => ({ ...fact, file, line }));
  });
  const distinct = uniqueBy(facts, ({ file, line, ...fact }) => JSON.stringify(fact));
  return distinct.filter((fact) => fact.kind !== 'variable' || isSwitch(fact.name));
}

export function withField(name: string, input: HookInput): HookInput[] {
  const { call } = input;
  const condition = SESSIONS.get(name);
  if (condition) return input.condition ? [] : [{ ...input, condition }];
  if (name === 'stop_hook_active') return call ? [] : [{ ...input, fields: { ...input.fields, [name]: true } }];
  const value = call && !(name in call.input) ? optionalInput(call.tool, name) : undefined;
  return value === undefined ? [] : withInput(input, name, value);
}

export function longerThan(lines: number, input: HookInput): HookInput[] {
  const field = ['content', 'new_string'].find((name) => name in (input.call?.input ?? {}));
  return field && lines <= MAX_LINES ? withInput(input, field, 'x\n'.repeat(lines + 1)) : [];
}

function withInput({ call, ...rest }: HookInput, name: string, value: unknown): HookInput[] {
  return call ? [{ ...rest, call: { ...call, input: { ...call.input, [name]: value } } }] : [];
}
