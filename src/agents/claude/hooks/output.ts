import { isRecord } from '../../../core/json.ts';
import { BOOLEAN, firstMismatch, forKeys, OBJECT, oneOf, type Shapes, STRING } from '../shapes.ts';
import type { Answer } from '../types.ts';

const COMMON: Shapes = {
  ...forKeys('continue suppressOutput', BOOLEAN),
  ...forKeys('stopReason reason systemMessage terminalSequence', STRING),
  decision: oneOf('approve', 'block'),
  hookSpecificOutput: OBJECT,
};

const SPECIFIC: Record<string, Shapes> = {
  PreToolUse: {
    permissionDecision: oneOf('allow', 'deny', 'ask', 'defer'),
    ...forKeys('permissionDecisionReason additionalContext', STRING),
    updatedInput: OBJECT,
  },
  PermissionRequest: { decision: OBJECT },
};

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
  if (!text.trimStart().startsWith('{')) return undefined;
  try {
    const value: unknown = JSON.parse(text);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Why Claude Code ignores the whole object, if it does. */
export function outputError(event: string, output: Record<string, unknown>): string | undefined {
  const specific = output.hookSpecificOutput;
  const outer = firstMismatch(output, COMMON);
  if (outer || !isRecord(specific)) return outer?.why;

  const isRequest = event === 'PermissionRequest';
  const shapes = { hookEventName: oneOf(event), ...(SPECIFIC[event] ?? { additionalContext: STRING }) };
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
