import type { Hook } from '../../../core/hook.ts';
import { isRecord } from '../../../core/json.ts';
import type { Location } from '../../../core/location.ts';
import { EVENTS, gatesCalls, takesHookType, timeoutMsOf } from '../hooks/events.ts';
import { describeValue, firstMismatch, POSITIVE, type Shapes, STRINGS } from '../shapes.ts';
import type { SettingsProblem } from '../types.ts';
import type { Document, Path } from './document.ts';
import { GROUP_FIELDS, HANDLER_FIELDS, HANDLER_TYPE, isComment, unknownEvent, unknownField } from './hook-fields.ts';
import { enforceLimit } from './limits.ts';

/** Something malformed. If it is fatal, Claude Code ignores the whole file; otherwise only the entry. */
export interface ValidationError {
  why: string;
  fix: string;
  location: Location;
  fatal: boolean;
  event?: string;
}

/** Where a file's hooks come from, and when they are loaded. */
export type HookScope = Pick<Hook, 'origin' | 'active' | 'pluginRoot' | 'awaitsInstall'>;
type Fields = Record<string, unknown>;

const LAYOUT = '"hooks": { "EVENT": [{ "matcher": "…", "hooks": [{ "type": "command", "command": "…" }] }] }';
const MAX_REPORTED = 100;

/** An error under one of these events is fatal: Claude Code ignores the file, and not only the hook. */
export function isCriticalEvent(event: string): boolean {
  return gatesCalls(event) || event === 'PreSkillShellCommand';
}

/** Reads the table of events at `root` in a document. */
export class HookEntries {
  readonly hooks: Hook[] = [];
  readonly errors: ValidationError[] = [];
  readonly problems: SettingsProblem[] = [];

  constructor(
    private readonly document: Document,
    private readonly root: Path,
    private readonly scope: HookScope,
    table: unknown,
  ) {
    if (isRecord(table)) {
      for (const [event, groups] of Object.entries(table)) this.readEvent(event, groups);
    } else if (table !== undefined && table !== null && !(Array.isArray(table) && table.length === 0)) {
      const fatal = Array.isArray(table);
      this.addLayoutError(root, `"hooks" must be an object, and is ${describeValue(table)}`, undefined, fatal);
    }
  }

  private readEvent(event: string, groups: unknown): void {
    const path = [...this.root, event];
    const isList = Array.isArray(groups);
    if (!EVENTS.includes(event)) {
      if (isList || !isComment(event)) this.addProblem(unknownEvent(event), path);
    } else if (!isList && groups !== null) {
      this.addLayoutError(path, `"${event}" must be an array, and is ${describeValue(groups)}`, event);
    }
    for (const [index, group] of isList ? groups.entries() : []) {
      const at = [...path, index];
      if (isRecord(group) && Array.isArray(group.hooks)) this.readGroup(event, group, group.hooks, at);
      else if (EVENTS.includes(event)) this.addLayoutError(at, `an entry of "${event}" has no "hooks" array`, event);
    }
  }

  private readGroup(event: string, group: Fields, handlers: unknown[], path: Path): void {
    const mismatch = firstMismatch(group, GROUP_FIELDS);
    if (mismatch) {
      const fix = 'Write the matcher as one string, such as "Edit|Write".';
      this.addError([...path, 'matcher'], mismatch.why, fix, event);
    }
    const ids = handlers.map((_, index) => this.idOf(event, [...path, 'hooks', index]));
    this.checkFields(event, group, GROUP_FIELDS, path, ids);
    const isLoaded = !mismatch && EVENTS.includes(event);
    for (const [index, handler] of handlers.entries()) {
      const at = [...path, 'hooks', index];
      if (isRecord(handler)) {
        const isValid = this.checkHandler(event, handler, at, isLoaded);
        this.addHook(event, group, handler, at, isLoaded && isValid);
      } else {
        this.addLayoutError(at, `a hook must be an object, and is ${describeValue(handler)}`, event);
      }
    }
  }

