import type { Hook } from '../../../core/hook.ts';
import { isRecord } from '../../../core/json.ts';
import type { Location } from '../../../core/location.ts';
import { EVENTS, gatesCalls, takesHookType, timeoutMsOf } from '../hooks/events.ts';
import { describeValue, misfit, POSITIVE, type Shapes, TEXTS } from '../shapes.ts';
import type { SettingsProblem } from '../types.ts';
import type { Document, Path } from './document.ts';
import { GROUP_FIELDS, HANDLER_FIELDS, HANDLER_TYPE, isRemark, unknownEvent, unknownField } from './hook-fields.ts';
import { enforceLimit } from './limits.ts';

/** Something malformed. A fatal fault costs the whole file; any other, only its entry. */
export interface Fault {
  why: string;
  fix: string;
  location: Location;
  fatal: boolean;
  event?: string;
}

export type Origin = Pick<Hook, 'origin' | 'active' | 'pluginRoot'>;
type Fields = Record<string, unknown>;

const LAYOUT = '"hooks": { "EVENT": [{ "matcher": "…", "hooks": [{ "type": "command", "command": "…" }] }] }';
const MAX_COMPLAINTS = 100;

/** Claude Code would sooner drop a file than run without a guard that it holds. */
export function isGuardEvent(event: string): boolean {
  return gatesCalls(event) || event === 'PreSkillShellCommand';
}

/** Reads the table of events that stands at `root` in a document. */
export class HookEntries {
  readonly hooks: Hook[] = [];
  readonly faults: Fault[] = [];
  readonly problems: SettingsProblem[] = [];

  constructor(
    private readonly document: Document,
    private readonly root: Path,
    private readonly origin: Origin,
    table: unknown,
  ) {
    if (isRecord(table)) {
      for (const [event, groups] of Object.entries(table)) this.readEvent(event, groups);
    } else if (table !== undefined && table !== null && !(Array.isArray(table) && table.length === 0)) {
      this.misshapen(
        root,
        `"hooks" must be an object, and is ${describeValue(table)}`,
        undefined,
        Array.isArray(table),
      );
    }
  }

  private readEvent(event: string, groups: unknown): void {
    const path = [...this.root, event];
    const isList = Array.isArray(groups);
    if (!EVENTS.includes(event)) {
      if (isList || !isRemark(event)) this.complain(unknownEvent(event), path);
    } else if (!isList && groups !== null) {
      this.misshapen(path, `"${event}" must be an array, and is ${describeValue(groups)}`, event);
    }
    for (const [index, group] of isList ? groups.entries() : []) {
      const at = [...path, index];
      if (isRecord(group) && Array.isArray(group.hooks)) this.readGroup(event, group, group.hooks, at);
      else if (EVENTS.includes(event)) this.misshapen(at, `an entry of "${event}" has no "hooks" array`, event);
    }
  }

  private readGroup(event: string, group: Fields, handlers: unknown[], path: Path): void {
    const wrong = misfit(group, GROUP_FIELDS);
    if (wrong)
      this.fault([...path, 'matcher'], wrong.why, 'Write the matcher as one string, such as "Edit|Write".', event);
    this.checkFields(event, group, GROUP_FIELDS, path);
    for (const [index, handler] of handlers.entries()) {
      const at = [...path, 'hooks', index];
      if (isRecord(handler)) this.readHandler(event, group, handler, at, !wrong && EVENTS.includes(event));
      else this.misshapen(at, `a hook must be an object, and is ${describeValue(handler)}`, event);
    }
  }

  private readHandler(event: string, group: Fields, handler: Fields, path: Path, isLoaded: boolean): void {
    const type = HANDLER_TYPE.accepts(handler.type) ? (handler.type as Hook['type']) : 'command';
    const { shapes, required } = HANDLER_FIELDS[type];
    const wrong = misfit(handler, shapes, ['type', ...required]);
    const misplaced = isLoaded && !takesHookType(event, type);
    if (wrong)
      this.fault([...path, wrong.key], `a hook's ${wrong.why}`, `Set "${wrong.key}" to ${wrong.expected}.`, event);
    else if (misplaced) this.fault([...path, 'type'], `${event} takes no ${type} hooks`, 'Use a command hook.', event);
    else this.checkFields(event, handler, shapes, path);

    const commandKey = required.at(-1) ?? 'command';
    const command = textOf(handler[commandKey]);
    if (command === undefined) return;
    const { file, locate } = this.document;
    const matcher = textOf(group.matcher);
    enforceLimit('characters in one matcher', matcher?.length ?? 0, file);
    enforceLimit('hooks', this.hooks.length + 1, file);
    const timeout = POSITIVE.accepts(handler.timeout) ? Number(handler.timeout) : undefined;
    const asyncKey = ['async', 'asyncRewake'].find((key) => key in shapes && handler[key] === true);
    const at = (key = ''): Location | undefined => (key in handler ? locate([...path, key]) : undefined);
    this.hooks.push({
      id: `${file}#${event}[${path.at(-3)}][${path.at(-1)}]`,
      event,
      matcher,
      if: textOf(handler.if) || undefined,
      type,
      command,
      args: 'args' in shapes && TEXTS.accepts(handler.args) ? (handler.args as string[]) : undefined,
      shell: textOf(handler.shell),
      timeout,
      timeoutMs: timeoutMsOf(event, type, timeout),
      async: asyncKey !== undefined,
      blocksOnFailure: handler.onFailure === 'block' && 'onFailure' in shapes && !asyncKey,
      ...this.origin,
      ...((!isLoaded || wrong || misplaced) && { active: 'never' }),
      location: locate([...path, commandKey]),
      fields: {
        event: locate([...this.root, event], 'key'),
        matcher: 'matcher' in group ? locate([...path.slice(0, -2), 'matcher']) : undefined,
        command: at(commandKey),
        timeout: at('timeout'),
        async: at(asyncKey),
        if: at('if'),
      },
    });
  }

  private checkFields(event: string, fields: Fields, shapes: Shapes, path: Path): void {
    for (const key of Object.keys(fields)) {
      if (!Object.hasOwn(shapes, key) && !isRemark(key))
        this.complain({ ...unknownField(key, shapes), event }, [...path, key]);
    }
  }

  private complain(problem: Omit<SettingsProblem, 'location'>, path: Path): void {
    if (this.problems.length < MAX_COMPLAINTS)
      this.problems.push({ ...problem, location: this.document.locate(path, 'key') });
  }

  private misshapen(path: Path, why: string, event?: string, fatal?: boolean): void {
    this.fault(path, why, `Lay it out as ${LAYOUT.replace('EVENT', () => event ?? 'PreToolUse')}.`, event, fatal);
  }

  private fault(path: Path, why: string, fix: string, event?: string, fatal = isGuardEvent(event ?? '')): void {
    const isNews = this.faults.length < MAX_COMPLAINTS || (fatal && !this.faults.at(-1)?.fatal);
    if (isNews) this.faults.push({ why, fix, location: this.document.locate(path, 'key'), event, fatal });
  }
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}
