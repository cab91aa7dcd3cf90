// Outputs to print on each event, each with a mark of its own, and what became of them.
import type { Tour } from './tour.ts';

const SPECIFIC_KEYS =
  `action additionalContext classifierContext content decision displayContent initialUserMessage message
  permissionDecision permissionDecisionReason reason reloadSkills retry sessionTitle suppressOriginalPrompt systemMessage
  updatedInput updatedMCPToolOutput updatedToolOutput watchPaths worktreePath`.split(/\s+/);

/** `MARK` stands for a message, and `EVENT` for the event's name. */
const SAMPLES = {
  text: 'MARK',
  context: '{"hookSpecificOutput":{"hookEventName":"EVENT","additionalContext":"MARK"}}',
  'context-at-top-level': '{"additionalContext":"MARK"}',
  'invented-keys': '{"message":"MARK","feedback":"MARK","context":"MARK"}',
  'reason-alone': '{"reason":"MARK"}',
  'system-message-inside': '{"hookSpecificOutput":{"hookEventName":"EVENT","systemMessage":"MARK"}}',
  'no-event-name': '{"hookSpecificOutput":{"additionalContext":"MARK"}}',
  'other-event-name': '{"hookSpecificOutput":{"hookEventName":"Setup","additionalContext":"MARK"}}',
  'invalid-decision': '{"decision":"proceed","reason":"MARK"}',
  'text-before': 'Checking\n{"hookSpecificOutput":{"hookEventName":"EVENT","additionalContext":"MARK"}}',
  'broken-json': '{"systemMessage":"a "MARK""}',
  'cut-off-json': '{"hookSpecificOutput":{"additionalContext":"MARK',
  'two-answers': '{"continue":true}\n{"systemMessage":"MARK"}',
  'log-lines': '{"step":1}\n{"step":"MARK"}',
};

const markOf = (event: string, name: string): string => `mark/${event}/${name}/`;

export function outputsFor(event: string): string[] {
  const samples = Object.entries(SAMPLES).map(([name, text]) =>
    text.replaceAll('EVENT', event).replaceAll('MARK', markOf(event, name)),
  );
  // No key takes a number, so each one that the event knows voids the object.
  const keys = [...SPECIFIC_KEYS, 'unknown'].map((key) => {
    const required = event === 'PermissionRequest' ? { decision: { behavior: 'allow' } } : {};
    const hookSpecificOutput = { hookEventName: event, ...required, [key]: 42 };
    return JSON.stringify({ mark: markOf(event, key), hookSpecificOutput });
  });
  return [...samples, ...keys];
}

export function fateOfOutputs(events: string[], { toModel, toUser, debugLog }: Tour): object {
  const rejections = debugLog.split('\n').filter((line) => line.includes('Hook JSON output validation failed'));
  const notices = toUser
    .split(/^(?=\{"type"|\w+ hook \[)|(?<=\\n)(?=\w+Compact \[)/m)
    .filter((text) => /"outcome":"error"|failed/.test(text));
  const ofEvent = (event: string): object => {
    const markedIn = (texts: string[], names: string[]): string[] =>
      names.filter((name) => texts.some((text) => text.includes(markOf(event, name))));
    const takesSpecific = markedIn(rejections, ['unknown']).length === 0;
    return {
      checkedKeys: takesSpecific ? markedIn(rejections, SPECIFIC_KEYS) : null,
      toModel: markedIn([toModel], Object.keys(SAMPLES)),
      errorNotice: markedIn(notices, Object.keys(SAMPLES)),
    };
  };
  return { samples: SAMPLES, events: Object.fromEntries(events.map((event) => [event, ofEvent(event)])) };
}