  /** Records what is wrong with a handler, and returns whether Claude Code accepts it. */
  private checkHandler(event: string, handler: Fields, path: Path, isGroupLoaded: boolean): boolean {
    const type = typeOf(handler);
    const { shapes, required } = HANDLER_FIELDS[type];
    const mismatch = firstMismatch(handler, shapes, ['type', ...required]);
    if (mismatch) {
      const { key, why, expected } = mismatch;
      this.addError([...path, key], `a hook's ${why}`, `Set "${key}" to ${expected}.`, event);
      return false;
    }
    if (isGroupLoaded && !takesHookType(event, type)) {
      this.addError([...path, 'type'], `${event} takes no ${type} hooks`, 'Use a command hook.', event);
      return false;
    }
    this.checkFields(event, handler, shapes, path, [this.idOf(event, path)]);
    return true;
  }

  /** A hook that is not loaded is listed too, so that a finding can point at it. */
  private addHook(event: string, group: Fields, handler: Fields, path: Path, isLoaded: boolean): void {
    const type = typeOf(handler);
    const { shapes, required } = HANDLER_FIELDS[type];
    const commandKey = required.at(-1) ?? 'command';
    const command = stringOf(handler[commandKey]);
    if (command === undefined) return;
    const { file, locate } = this.document;
    const matcher = stringOf(group.matcher);
    enforceLimit('characters in one matcher', matcher?.length ?? 0, file);
    enforceLimit('hooks', this.hooks.length + 1, file);
    const timeout = POSITIVE.accepts(handler.timeout) ? Number(handler.timeout) : undefined;
    const asyncKey = ['async', 'asyncRewake'].find((key) => key in shapes && handler[key] === true);
    const at = (key = ''): Location | undefined => (key in handler ? locate([...path, key]) : undefined);
    this.hooks.push({
      id: this.idOf(event, path),
      event,
      matcher,
      if: stringOf(handler.if) || undefined,
      type,
      command,
      args: 'args' in shapes && STRINGS.accepts(handler.args) ? (handler.args as string[]) : undefined,
      shell: stringOf(handler.shell),
      timeout,
      timeoutMs: timeoutMsOf(event, type, timeout),
      async: asyncKey !== undefined,
      blocksOnFailure: handler.onFailure === 'block' && 'onFailure' in shapes && !asyncKey,
      ...this.scope,
      ...(!isLoaded && { active: 'never' }),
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

  private idOf(event: string, handler: Path): string {
    return `${this.document.file}#${event}[${handler.at(-3)}][${handler.at(-1)}]`;
  }

  private checkFields(event: string, fields: Fields, shapes: Shapes, path: Path, hooks: string[]): void {
    for (const key of Object.keys(fields)) {
      if (!Object.hasOwn(shapes, key) && !isComment(key))
        this.addProblem({ ...unknownField(key, shapes, hooks), event }, [...path, key]);
    }
  }

  private addProblem(problem: Omit<SettingsProblem, 'location'>, path: Path): void {
    if (this.problems.length < MAX_REPORTED)
      this.problems.push({ ...problem, location: this.document.locate(path, 'key') });
  }

  private addLayoutError(path: Path, why: string, event?: string, fatal?: boolean): void {
    this.addError(path, why, `Write it as ${LAYOUT.replace('EVENT', () => event ?? 'PreToolUse')}.`, event, fatal);
  }

  private addError(path: Path, why: string, fix: string, event?: string, fatal = isCriticalEvent(event ?? '')): void {
    // Past the limit, one fatal error is still kept, because it decides whether the file is loaded.
    const isReported = this.errors.length < MAX_REPORTED || (fatal && !this.errors.at(-1)?.fatal);
    if (isReported) this.errors.push({ why, fix, location: this.document.locate(path, 'key'), event, fatal });
  }
}

/** A handler of no known type is read as a command hook. */
function typeOf(handler: Fields): Hook['type'] {
  return HANDLER_TYPE.accepts(handler.type) ? (handler.type as Hook['type']) : 'command';
}

function stringOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}
