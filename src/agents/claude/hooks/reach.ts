import type { Call } from '../../../core/call.ts';
import type { Hook } from '../../../core/hook.ts';
import type { Paths } from '../../../core/paths.ts';
import { canBlock, gatesCalls } from './events.ts';
import { fires, ifDefect, matcherDefect } from './matchers.ts';
import { takesDecision } from './output.ts';

/** Whether a hook on this event can stop something, or at least object in a way that Claude hears. */
export function canRefuse(event: string): boolean {
  return canBlock(event) || gatesCalls(event) || takesDecision(event);
}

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
