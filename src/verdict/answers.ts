// Whether a hook's answer stops a call.

import { readAnswer } from '../agents/claude/hooks/answer.ts';
import type { Answer, Observation } from '../agents/claude/types.ts';
import { givenOf } from './results.ts';
import type { HookResult, HookRuns } from './types.ts';

/** The answer that would count if the call waited for the hook, and if a failure did not block. */
export function ownAnswer({ hook, run, answer, unobserved }: HookResult): Answer {
  if (!run || unobserved) return {};
  if (!hook.async && answer.via !== 'on-failure') return answer;
  return readAnswer({ ...hook, async: false, blocksOnFailure: false }, run);
}

/** The hook itself blocks or asks, in a form that Claude Code understands. */
export function blocks(result: HookResult): boolean {
  return isStop(ownAnswer(result));
}

/** Claude Code holds the call back because of this hook, even if only because the hook failed. */
export function stops({ answer, unobserved }: Observation): boolean {
  return !unobserved && isStop(answer);
}

/** Why a run does not show the hook's work. For a hook that is seen to block, a notifier or a logger is not its work. */
export function whyNotSeen({ unobserved, lacked }: HookResult, { results }: HookRuns): string | undefined {
  const isSeenToBlock = (): boolean => results.some((each) => blocks(each) && !givenOf(each.input)?.commands);
  return unobserved ?? (lacked && !isSeenToBlock() ? lacked : undefined);
}

export function isStop({ decision }: Answer): boolean {
  return decision === 'deny' || decision === 'ask';
}
