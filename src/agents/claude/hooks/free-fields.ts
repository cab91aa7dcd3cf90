import type { Call } from '../../../core/call.ts';
import { USUAL_PATHS } from '../../../io/sandbox/types.ts';
import { isToolEvent, traitsOf } from './events.ts';
import { payloadFor } from './payloads.ts';

const FREE =
  'prompt message last_assistant_message task_subject task_description agent_type teammate_name command_name error'.split(
    ' ',
  );

/** The fields of an event's payload, apart from a tool's input, that differ from time to time, with their usual values. */
export function freeFieldsOf(event: string, call: Call | undefined): Record<string, unknown> {
  const payload = payloadFor(event, USUAL_PATHS, { call });
  const matched = isToolEvent(event) ? [] : [traitsOf(event).matched ?? ''];
  const free = [...FREE, ...matched, ...(call?.tool === 'Bash' ? ['tool_response'] : [])];
  return Object.fromEntries(free.filter((name) => name in payload).map((name) => [name, payload[name]]));
}

const OPTIONAL_INPUTS: Record<string, Record<string, unknown>> = {
  Bash: { run_in_background: true, timeout: 600_000, description: 'Run the command' },
  Agent: { isolation: 'worktree', model: 'haiku', run_in_background: true },
  Read: { offset: 1, limit: 2000 },
  Edit: { replace_all: true },
  Grep: { glob: '*.js' },
  Glob: { path: '{{project}}/src' },
  Skill: { args: 'all' },
};

/** A value for a field that a call of this tool may have. An MCP tool may have any. */
export function optionalInput(tool: string, name: string): unknown {
  return tool.startsWith('mcp__') ? 'sample' : new Map(Object.entries(OPTIONAL_INPUTS[tool] ?? {})).get(name);
}
