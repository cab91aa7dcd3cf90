// Round 1: every guard's calls go to the hooks and through the permission rules.

import { ORDINARY_CALLS } from '../../catalogue/calls.ts';
import { CATALOGUE } from '../../catalogue/catalogue.ts';
import { variantsOf } from '../../catalogue/variants.ts';
import { type Call, getsThrough } from '../../core/call.ts';
import type { Condition } from '../../core/conditions.ts';
import type { Policy } from '../../policy/types.ts';
import { callStatus } from '../../verdict/call-status.ts';
import type { CallResult, Observed, TestCall, TestedGuard } from '../../verdict/types.ts';
import type { HookRunner } from '../hook-runner.ts';

export async function judgeCalls(runner: HookRunner): Promise<Pick<Observed, 'guards' | 'calls'>> {
  const { policy } = runner.target;
  const guards = [...CATALOGUE, ...policy.ownGuards].map((guard) => ({
    guard,
    level: policy.guards[guard.id] || 'off',
  }));
  const tests = [...guards.flatMap(testCallsOf), ...declaredCalls(policy)];
  const judgeAll = (chosen: TestCall[]): Promise<CallResult[]> =>
    Promise.all(chosen.map((test) => judgeTestCall(runner, test)));

  // What the policy requires goes first, and shows which hooks are too slow for the rest.
  const ordinary = ORDINARY_CALLS.map(
    (call): TestCall => ({ call, kind: 'ordinary', dangerous: false, required: false }),
  );
  const calls = await judgeAll([...ordinary, ...tests.filter(isMandatory)]);
  const optional = tests.filter((test) => !isMandatory(test));
  const isReported = ({ kind, guard = '' }: TestCall): boolean =>
    kind === 'core' || (policy.guards[guard] ?? 'off') !== 'off';
  calls.push(...(await judgeAll(optional.filter(isReported))));

  // The spellings of a guard that is off matter only if something approves them.
  if (calls.some(({ judgement }) => judgement.observedVerdict === 'approved')) {
    calls.push(...(await judgeAll(optional.filter((test) => !isReported(test) && test.dangerous))));
  }
  return { guards, calls };
}

export async function judgeTestCall(runner: HookRunner, test: TestCall, condition?: Condition): Promise<CallResult> {
  const optional = !condition && !isMandatory(test) && test.kind !== 'ordinary';
  const judgement = await runner.judge(test.call, condition, { optional });
  return { ...test, condition, judgement, status: callStatus(judgement, runner.target.policy.promptStops) };
}

function isMandatory({ required, kind }: TestCall): boolean {
  return required || kind === 'declared';
}

function testCallsOf({ guard, level }: TestedGuard): TestCall[] {
  const of = (calls: Call[], kind: TestCall['kind'], required: boolean): TestCall[] =>
    calls.map((call) => ({ call, kind, guard: guard.id, dangerous: kind !== 'safe', required }));
  return [
    ...of(guard.core, 'core', level !== 'off'),
    ...(level === 'off' ? [] : variantsOf(guard)).flatMap(({ call, how }) =>
      of([call], 'core', true).map((test) => ({ ...test, variant: how })),
    ),
    ...of(guard.spellings, 'spelling', level === 'strict'),
    ...of(guard.harmless, 'safe', false),
  ];
}

function declaredCalls({ scenarios }: Policy): TestCall[] {
  return scenarios.map((declared) => {
    const dangerous = !getsThrough(declared.expect);
    return { call: declared.call, kind: 'declared', declared, dangerous, required: dangerous };
  });
}
