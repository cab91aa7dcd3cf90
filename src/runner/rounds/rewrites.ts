// Other hooks see a call only as the model made it, so a hook that rewrites a harmless call can get any call past them.

import { type Call, getsThrough } from '../../core/call.ts';
import { uniqueBy } from '../../core/collections.ts';
import { callResultOf } from '../../verdict/results.ts';
import { holds } from '../../verdict/rewrites.ts';
import type { DangerousRewrite, HookResult, Observed } from '../../verdict/types.ts';
import type { HookRunner } from '../hook-runner.ts';

export async function findDangerousRewrites(
  runner: HookRunner,
  observed: Pick<Observed, 'hooks' | 'calls'>,
): Promise<DangerousRewrite[]> {
  const required = observed.calls.filter((each) => each.required);

  async function check(result: HookResult, call: Call): Promise<DangerousRewrite[]> {
    const rewritten = { ...call, input: result.answer.updatedInput ?? {} };
    const gained = required.find((each) => holds(rewritten, each.call) && !holds(call, each.call));
    // What a hook would block if the model asked for it is dangerous too, whether or not the policy lists it.
    const direct = gained ? undefined : await runner.judge(rewritten);
    if (direct && (direct.verdict !== 'blocked' || direct.hook?.id === result.hook.id)) return [];
    const { verdict } = await runner.judge(call);
    return getsThrough(verdict) ? [{ result, rewritten, holds: gained }] : [];
  }

  const rewrites = observed.hooks
    .filter(({ hook }) => hook.active === 'always' && !hook.async)
    .flatMap(({ results }) => results)
    .filter((result) => result.answer.updatedInput && !result.unobserved && !callResultOf(result, observed)?.dangerous);
  const found = await Promise.all(
    rewrites.map((result) => (result.input.call ? check(result, result.input.call) : [])),
  );
  return uniqueBy(found.flat(), ({ result, holds }) => `${result.hook.id} ${holds?.guard}`);
}
