import type { Call, Hook, Place } from '../types.ts';
import { fires, ifDefect, matcherDefect } from './matchers.ts';

/** No call can meet its matcher or its `if`. */
export function isUnreachable(hook: Hook): boolean {
  return (matcherDefect(hook) ?? ifDefect(hook)) !== undefined;
}

/** Whether a call reaches the hook, or would if its matcher and `if` said what they were meant to. */
export function isMeantFor(hook: Hook, place: Place): (call: Call) => boolean {
  const [matcher, condition] = [matcherDefect(hook), ifDefect(hook)];
  const mended = {
    ...hook,
    matcher: matcher ? matcher.replacement : hook.matcher,
    if: condition ? condition.replacement : hook.if,
  };
  return (call) => fires(mended, call, place);
}
