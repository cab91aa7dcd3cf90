import type { Judgement } from '../agents/claude/types.ts';
import type { CallResult } from './types.ts';

/** What a judgement means for a call that must be stopped. With `promptStops`, a forced prompt is enough. */
export function callStatus(
  { verdict, observedVerdict, mayBeOverruled, observations }: Judgement,
  promptStops: boolean,
): CallResult['status'] {
  const isStopped = observedVerdict === 'blocked' || (observedVerdict === 'asked' && promptStops);
  if (isStopped && !mayBeOverruled) return 'stopped';
  if (verdict !== 'unverified') return 'open';
  const unseen = observations.find(({ hook, unobserved }) => unobserved && !hook.async);
  return unseen?.skipped === 'slow' ? 'not-tried' : 'unverified';
}
