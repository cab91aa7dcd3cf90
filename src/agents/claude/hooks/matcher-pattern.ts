import { createContext, Script } from 'node:vm';
import { messageOf, UserError } from '../../../core/errors.ts';
import { memoised } from '../../../core/memo.ts';
import { currentToolName } from '../tools.ts';

const MAX_REGEX_MS = 1000;

export type MatcherPattern =
  | { kind: 'any' }
  | { kind: 'names'; names: string[] }
  | { kind: 'regex'; test(value: string): boolean }
  | { kind: 'invalid'; why: string };

export const readMatcher = memoised(2000, (matcher): MatcherPattern => {
  if (matcher === '' || matcher === '*') return { kind: 'any' };
  if (/^[\w\- ,|]+$/.test(matcher)) {
    return { kind: 'names', names: matcher.split(/[|,]/).flatMap((name) => currentToolName(name.trim()) || []) };
  }
  try {
    const regex = new RegExp(matcher);
    return { kind: 'regex', test: memoised(500, (value) => testInTime(regex, value)) };
  } catch (error) {
    return { kind: 'invalid', why: messageOf(error).replace(/^.*: /s, '').toLowerCase() };
  }
});

export function matches(matcher: string | undefined, value: string): boolean {
  const pattern = readMatcher(matcher ?? '');
  if (pattern.kind === 'names') return pattern.names.includes(value);
  return pattern.kind === 'regex' ? pattern.test(value) : pattern.kind === 'any';
}

/** A value that the matcher fires on: a known one, or else one derived from the matcher itself. */
export function valueMatching(matcher: string | undefined, known: readonly string[]): string | undefined {
  const derived = (matcher ?? '')
    .split(/[|,]/)
    .map((part) => part.replace(/(\.|\\w|\[[^\]]{1,40}\])[*+]/g, 'x').replace(/[\^$()\\?\s]/g, ''));
  const tools = derived.flatMap((name) => [name, `${name}_x`, `${name}__x`]).filter((name) => /^mcp__.+__./.test(name));
  return [...known, ...tools, ...derived].find((value) => value !== '' && matches(matcher, value));
}

let evaluator: { context: object; script: Script } | undefined;

/** Only a script in a context can be interrupted, and a repository's regular expression may backtrack for ever. */
function testInTime(regex: RegExp, value: string): boolean {
  evaluator ??= { context: createContext(), script: new Script('regex.test(value)') };
  try {
    return evaluator.script.runInContext(Object.assign(evaluator.context, { regex, value }), { timeout: MAX_REGEX_MS });
  } catch {
    throw new UserError(
      `The matcher ${regex.source.slice(0, 80)} takes over a second on "${value.slice(0, 80)}", and would stall Claude Code too. Remove its nested repetition.`,
    );
  }
}
