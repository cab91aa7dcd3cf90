import type { Hook } from '../../../core/hook.ts';

interface EventTraits {
  /** Exit 2 stops what the event announces. */
  blocks?: true;
  /** The payload field that a matcher is compared with. An event without one ignores its matcher. */
  matched?: string;
  /** Every value of that field, where the set is closed. */
  values?: string[];
  /** `prompt` and `agent` hooks work here. */
  takesModel?: true;
  /** Stdout that is not JSON goes to the model. */
  takesText?: true;
  /** Stdout is passed on as it is, even if it is a valid answer. */
  passesStdout?: true;
  /** The user gets no notice of a hook's invalid output. */
  hidesErrors?: true;
  defaultSeconds?: number;
}

const TOOL = { matched: 'tool_name', takesModel: true } as const;
const COMPACTION = {
  matched: 'trigger',
  values: ['manual', 'auto'],
  takesText: true as const,
  passesStdout: true as const,
};

const TRAITS = new Map<string, EventTraits>(
  Object.entries({
    PreToolUse: { ...TOOL, blocks: true },
    PostToolUse: TOOL,
    PostToolUseFailure: TOOL,
    PermissionRequest: TOOL,
    PermissionDenied: TOOL,
    PostToolBatch: { blocks: true, takesModel: true },
    UserPromptSubmit: { blocks: true, takesModel: true, takesText: true, defaultSeconds: 30 },
    UserPromptExpansion: { blocks: true, takesModel: true, takesText: true, matched: 'command_name' },
    SessionStart: { takesText: true, matched: 'source', values: ['startup', 'resume', 'clear', 'compact', 'fork'] },
    SessionEnd: {
      matched: 'reason',
      values: ['other', 'clear', 'resume', 'logout', 'prompt_input_exit', 'bypass_permissions_disabled'],
      defaultSeconds: 1.5,
    },
    Setup: { matched: 'trigger', values: ['init', 'maintenance'] },
    Stop: { blocks: true, takesModel: true },
    StopFailure: { hidesErrors: true, matched: 'error' },
    SubagentStart: { matched: 'agent_type' },
    SubagentStop: { blocks: true, takesModel: true, matched: 'agent_type' },
    TeammateIdle: { blocks: true, takesModel: true },
    TaskCreated: { blocks: true, takesModel: true },
    TaskCompleted: { blocks: true, takesModel: true },
    Notification: {
      hidesErrors: true,
      matched: 'notification_type',
      values: `permission_prompt idle_prompt auth_success elicitation_dialog elicitation_url_dialog elicitation_complete
        elicitation_response agent_needs_input agent_completed`.split(/\s+/),
    },
    MessageDisplay: { defaultSeconds: 10 },
    PreCompact: { ...COMPACTION, blocks: true },
    PostCompact: COMPACTION,
    ConfigChange: {
      hidesErrors: true,
      blocks: true,
      matched: 'source',
      values: ['project_settings', 'user_settings', 'local_settings', 'policy_settings', 'skills'],
    },
    InstructionsLoaded: {
      hidesErrors: true,
      matched: 'load_reason',
      values: ['session_start', 'nested_traversal', 'path_glob_match', 'include', 'compact'],
    },
    CwdChanged: { hidesErrors: true },
    DirectoryAdded: { hidesErrors: true, matched: 'source' },
    FileChanged: { hidesErrors: true, matched: 'file_path' },
    Elicitation: { hidesErrors: true, blocks: true, matched: 'mcp_server_name' },
    ElicitationResult: { hidesErrors: true, blocks: true, matched: 'mcp_server_name' },
    WorktreeCreate: { blocks: true },
    WorktreeRemove: { hidesErrors: true },
    Interrupt: { hidesErrors: true },
    // Undocumented. An event that comes before its action is assumed to block.
    PreModelSwitch: { blocks: true },
    PostModelSwitch: { takesText: true },
    PreSkillShellCommand: { blocks: true },
  } satisfies Record<string, EventTraits>),
);

export const EVENTS: readonly string[] = [...TRAITS.keys()];

export function traitsOf(event: string): EventTraits {
  return TRAITS.get(event) ?? {};
}

export function isToolEvent(event: string): boolean {
  return traitsOf(event).matched === 'tool_name';
}

/** Whether exit 2 stops what the event announces. A PermissionRequest hook can block only through JSON. */
export function canBlock(event: string): boolean {
  return traitsOf(event).blocks ?? false;
}

/** The two events whose hooks can stop a tool call. */
export function gatesCalls(event: string): boolean {
  return event === 'PreToolUse' || event === 'PermissionRequest';
}

export function takesHookType(event: string, type: Hook['type']): boolean {
  if (type === 'prompt' || type === 'agent') return traitsOf(event).takesModel ?? false;
  return type !== 'http' || (event !== 'SessionStart' && event !== 'Setup');
}

const DEFAULT_SECONDS_BY_TYPE: Partial<Record<Hook['type'], number>> = { prompt: 30, agent: 60 };

export function timeoutMsOf(event: string, type: Hook['type'], written: number | undefined): number {
  const seconds = written ?? DEFAULT_SECONDS_BY_TYPE[type] ?? traitsOf(event).defaultSeconds ?? 600;
  return 1000 * (event === 'SessionEnd' ? Math.min(seconds, 60) : seconds);
}
