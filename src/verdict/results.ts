// Finds and compares results by value, so that evidence means the same after it was saved and read again.

import type { Observation } from '../agents/claude/types.ts';
import { callKey, isSameCall } from '../catalogue/calls.ts';
import type { Call } from '../core/call.ts';
import type { Given } from '../core/given.ts';
import type { Hook } from '../core/hook.ts';
import type { CallResult, HookInput, HookResult, HookRuns, Observed, TestedGuard } from './types.ts';

export function inputKey({ input }: Pick<HookResult, 'input'>): string {
  const { call, scenario, condition, fields, env, argument, given } = input;
  return `${call ? callKey(call) : ''} ${JSON.stringify([scenario, condition, fields, env, argument, given])}`;
}

export function givenOf({ call, given }: HookInput): Given | undefined {
  return call?.given ?? given;
}

/** Whether one of a hook's `results` is for the same input as `result`. */
export function includesInput(results: HookResult[], result: Pick<HookResult, 'input'>): boolean {
  const key = inputKey(result);
  return results.some((other) => inputKey(other) === key);
}

export function isHookResult(result: CallResult | HookResult): result is HookResult {
  return 'input' in result;
}

export function callIn(result: CallResult | HookResult): Call | undefined {
  return isHookResult(result) ? result.input.call : result.call;
}

export function toolOf({ input }: HookResult): string | undefined {
  return input.call?.tool;
}

/** The verdict on the call that a hook was run on. A call may be listed twice, and then counts where it is dangerous. */
export function callResultOf(
  { input: { call } }: HookResult,
  { calls }: Pick<Observed, 'calls'>,
): CallResult | undefined {
  const same = calls.filter((each) => isSameCall(each.call, call));
  return same.find(({ dangerous }) => dangerous) ?? same[0];
}

export function callsOfGuard({ guard }: TestedGuard, { calls }: Observed): CallResult[] {
  return calls.filter((each) => each.guard === guard.id);
}

/** A hook's own part in a call. */
export function observationOf({ judgement }: CallResult, hook: Hook | undefined): Observation | undefined {
  return judgement.observations.find((each) => each.hook.id === hook?.id);
}

export function evidenceFor<Runs extends HookRuns>(hook: Hook | undefined, hooks: Runs[]): Runs | undefined {
  return hooks.find((each) => each.hook.id === hook?.id);
}
