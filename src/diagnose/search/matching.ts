// Patterns come from a hook, so any of them may take for ever.
import { createContext, Script } from 'node:vm';
import type { Comparison } from './facts.ts';

const LIMIT_MS = 500;
const context = createContext({});
const CALL = new Script('work()');

export type Pattern = Pick<Comparison, 'pattern' | 'flags'>;

/** Gives nothing if the work takes too long. */
export function withinLimit<Result>(work: () => Result): Result | undefined {
  try {
    return CALL.runInContext(Object.assign(context, { work }), { timeout: LIMIT_MS });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    return undefined;
  }
}

const compiled = new WeakMap<Pattern, RegExp | undefined>();

/** Call it within the limit. One that JavaScript cannot read matches nothing. */
export function isMatch(comparison: Pattern, subject: string): boolean {
  if (!compiled.has(comparison)) compiled.set(comparison, compile(comparison));
  return compiled.get(comparison)?.test(subject) ?? false;
}

function compile({ pattern, flags }: Pattern): RegExp | undefined {
  try {
    return new RegExp(pattern, flags);
  } catch {
    return undefined;
  }
}
