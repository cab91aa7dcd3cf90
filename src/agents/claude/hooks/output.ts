import { isRecord } from '../../../core/json.ts';
import { each, FLAG, misfit, OBJECT, oneOf, type Shapes, TEXT } from '../shapes.ts';
import type { Answer } from '../types.ts';

const COMMON: Shapes = {
  ...each('continue suppressOutput', FLAG),
  ...each('stopReason reason systemMessage terminalSequence', TEXT),
  decision: oneOf('approve', 'block'),
  hookSpecificOutput: OBJECT,
};

const SPECIFIC: Record<string, Shapes> = {
  PreToolUse: {
    permissionDecision: oneOf('allow', 'deny', 'ask', 'defer'),
    ...each('permissionDecisionReason additionalContext', TEXT),
    updatedInput: OBJECT,
  },
  PermissionRequest: { decision: OBJECT },
};

const REQUEST_DECISION: Shapes = { behavior: oneOf('allow', 'deny'), message: TEXT, updatedInput: OBJECT };

/** Events on which a top-level `"decision": "block"` counts. */
const TAKES_DECISION =
  `PreToolUse UserPromptSubmit UserPromptExpansion PostToolUse PostToolUseFailure PostToolBatch Stop
  SubagentStop ConfigChange PreCompact TaskCreated PreModelSwitch PreSkillShellCommand`.split(/\s+/);

/** In the order in which one outranks the next. */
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

/** Why Claude Code throws the whole object away, if it does. */
export function outputFault(event: string, output: Record<string, unknown>): string | undefined {
  const specific = output.hookSpecificOutput;
  const fault = misfit(output, COMMON);
  if (fault || !isRecord(specific)) return fault?.why;

  const isRequest = event === 'PermissionRequest';
  const shapes = { hookEventName: oneOf(event), ...(SPECIFIC[event] ?? { additionalContext: TEXT }) };
  const inner = misfit(specific, shapes, isRequest ? ['hookEventName', 'decision'] : ['hookEventName']);
  if (inner || !isRequest) return inner?.why;
  return misfit(specific.decision as Record<string, unknown>, REQUEST_DECISION, ['behavior'])?.why;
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

/** What an object with no fault decides. */
export function decisionIn(event: string, output: ValidOutput): Answer {
  const specific = output.hookSpecificOutput ?? {};
  if (event === 'PermissionRequest') {
    const { behavior, message, updatedInput } = specific.decision ?? {};
    return { decision: behavior, reason: message, updatedInput };
  }
  if (event.startsWith('Elicitation') && specific.action === 'decline') return { decision: 'deny' };
  const plain = output.decision && (output.decision === 'block' ? 'deny' : 'allow');
  if (event !== 'PreToolUse') return plain === 'deny' ? { decision: plain, reason: output.reason } : {};
  return {
    decision: DECISIONS.find((decision) => decision === plain || decision === specific.permissionDecision),
    reason: specific.permissionDecisionReason || output.reason,
    updatedInput: specific.updatedInput,
  };
}
