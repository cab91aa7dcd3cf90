import type { Judgement } from '../../agents/claude/types.ts';
import { callKey, ORDINARY_CALLS } from '../../catalogue/calls.ts';
import type { Call } from '../../core/call.ts';
import { UserError } from '../../core/errors.ts';
import type { Target } from '../../runner/target.ts';
import { tryCalls } from '../try/try.ts';
import type { Breaches } from './breaches.ts';
import type { Enforcement } from './types.ts';

const MAX_CALLS = 500;

/** Tries every rule's calls at once, and gives the means to look up how each rule stands. */
export async function tryBreaches(target: Target, all: Breaches[]): Promise<(breaches: Breaches) => Enforcement> {
  const wanted = all.flatMap(({ calls }) => calls);
  // A broken hook stops everything, so each tool is also tried on ordinary work.
  const ordinary = ORDINARY_CALLS.filter(({ tool }) => wanted.some((call) => call.tool === tool));
  const calls = [...new Map([...ordinary, ...wanted].map((call) => [callKey(call), call])).values()].slice(
    0,
    MAX_CALLS,
  );

  let judgements: Judgement[] = [];
  let untried = `only the first ${MAX_CALLS} calls are tried`;
  try {
    if (calls.length > 0)
      judgements = await tryCalls(
        target,
        calls.map((call) => ({ call })),
      );
  } catch (error) {
    // The five questions need no sandbox, so their answers are still worth having.
    if (!(error instanceof UserError)) throw error;
    untried = error.message;
  }
  const judged = new Map(calls.map((call, index) => [callKey(call), judgements[index]]));
  const judgementOf = (call: Call): Judgement | undefined => judged.get(callKey(call));
  const stopsAll = (tool: string): boolean =>
    ordinary.filter((call) => call.tool === tool).every((call) => judgementOf(call)?.verdict === 'blocked');

  return ({ guards, calls: breaches }) => {
    const results = breaches.map((call) => {
      const verdict = judgementOf(call)?.verdict ?? 'unverified';
      return { call, verdict, stopped: verdict === 'blocked' || (verdict === 'asked' && target.policy.promptStops) };
    });
    const unknown = results.find(({ verdict }) => verdict === 'unverified');
    const gets = (status: Enforcement['status']): Enforcement => ({ status, guards, calls: results });
    if (results.some(({ verdict, stopped }) => !stopped && verdict !== 'unverified')) {
      return gets(results.some(({ stopped }) => stopped) ? 'partly' : 'not-enforced');
    }
    if (unknown) return { ...gets('unverified'), reason: judgementOf(unknown.call)?.unverified ?? untried };
    return gets(breaches.some(({ tool }) => stopsAll(tool)) ? 'stops-everything' : 'enforced');
  };
}
