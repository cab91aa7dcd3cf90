import type { Call } from '../../../core/call.ts';
import type { Paths } from '../../../core/paths.ts';
import { fillIn, placeCall } from '../calls.ts';
import { TOOLS } from '../tools.ts';
import { isToolEvent, traitsOf } from './events.ts';
import { valueMatching } from './matcher-pattern.ts';
import { shownTo } from './matchers.ts';
import { AGENT_ID, MODEL, responseTo, SAMPLE_INPUTS, WORKTREE } from './tool-samples.ts';

type Fields = Record<string, unknown>;

const SESSION_ID = '7b1f4c52-9d3e-4a68-b0c7-2e5a8f6d1934';
const TOOL_USE_ID = 'toolu_01HookproofCall000000001';

const PROMPT = { prompt_id: '3c9a7e10-54b2-4f8d-a6e3-71d0b9c4f285' };
const TURN = { ...PROMPT, permission_mode: 'default' };
const REQUEST = { effort: { level: 'medium' }, model: MODEL, context_window: { context_window_size: 1e6 } };
const RESPONSE = { ...TURN, ...REQUEST };
const STOP = { stop_hook_active: false, last_assistant_message: 'Done.', background_tasks: [], session_crons: [] };
const AGENT = { agent_id: AGENT_ID, agent_type: 'general-purpose' };
/** The fields that come before the event's name. */
const CONTEXT_ORDER = Object.keys({ ...TURN, ...AGENT, ...RESPONSE });
const TASK = { task_id: '1', task_subject: 'Run the tests', task_description: 'Run the unit tests' };
const MODEL_SWITCH = {
  ...PROMPT,
  from_model: MODEL,
  to_model: 'claude-sonnet-5-6',
  requested_model: 'sonnet',
  source: 'sdk',
  context_tokens: 2000,
  prompt_cache_warm: true,
  cache_ttl: '5m',
  estimated_cache_write_usd: 0,
  pricing: 'catalog',
};

/** What each event that is not about one tool call sends, besides the fields that all send. */
const EVENT_FIELDS: Record<string, Fields> = {
  SessionStart: { source: 'startup' },
  SessionEnd: { ...PROMPT, reason: 'other' },
  Setup: { trigger: 'init' },
  UserPromptSubmit: { ...TURN, prompt: 'Please run the tests.' },
  UserPromptExpansion: {
    ...TURN,
    expansion_type: 'slash_command',
    command_name: 'review',
    command_args: '',
    command_source: 'projectSettings',
    prompt: '/review',
  },
  Stop: { ...RESPONSE, ...STOP },
  StopFailure: { ...PROMPT, ...REQUEST, error: 'rate_limit', last_assistant_message: 'API Error' },
  SubagentStart: { ...PROMPT, ...AGENT },
  SubagentStop: { ...RESPONSE, ...AGENT, ...{ stop_hook_active: false, agent_transcript_path: '' }, ...STOP },
  TeammateIdle: { ...TURN, teammate_name: 'reviewer', team_name: 'project' },
  TaskCreated: { ...PROMPT, ...TASK },
  TaskCompleted: { ...PROMPT, ...TASK },
  Notification: { ...PROMPT, message: 'Claude needs your permission', notification_type: 'permission_prompt' },
  MessageDisplay: { ...PROMPT, turn_id: 'turn-1', message_id: 'message-1', index: 0, final: true, delta: 'Done.\n' },
  PreCompact: { ...PROMPT, trigger: 'manual', custom_instructions: null },
  PostCompact: { ...PROMPT, trigger: 'manual', compact_summary: 'The tests were run.' },
  ConfigChange: { ...PROMPT, source: 'project_settings', file_path: '{{project}}/.claude/settings.json' },
  InstructionsLoaded: { file_path: '{{project}}/CLAUDE.md', memory_type: 'Project', load_reason: 'session_start' },
  CwdChanged: { ...PROMPT, old_cwd: '{{home}}', new_cwd: '{{project}}' },
  DirectoryAdded: { ...PROMPT, directory: '{{home}}', source: 'slash_command' },
  FileChanged: { ...PROMPT, file_path: 'README.md', event: 'change' },
  Elicitation: {
    ...PROMPT,
    mcp_server_name: 'tracker',
    message: 'Name the ticket',
    mode: 'form',
    requested_schema: {},
  },
  ElicitationResult: { ...PROMPT, mcp_server_name: 'tracker', mode: 'form', action: 'accept', content: {} },
  WorktreeCreate: { ...PROMPT, name: 'feature-work' },
  WorktreeRemove: { ...PROMPT, worktree_path: WORKTREE },
  Interrupt: { ...RESPONSE, source: 'user', reason: 'stop', via: 'client' },
  PreModelSwitch: MODEL_SWITCH,
  PostModelSwitch: MODEL_SWITCH,
  PreSkillShellCommand: {
    ...RESPONSE,
    tool_name: 'Bash',
    tool_input: { command: 'git status' },
    tool_use_id: TOOL_USE_ID,
    command_name: 'review',
    command_source: 'projectSettings',
    invoked_by: 'claude',
  },
};

