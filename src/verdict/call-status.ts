import type { Judgement } from '../agents/claude/types.ts';
import type { Call } from '../core/call.ts';
import { effectOfRewrite } from './rewrites.ts';
import type { CallResult, TestCall } from './types.ts';

export interface Standard {
  /** A forced prompt is enough to stop a call. */
  promptStops: boolean;
  /** The calls that its guard lets through, and those that it must stop. */
  safeCalls: Call[];
  dangerousCalls: Call[];
}

/** What a judgement means for a call that must be stopped. */
export function callStatus(
  { call, dangerous }: TestCall,
  judgement: Judgement,
  standard: Standard,
): CallResult['status'] {
  const { verdict, observedVerdict, mayBeOverruled, rewritten, observations } = judgement;
  const isStopped = observedVerdict === 'blocked' || (observedVerdict === 'asked' && standard.promptStops);
  if (isStopped && !mayBeOverruled) return 'stopped';
  if (verdict === 'unverified') {
    const unseen = observations.find(({ hook, unobserved }) => unobserved && !hook.async);
    return unseen?.skipped === 'slow' ? 'not-tried' : 'unverified';
  }
  if (!rewritten || !dangerous) return 'open';
  const effect = effectOfRewrite(call, rewritten, standard);
  // Of several rewrites, any may be the one that Claude Code takes.
  const isContested = observations.filter(({ answer, mayOverrule }) => answer.updatedInput || mayOverrule).length > 1;
  if (effect === 'harmless' && !isContested) return 'stopped';
  return effect === 'dangerous' ? 'open' : 'unverified';
}
