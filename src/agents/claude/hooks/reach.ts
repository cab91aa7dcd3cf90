import type { Call } from '../../../core/call.ts';
import type { Hook } from '../../../core/hook.ts';
import type { Paths } from '../../../core/paths.ts';
import { fires, ifDefect, matcherDefect } from './matchers.ts';

/** Its matcher or its `if` can never match. */
export function isUnreachable(hook: Hook): boolean {
  return (matcherDefect(hook) ?? ifDefect(hook)) !== undefined;
}

/** Whether a call reaches the hook, or would if its matcher and `if` were fixed. */
export function isMeantFor(hook: Hook, paths: Paths): (call: Call) => boolean {
  const [matcher, condition] = [matcherDefect(hook), ifDefect(hook)];
  const fixed = {
    ...hook,
    matcher: matcher ? matcher.replacement : hook.matcher,
    if: condition ? condition.replacement : hook.if,
  };
  return (call) => fires(fixed, call, paths);
}
