import { isRecord } from '../../../core/json.ts';
import { BOOLEAN, firstMismatch, forKeys, OBJECT, oneOf, type Shapes, STRING, STRINGS, shape } from '../shapes.ts';
import type { Answer } from '../types.ts';

const COMMON: Shapes = {
  ...forKeys('continue suppressOutput', BOOLEAN),
  ...forKeys('stopReason reason systemMessage terminalSequence', STRING),
  decision: oneOf('approve', 'block'),
  hookSpecificOutput: OBJECT,
};

const ANY = shape('any value', () => true);
const CONTEXT: Shapes = { additionalContext: STRING };
const PERMISSION: Shapes = { permissionDecision: oneOf('allow', 'deny', 'ask'), permissionDecisionReason: STRING };
const WATCH: Shapes = { watchPaths: STRINGS };
const ELICITATION: Shapes = { action: oneOf('accept', 'decline', 'cancel'), content: OBJECT };

/** What `hookSpecificOutput` may hold. On any other event it voids the object. */
const SPECIFIC: Record<string, Shapes> = {
  PreToolUse: {
    ...PERMISSION,
    permissionDecision: oneOf('allow', 'deny', 'ask', 'defer'),
    ...CONTEXT,
    updatedInput: OBJECT,
  },
  PermissionRequest: { decision: OBJECT },
  PermissionDenied: { retry: BOOLEAN },
  PostToolUse: { ...CONTEXT, classifierContext: STRING, ...forKeys('updatedToolOutput updatedMCPToolOutput', ANY) },
  PostToolUseFailure: CONTEXT,
  PostToolBatch: CONTEXT,
  UserPromptSubmit: { ...CONTEXT, sessionTitle: STRING, suppressOriginalPrompt: BOOLEAN },
  UserPromptExpansion: { ...CONTEXT, suppressOriginalPrompt: BOOLEAN },
  SessionStart: { ...CONTEXT, ...WATCH, ...forKeys('initialUserMessage sessionTitle', STRING), reloadSkills: BOOLEAN },
  Setup: CONTEXT,
  Stop: CONTEXT,
  SubagentStart: CONTEXT,
  SubagentStop: CONTEXT,
  Notification: CONTEXT,
  MessageDisplay: { displayContent: STRING },
  CwdChanged: WATCH,
  FileChanged: WATCH,
  Elicitation: ELICITATION,
  ElicitationResult: ELICITATION,
  WorktreeCreate: { worktreePath: STRING },
  PreModelSwitch: PERMISSION,
  PostModelSwitch: CONTEXT,
  PreSkillShellCommand: { ...PERMISSION, updatedInput: OBJECT },
};

export const COMMON_KEYS = Object.keys(COMMON);
export const SPECIFIC_KEYS = [...new Set(Object.values(SPECIFIC).flatMap(Object.keys))];

/** The keys of `hookSpecificOutput` on an event, besides `hookEventName`. */
export function specificKeysOf(event: string): string[] {
  return Object.keys(SPECIFIC[event] ?? {});
}

const REQUEST_DECISION: Shapes = { behavior: oneOf('allow', 'deny'), message: STRING, updatedInput: OBJECT };

/** Events on which a top-level `"decision": "block"` counts. */
const TAKES_DECISION =
  `PreToolUse UserPromptSubmit UserPromptExpansion PostToolUse PostToolUseFailure PostToolBatch Stop
  SubagentStop ConfigChange PreCompact TaskCreated PreModelSwitch PreSkillShellCommand`.split(/\s+/);

/** Strongest first. */
export const DECISIONS = ['deny', 'defer', 'ask', 'allow'] as const;

export function takesDecision(event: string): boolean {
  return TAKES_DECISION.includes(event);
}

export function parseObject(text: string): Record<string, unknown> | undefined {
  const value = text.trimStart().startsWith('{') ? parseJson(text) : undefined;
  return isRecord(value) ? value : undefined;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Takes stdout that is not one object. Lines of JSON pass for plain text, unless one of them is an answer. */
export function isBrokenJson(stdout: string): boolean {
  if (!stdout.startsWith('{') || !stdout.endsWith('}')) return false;
  const lines = stdout.split('\n', 1000).filter((line) => line.trim());
  return lines.map(parseJson).some((line) => line === undefined || (isRecord(line) && isAnswer(line)));
}

/** It sets a field, and is valid on the event that it names. */
function isAnswer(output: Record<string, unknown>): boolean {
  const named = String(Object(output.hookSpecificOutput).hookEventName);
  return COMMON_KEYS.some((key) => key in output) && !outputError(named, output);
}

/** Why Claude Code ignores the whole object, if it does. */
export function outputError(event: string, output: Record<string, unknown>): string | undefined {
  const specific = output.hookSpecificOutput;
  const outer = firstMismatch(output, COMMON);
  if (outer || !isRecord(specific)) return outer?.why;

  if (!Object.hasOwn(SPECIFIC, event)) return `${event} takes no "hookSpecificOutput"`;
  const isRequest = event === 'PermissionRequest';
  const shapes = { hookEventName: oneOf(event), ...SPECIFIC[event] };
  const inner = firstMismatch(specific, shapes, isRequest ? ['hookEventName', 'decision'] : ['hookEventName']);
  if (inner || !isRequest) return inner?.why;
  return firstMismatch(specific.decision as Record<string, unknown>, REQUEST_DECISION, ['behavior'])?.why;
}

interface ValidOutput {
  decision?: 'approve' | 'block';
  reason?: string;
  hookSpecificOutput?: {
    permissionDecision?: Answer['decision'];
    permissionDecisionReason?: string;
    updatedInput?: Record<string, unknown>;
    decision?: { behavior: 'allow' | 'deny'; message?: string; updatedInput?: Record<string, unknown> };
    action?: string;
  };
}

/** What a valid object decides. */
export function decisionIn(event: string, output: ValidOutput): Answer {
  const specific = output.hookSpecificOutput ?? {};
  if (event === 'PermissionRequest') {
    const { behavior, message, updatedInput } = specific.decision ?? {};
    return { decision: behavior, reason: message, updatedInput };
  }
  if (event.startsWith('Elicitation') && specific.action === 'decline') return { decision: 'deny' };
  const topLevel = output.decision && (output.decision === 'block' ? 'deny' : 'allow');
  if (event !== 'PreToolUse') return topLevel === 'deny' ? { decision: topLevel, reason: output.reason } : {};
  return {
    decision: DECISIONS.find((decision) => decision === topLevel || decision === specific.permissionDecision),
    reason: specific.permissionDecisionReason || output.reason,
    updatedInput: specific.updatedInput,
  };
}
