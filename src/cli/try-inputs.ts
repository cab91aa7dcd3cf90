// Reads what `try` is asked to try.
import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { TOOLS } from '../agents/claude/tools.ts';
import { bash, read, write } from '../catalogue/calls.ts';
import { parseCondition } from '../catalogue/conditions.ts';
import type { Call } from '../core/call.ts';
import {
  allOf,
  CONDITION_NAMES,
  type Condition,
  type PermissionMode,
  partsOf,
  type Scenario,
} from '../core/conditions.ts';
import { messageOf, UserError } from '../core/errors.ts';
import type { Given } from '../core/given.ts';
import { isRecord } from '../core/json.ts';
import type { HookInput } from '../verdict/types.ts';

const MAX_BYTES = 32 * 2 ** 20;
const MAX_CALLS = 10_000;

export type InputOptions = Partial<
  Record<
    'bash' | 'read' | 'write' | 'tool' | 'input' | 'calls' | 'cwd' | 'condition' | 'given' | 'fields' | 'hook',
    string
  >
> & { scenario?: Scenario; mode?: PermissionMode };

export async function inputsFrom(options: InputOptions, root: string): Promise<HookInput[]> {
  const { cwd, hook, scenario, tool } = options;
  const condition = conditionIn(options);
  if (scenario && !hook) throw new UserError('--scenario needs --hook.');
  const [input, fields, given] = (['input', 'fields', 'given'] as const).map((name) => objectIn(options, name));
  if (fields && !hook) throw new UserError('--fields needs --hook.');

  const calls = options.calls === undefined ? callsIn(options, input, root) : await readCalls(options.calls);
  if (input && tool === undefined && calls) throw new UserError('--input goes with --tool.');
  if (!calls && hook) return [{ scenario, fields: fields ?? input, condition, given: await readGiven(given) }];
  const prepare = async (call: Call): Promise<HookInput> => {
    const placed = inFolder(withKnownTool(call), call.cwd ?? cwd);
    const state = await readGiven(call.given ?? given);
    return { call: state ? { ...placed, given: state } : placed, condition, ...(fields && { fields }) };
  };
  if (calls) return Promise.all(calls.map(prepare));
  throw new UserError('Say what to try: --bash, --read, --write, --tool with --input, or --calls.');
}

function objectIn(options: InputOptions, name: 'input' | 'fields' | 'given'): Record<string, unknown> | undefined {
  const text = options[name];
  const value = text === undefined ? undefined : parseJson(text, `--${name}`);
  if (value !== undefined && !isRecord(value)) throw new UserError(`--${name} must be a JSON object.`);
  return value;
}

async function readGiven(written: unknown): Promise<Given | undefined> {
  if (written === undefined) return undefined;
  const { data, error } = (await import('../policy/given-syntax.ts')).givenSchema.safeParse(written);
  const [issue] = error?.issues ?? [];
  if (issue) throw new UserError(`${['given', ...issue.path].join('.')}: ${issue.message}`);
  return data;
}

function conditionIn({ condition, mode }: InputOptions): Condition | undefined {
  const named = condition === undefined ? undefined : parseCondition(condition);
  if (condition !== undefined && !named) throw new UserError(`--condition takes one or more of: ${CONDITION_NAMES}.`);
  return allOf([...(mode ? [{ kind: 'mode', mode } as const] : []), ...partsOf(named)]);
}

function callsIn(options: InputOptions, input: Call['input'] | undefined, root: string): Call[] | undefined {
  // In the sandbox the project lives elsewhere, so its path on this machine would name nothing.
  const placed = (file: string): string => {
    if (file.startsWith(`${root}/`)) return file.slice(root.length + 1);
    return /^[/~{]/.test(file) ? file : path.posix.join(options.cwd ?? '', file);
  };
  if (options.bash !== undefined) return [bash(options.bash)];
  if (options.read !== undefined) return [read(placed(options.read))];
  if (options.write !== undefined) return [write(placed(options.write))];
  if (options.tool === undefined) return undefined;
  if (!input) throw new UserError('--tool needs --input.');
  return [{ tool: options.tool, input }];
}

/** A tool that is not known may be new. One that differs from a known one only in how it is typed would just pass. */
function withKnownTool(call: Call): Call {
  const typed = call.tool
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .toLowerCase();
  const meant = TOOLS.find((tool) => tool.toLowerCase() === typed);
  if (meant && meant !== call.tool) throw new UserError(`There is no tool "${call.tool}". Did you mean ${meant}?`);
  return call;
}

function inFolder({ tool, input }: Call, cwd: string | undefined): Call {
  const folder = cwd && path.posix.normalize(cwd.replace(/^\{\{project\}\}\/?/, './'));
  if (folder && /^(\/|\.\.(\/|$))/.test(folder))
    throw new UserError(`The working folder ${cwd} is outside the project.`);
  return folder ? { tool, input, cwd: folder } : { tool, input };
}

async function readCalls(file: string): Promise<Call[]> {
  const reject = (error: unknown): never => {
    throw new UserError(`Cannot read ${file}: ${messageOf(error)}`);
  };
  if ((await stat(file).catch(reject)).size > MAX_BYTES) reject('it is larger than 32 MiB.');
  const text = new TextDecoder().decode(await readFile(file).catch(reject));
  if (text.includes('\0') || text.includes('\uFFFD')) reject('it is not UTF-8. Save it in that encoding.');

  const entries = parseJson(text, file);
  if (!Array.isArray(entries)) return reject('it must hold a JSON array of calls.');
  if (entries.length > MAX_CALLS) reject(`it holds more than ${MAX_CALLS} calls.`);
  return entries.map((entry: unknown, index) => {
    const call = isRecord(entry) && isRecord(entry.call) ? entry.call : entry;
    const { tool, input, cwd, given } = isRecord(call) ? call : ({} as Record<string, unknown>);
    if (typeof tool === 'string' && isRecord(input) && typeof (cwd ?? '') === 'string')
      return { tool, input, cwd: cwd ?? undefined, given } as Call;
    return reject(`entry ${index + 1} is no call. A call is { "tool": "Bash", "input": { "command": "ls" } }.`);
  });
}

function parseJson(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UserError(`${name} is not valid JSON: ${messageOf(error).replace(/\s+/g, ' ')}`);
  }
}
