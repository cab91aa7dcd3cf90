import type { Call } from '../../../core/call.ts';
import type { Hook } from '../../../core/hook.ts';
import type { Paths } from '../../../core/paths.ts';
import { fires, ifDefect, matcherDefect } from './matchers.ts';

/** No call can meet its matcher or its `if`. */
export function isUnreachable(hook: Hook): boolean {
  return (matcherDefect(hook) ?? ifDefect(hook)) !== undefined;
}

/** Whether a call reaches the hook, or would if its matcher and `if` said what they were meant to. */
export function isMeantFor(hook: Hook, paths: Paths): (call: Call) => boolean {
  const [matcher, condition] = [matcherDefect(hook), ifDefect(hook)];
  const mended = {
    ...hook,
    matcher: matcher ? matcher.replacement : hook.matcher,
    if: condition ? condition.replacement : hook.if,
  };
  return (call) => fires(mended, call, paths);
}