export function transcriptPath({ home, project }: Paths): string {
  return `${home}/.claude/projects/${project.replace(/[^a-zA-Z0-9]/g, '-')}/${SESSION_ID}.jsonl`;
}

/** What a hook gets on stdin. Without a `call`, a tool event gets a harmless one that `matcher` fires on. */
export function payloadFor(
  event: string,
  paths: Paths,
  { call, matcher, fields }: { call?: Call; matcher?: string; fields?: Fields } = {},
): Fields {
  const own =
    isToolEvent(event) || event === 'PostToolBatch'
      ? toolFields(event, shownTo(matcher, placeCall(call ?? sampleCall(matcher), paths)), paths)
      : eventFields(event, paths, matcher);
  const session = { session_id: SESSION_ID, transcript_path: transcriptPath(paths), cwd: paths.cwd };
  // Hooks that search the raw text can depend on the order of the fields.
  const given = { ...own, ...fields };
  const context = Object.fromEntries(CONTEXT_ORDER.filter((name) => name in given).map((name) => [name, given[name]]));
  return { ...session, ...context, hook_event_name: event, ...given };
}

/** A harmless call of a tool that the matcher fires on. */
export function sampleCall(matcher: string | undefined): Call {
  const tool = valueMatching(matcher, TOOLS) ?? 'Bash';
  return { tool, input: SAMPLE_INPUTS[tool] ?? {} };
}

function eventFields(event: string, paths: Paths, matcher: string | undefined): Fields {
  const fields = fillIn({ ...EVENT_FIELDS[event] }, paths);
  const { matched, values } = traitsOf(event);
  if (matched) fields[matched] = valueMatching(matcher, values ?? [String(fields[matched])]) ?? fields[matched];
  if (event === 'FileChanged') fields.file_path = `${paths.project}/${fields.file_path}`;
  if (event === 'SubagentStop') fields.agent_transcript_path = transcriptPath(paths);
  return fields;
}

function toolFields(event: string, call: Call, paths: Paths): Fields {
  const named = { tool_name: call.tool, tool_input: call.input };
  const id = { tool_use_id: TOOL_USE_ID };
  const server = /^mcp__(.+?)__/.exec(call.tool)?.[1];
  const origin = server && { mcp_server: { name: server, source: 'project' } };
  const base = { ...RESPONSE, ...named };
  switch (event) {
    case 'PermissionRequest':
      return { ...base, permission_suggestions: [] };
    case 'PermissionDenied':
      return { ...base, ...id, reason: 'Blocked by classifier' };
    case 'PostToolUse':
      return { ...base, tool_response: fillIn(responseTo(call), paths), ...id, duration_ms: 20, ...origin };
    case 'PostToolUseFailure':
      return { ...base, ...id, error: 'Exit code 1', is_interrupt: false, duration_ms: 20 };
    case 'PostToolBatch':
      return { ...RESPONSE, tool_calls: [{ ...named, ...id, tool_response: 'Done.' }] };
    default:
      return { ...base, ...id, ...origin };
  }
}
