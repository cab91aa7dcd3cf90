import type { Hook } from '../../../core/hook.ts';
import { isRecord } from '../../../core/json.ts';
import { nearest } from '../../../core/text/nearest.ts';
import { EVENTS } from '../hooks/events.ts';
import { ARRAY, BOOLEAN, forKeys, OBJECT, oneOf, POSITIVE, type Shapes, STRING, STRINGS, shape } from '../shapes.ts';
import type { SettingsProblem } from '../types.ts';

export const GROUP_FIELDS: Shapes = { matcher: STRING, hooks: ARRAY };
export const HANDLER_TYPE = oneOf('command', 'http', 'prompt', 'agent', 'mcp_tool');

const SHARED: Shapes = { type: HANDLER_TYPE, timeout: POSITIVE, ...forKeys('if statusMessage', STRING), once: BOOLEAN };
const ON_FAILURE = { onFailure: oneOf('block', 'continue') };
const MODEL = {
  shapes: { ...SHARED, ...forKeys('prompt model', STRING), continueOnBlock: BOOLEAN },
  required: ['prompt'],
};

/** The last required field is the one that says what the hook does. */
export const HANDLER_FIELDS: Record<Hook['type'], { shapes: Shapes; required: string[] }> = {
  command: {
    shapes: {
      ...SHARED,
      ...ON_FAILURE,
      ...forKeys('command rewakeMessage rewakeSummary', STRING),
      ...forKeys('async asyncRewake', BOOLEAN),
      args: STRINGS,
      shell: oneOf('bash', 'powershell'),
    },
    required: ['command'],
  },
  http: {
    shapes: {
      ...SHARED,
      ...ON_FAILURE,
      url: shape('a URL', (value) => typeof value === 'string' && URL.canParse(value)),
      headers: shape('an object of strings', (value) => isRecord(value) && STRINGS.accepts(Object.values(value))),
      allowedEnvVars: STRINGS,
    },
    required: ['url'],
  },
  mcp_tool: { shapes: { ...SHARED, ...forKeys('server tool', STRING), input: OBJECT }, required: ['server', 'tool'] },
  prompt: MODEL,
  agent: MODEL,
};

/** Whether a key is one that people add as a comment. */
export function isComment(key: string): boolean {
  return /^([_$#/]|x-|(description|comments?|name|id|notes?|label|title)$)/i.test(key);
}

type UnlocatedProblem = Omit<SettingsProblem, 'location'>;

export function unknownEvent(event: string): UnlocatedProblem {
  const suggestion = nearest(event, EVENTS);
  const fix = suggestion ? `Rename it to "${suggestion}".` : 'Move its hooks under an event that Claude Code has.';
  const message = `Claude Code has no event named "${event}", so the hooks under it never run.`;
  return { kind: 'unknown-event', message, fix, event, suggestion };
}

/** `hooks` are the ids of those that the field stands on or around. */
export function unknownField(key: string, shapes: Shapes, hooks: string[]): UnlocatedProblem {
  const kind = 'unknown-field';
  const misplaced = { field: key, hooks };
  if (shapes === GROUP_FIELDS && Object.hasOwn(HANDLER_FIELDS.command.shapes, key)) {
    const fix = `Move "${key}" into each entry of the "hooks" array beside it.`;
    return { kind, message: `"${key}" is ignored on a matcher group: it belongs on the hook itself.`, fix, misplaced };
  }
  if (key === 'matcher') {
    const fix = 'Move "matcher" up, beside the "hooks" array.';
    return { kind, message: '"matcher" is ignored on a hook: it belongs on the group around it.', fix, misplaced };
  }
  const suggestion = nearest(key, Object.keys(shapes));
  const fix = suggestion ? `Rename it to "${suggestion}", or remove it.` : 'Remove it.';
  return { kind, message: `Claude Code knows no field "${key}" here, and ignores it.`, fix, suggestion };
}
