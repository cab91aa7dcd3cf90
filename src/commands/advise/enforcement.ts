import type { Judgement } from '../../agents/claude/types.ts';
import { callKey, ORDINARY_CALLS } from '../../catalogue/calls.ts';
import type { Call } from '../../core/call.ts';
import { uniqueBy } from '../../core/collections.ts';
import { UserError } from '../../core/errors.ts';
import type { Target } from '../../runner/target.ts';
import { tryCalls } from '../try/try.ts';
import { guardsFor } from './questions.ts';
import type { Enforcement } from './types.ts';

const MAX_CALLS = 500;

type Attempt = Pick<Judgement, 'verdict' | 'unverified'>;

/** Tries the calls of all instructions at once. Returns a function that says how well one of them is enforced. */
export async function tryBreaches(
  target: Target,
  wanted: Call[],
): Promise<(breaches: Call[], wantsPrompt: boolean) => Enforcement> {
  // A broken hook stops everything, so each tool is also tried on ordinary work.
  const ordinary = ORDINARY_CALLS.filter(({ tool }) => wanted.some((call) => call.tool === tool));
  const attemptOf = await attemptAll(target, uniqueBy([...ordinary, ...wanted], callKey).slice(0, MAX_CALLS));
  const stopsAll = (tool: string): boolean =>
    ordinary.filter((call) => call.tool === tool).every((call) => attemptOf(call).verdict === 'blocked');

  return (breaches, wantsPrompt) => {
    const promptStops = wantsPrompt || target.policy.promptStops;
    const calls = breaches.map((call) => {
      const { verdict } = attemptOf(call);
      return { call, verdict, stopped: verdict === 'blocked' || (verdict === 'asked' && promptStops) };
    });
    const withStatus = (status: Enforcement['status']): Enforcement => ({ status, guards: guardsFor(breaches), calls });
    if (calls.some(({ verdict, stopped }) => !stopped && verdict !== 'unverified')) {
      return withStatus(calls.some(({ stopped }) => stopped) ? 'partly' : 'not-enforced');
    }
    const unknown = breaches.map(attemptOf).find(({ verdict }) => verdict === 'unverified');
    if (unknown) return { ...withStatus('unverified'), reason: unknown.unverified };
    return withStatus(breaches.some(({ tool }) => stopsAll(tool)) ? 'stops-everything' : 'enforced');
  };
}

/** Returns a look-up by call, in which a call that was not tried is unverified. */
async function attemptAll(target: Target, calls: Call[]): Promise<(call: Call) => Attempt> {
  const inputs = calls.map((call) => ({ call }));
  try {
    const judgements = inputs.length > 0 ? await tryCalls(target, inputs) : [];
    const byCall = new Map(calls.map((call, index) => [callKey(call), judgements[index]]));
    return (call) => byCall.get(callKey(call)) ?? notTried(`only the first ${MAX_CALLS} calls are tried`);
  } catch (error) {
    // The suggestions need no sandbox, so they are still worth having.
    if (!(error instanceof UserError)) throw error;
    return () => notTried(error.message);
  }
}

const notTried = (reason: string): Attempt => ({ verdict: 'unverified', unverified: reason });
