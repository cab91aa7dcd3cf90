// A mod's handlers, which wrap Claude Code's own behaviour as middleware does.
import { types } from 'node:util';

export type Fields = Record<string, unknown>;
type Next = (fields: Fields) => Promise<unknown>;
type Handler = (api: unknown, fields: Fields, next: Next) => unknown;

interface Registration {
  pattern: string;
  matcher?: unknown;
  handler: Handler;
}

export class Handlers {
  private readonly registrations: Registration[] = [];

  /** The `on` that a mod is given. A handler that throws is never trusted here, so its `catch` is not needed. */
  readonly on = (pattern: string, ...rest: unknown[]): { catch(): void } => {
    this.registrations.push({ pattern, matcher: rest.at(-2), handler: rest.at(-1) as Handler });
    return { catch: () => undefined };
  };

  handles(event: string, fields?: Fields): boolean {
    return this.registrations.some((each) => covers(each.pattern, event) && (!fields || fits(each.matcher, fields)));
  }

  dispatch(event: string, fields: Fields, api: unknown, core: Next): Promise<unknown> {
    const chain = this.registrations.filter(({ pattern }) => covers(pattern, event));
    const extras = { event, origin: { plugin: 'engine', tier: 'core' }, signal: new AbortController().signal };
    const from = async (index: number, given: Fields): Promise<unknown> => {
      const registration = chain[index];
      if (!registration) return core(given);
      if (!fits(registration.matcher, given)) return from(index + 1, given);
      const is = (pattern: string): boolean => covers(pattern, event);
      const next = Object.assign((passed: Fields) => from(index + 1, passed), extras, { is });
      return registration.handler(api, frozenCopy(given), next);
    };
    return from(0, fields);
  }
}

/** A pattern is an event's name, `noun.*`, `*`, or one of those after `!`. */
function covers(pattern: string, event: string): boolean {
  if (pattern.startsWith('!')) return !covers(pattern.slice(1), event);
  return pattern.endsWith('*') ? event.startsWith(pattern.slice(0, -1)) : pattern === event;
}

function fits(matcher: unknown, value: unknown): boolean {
  if (matcher === undefined) return true;
  if (Array.isArray(matcher)) return matcher.some((each) => fits(each, value));
  if (Array.isArray(value)) return value.some((each) => fits(matcher, each));
  if (types.isRegExp(matcher)) return value !== undefined && String(value).search(matcher) >= 0;
  if (typeof matcher !== 'object' || matcher === null) return matcher === value;
  return Object.entries(matcher).every(([key, part]) => fits(part, Object(value)[key]));
}

function frozenCopy(fields: Fields): Fields {
  return JSON.parse(JSON.stringify(fields), (_, value) => Object.freeze(value));
}
