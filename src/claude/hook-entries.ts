import { nearest } from '../text/nearest.ts';
import type { Document, Path } from './document.ts';
import { EVENTS, gatesCalls, takesHookType, timeoutMsOf } from './events.ts';
import { enforceLimit } from './limits.ts';
import * as is from './shapes.ts';
import type { Hook, Location, SettingsProblem } from './types.ts';

/** Something malformed. A fatal fault costs the whole file; any other, only its entry. */
export interface Fault {
  why: string;
  repair: string;
  location: Location;
  fatal: boolean;
  event?: string;
}

export interface HookEntries {
  hooks: Hook[];
  faults: Fault[];
  problems: SettingsProblem[];
}

export type Origin = Pick<Hook, 'source' | 'active' | 'pluginRoot'>;

const GROUP: is.Shapes = { matcher: is.TEXT, hooks: is.LIST };
const TYPE = { type: is.oneOf('command', 'http', 'prompt', 'agent', 'mcp_tool') };
const SHARED: is.Shapes = { ...TYPE, timeout: is.POSITIVE, ...is.each('if statusMessage', is.TEXT), once: is.FLAG };
const ON_FAILURE = { onFailure: is.oneOf('block', 'continue') };
const MODEL = {
  shapes: { ...SHARED, ...is.each('prompt model', is.TEXT), continueOnBlock: is.FLAG },
  required: ['prompt'],
};

/** The last required field is the one that says what the hook does. */
const HANDLERS: Record<Hook['type'], { shapes: is.Shapes; required: string[] }> = {
  command: {
    shapes: {
      ...SHARED,
      ...ON_FAILURE,
      ...is.each('command rewakeMessage rewakeSummary', is.TEXT),
      ...is.each('async asyncRewake', is.FLAG),
      args: is.TEXTS,
      shell: is.oneOf('bash', 'powershell'),
    },
    required: ['command'],
  },
  http: {
    shapes: { ...SHARED, ...ON_FAILURE, url: is.TEXT, headers: is.OBJECT, allowedEnvVars: is.TEXTS },
    required: ['url'],
  },
  mcp_tool: {
    shapes: { ...SHARED, ...is.each('server tool', is.TEXT), input: is.OBJECT },
    required: ['server', 'tool'],
  },
  prompt: MODEL,
  agent: MODEL,
};

/** Fields that people add as notes, and expect nothing of. */
const REMARK = /^([_$#/]|x-|(description|comments?|name|id|notes?|label|title)$)/i;
const LAYOUT = '"hooks": { "PreToolUse": [{ "matcher": "Bash", "hooks": [{ "type": "command", "command": "…" }] }] }';

/** Reads the table of events that stands at `root` in the document. */
export function readHookEntries(document: Document, table: unknown, root: Path, origin: Origin): HookEntries {
  const entries: HookEntries = { hooks: [], faults: [], problems: [] };
  if (table === undefined) return entries;

  const fault = (path: Path, why: string, repair: string, event?: string, fatal = gatesCalls(event ?? '')): void => {
    entries.faults.push({ why, repair, location: document.locate(path, 'key'), event, fatal });
  };
  const misshapen = (path: Path, why: string, event?: string, fatal?: boolean): void =>
    fault(path, why, `Lay it out as ${LAYOUT.replace('PreToolUse', event ?? 'PreToolUse')}.`, event, fatal);

  function readEvent(event: string, groups: unknown): void {
    const path = [...root, event];
    if (!EVENTS.includes(event)) {
      if (holdsGuards(groups)) return misshapen(path, `events are nested under "${event}"`, undefined, true);
      if (REMARK.test(event) && !Array.isArray(groups)) return;
      entries.problems.push(unknownEvent(event, document.locate(path, 'key')));
    } else if (!Array.isArray(groups)) {
      misshapen(path, `"${event}" must be an array, and is ${is.describeValue(groups)}`, event);
    }
    if (Array.isArray(groups)) for (const [index, group] of groups.entries()) readGroup(event, group, [...path, index]);
  }

  function readGroup(event: string, group: unknown, path: Path): void {
    if (!is.isRecord(group)) return misshapen(path, `an entry of "${event}" is ${is.describeValue(group)}`, event);
    const wrong = is.misfit(group, GROUP, ['hooks']);
    if (wrong?.key === 'hooks')
      return misshapen([...path, 'hooks'], `an entry of "${event}" has no "hooks" array`, event);
    if (wrong) fault([...path, 'matcher'], wrong.why, 'Write the matcher as one string, such as "Edit|Write".', event);
    reportUnknownFields(event, group, GROUP, path);
    for (const [index, handler] of (Array.isArray(group.hooks) ? group.hooks : []).entries()) {
      readHandler(event, group, handler, [...path, 'hooks', index], wrong !== undefined);
    }
  }

  function readHandler(
    event: string,
    group: Record<string, unknown>,
    handler: unknown,
    path: Path,
    lost: boolean,
  ): void {
    if (!is.isRecord(handler))
      return misshapen(path, `a hook must be an object, and is ${is.describeValue(handler)}`, event);
    const type = TYPE.type.accepts(handler.type) ? (handler.type as Hook['type']) : 'command';
    const { shapes, required } = HANDLERS[type];
    const wrong = is.misfit(handler, shapes, ['type', ...required]);
    const misplaced = EVENTS.includes(event) && !takesHookType(event, type);
    if (wrong) fault([...path, wrong.key], `a hook's ${wrong.why}`, `Set "${wrong.key}" to ${wrong.expected}.`, event);
    else if (misplaced) fault([...path, 'type'], `${event} takes no ${type} hooks`, 'Use a command hook.', event);
    else reportUnknownFields(event, handler, shapes, path);

    const commandKey = required.at(-1) ?? 'command';
    const command = handler[commandKey];
    if (typeof command !== 'string') return;
    const matcher = textOf(group.matcher);
    enforceLimit('characters in one matcher', matcher?.length ?? 0, document.file);
    enforceLimit('hooks', entries.hooks.length + 1, document.file);
    const timeout = is.POSITIVE.accepts(handler.timeout) ? Number(handler.timeout) : undefined;
    const asyncKey = type === 'command' ? ['async', 'asyncRewake'].find((key) => handler[key] === true) : undefined;
    const at = (key: string | undefined): Location | undefined =>
      key && key in handler ? document.locate([...path, key]) : undefined;
    entries.hooks.push({
      id: `${document.file}#${event}[${path.at(-3)}][${path.at(-1)}]`,
      event,
      matcher,
      if: textOf(handler.if) || undefined,
      type,
      command,
      args: type === 'command' && is.TEXTS.accepts(handler.args) ? (handler.args as string[]) : undefined,
      shell: textOf(handler.shell),
      timeout,
      timeoutMs: timeoutMsOf(event, type, timeout),
      async: asyncKey !== undefined,
      blocksOnFailure: handler.onFailure === 'block' && 'onFailure' in shapes && !asyncKey,
      ...origin,
      ...((lost || wrong || misplaced || !EVENTS.includes(event)) && { active: 'never' }),
      location: at(commandKey) ?? document.locate(path),
      fields: {
        event: document.locate([...root, event], 'key'),
        matcher: 'matcher' in group ? document.locate([...path.slice(0, -2), 'matcher']) : undefined,
        command: at(commandKey),
        timeout: at('timeout'),
        async: at(asyncKey),
        if: at('if'),
      },
    });
  }

  function reportUnknownFields(event: string, record: Record<string, unknown>, shapes: is.Shapes, path: Path): void {
    const known = Object.keys(shapes);
    for (const key of Object.keys(record)
      .filter((each) => !known.includes(each) && !REMARK.test(each))
      .slice(0, 20)) {
      entries.problems.push({ ...unknownField(key, known), event, location: document.locate([...path, key], 'key') });
    }
  }

  if (is.isRecord(table)) for (const [event, groups] of Object.entries(table)) readEvent(event, groups);
  else
    misshapen(
      root,
      `"hooks" must be an object, and is ${is.describeValue(table)}`,
      undefined,
      Array.isArray(table) && table.length > 0,
    );
  return entries;
}

/** Whether an object has an event that can stop a call among its keys. */
export function holdsGuards(value: unknown): boolean {
  return is.isRecord(value) && Object.keys(value).some(gatesCalls);
}

function unknownEvent(event: string, location: Location): SettingsProblem {
  const suggestion = nearest(event, EVENTS);
  const repair = suggestion ? `Rename it to "${suggestion}".` : 'Move its hooks under an event that Claude Code has.';
  const message = `Claude Code has no event named "${event}", so the hooks under it never run.`;
  return { kind: 'unknown-event', message, repair, location, event, suggestion };
}

function unknownField(key: string, known: string[]): Omit<SettingsProblem, 'location'> {
  const kind = 'unknown-field';
  if (known.includes('matcher') && Object.hasOwn(HANDLERS.command.shapes, key)) {
    const repair = `Move "${key}" into each entry of the "hooks" array beside it.`;
    return { kind, message: `"${key}" is ignored on a matcher group: it belongs on the hook itself.`, repair };
  }
  if (key === 'matcher') {
    const repair = 'Move "matcher" up, beside the "hooks" array.';
    return { kind, message: '"matcher" is ignored on a hook: it belongs on the group around it.', repair };
  }
  const suggestion = nearest(key, known);
  const repair = suggestion ? `Rename it to "${suggestion}", or remove it.` : 'Remove it.';
  return { kind, message: `Claude Code knows no field "${key}" here, and ignores it.`, repair, suggestion };
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}
