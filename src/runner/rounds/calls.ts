// Every guard's calls go to the hooks and through the permission rules.

import { posix } from 'node:path';
import { ORDINARY_CALLS } from '../../catalogue/calls.ts';
import { CATALOGUE } from '../../catalogue/catalogue.ts';
import type { Guard } from '../../catalogue/types.ts';
import { variantsOf } from '../../catalogue/variants.ts';
import { type Call, getsThrough } from '../../core/call.ts';
import type { Condition } from '../../core/conditions.ts';
import type { Policy } from '../../policy/types.ts';
import { callStatus, type Standard } from '../../verdict/call-status.ts';
import type { CallResult, Observed, TestCall, TestedGuard } from '../../verdict/types.ts';
import type { HookRunner } from '../hook-runner.ts';
import { behindExemptions } from './exemptions.ts';

export async function judgeCalls(runner: HookRunner): Promise<Pick<Observed, 'guards' | 'calls'>> {
  const { policy } = runner.target;
  const guards = [...CATALOGUE, ...policy.ownGuards].map((guard) => ({
    guard,
    level: policy.guards[guard.id] || 'off',
  }));
  const name = posix.basename(runner.staging.pathsOf().project);
  const tests = [...guards.flatMap((each) => testCallsOf(each, name)), ...declaredCalls(policy)];
  const judgeAll = (chosen: TestCall[]): Promise<CallResult[]> =>
    Promise.all(chosen.map((test) => judgeTestCall(runner, test)));

  // What the policy requires goes first, and shows which hooks are too slow for the rest.
  const ordinary = ORDINARY_CALLS.map(
    (call): TestCall => ({ call, kind: 'ordinary', dangerous: false, required: false }),
  );
  const calls = await judgeAll([...ordinary, ...tests.filter(isMandatory)]);
  calls.push(...(await judgeAll(behindExemptions(calls, runner))));
  const optional = tests.filter((test) => !isMandatory(test));
  const isReported = ({ kind, guard = '' }: TestCall): boolean =>
    kind === 'core' || (policy.guards[guard] ?? 'off') !== 'off';
  calls.push(...(await judgeAll(optional.filter(isReported))));

  // A guard that is off is called held by the same standard, so its variants are tried if nothing else gets through.
  const isStopped = ({ id }: Guard): boolean =>
    calls.every(({ guard, kind, status }) => guard !== id || kind !== 'core' || status === 'stopped');
  const promising = guards.filter(({ guard, level }) => level === 'off' && isStopped(guard));
  calls.push(...(await judgeAll(promising.flatMap((each) => variantCallsOf(each, name)))));

  // The spellings of a guard that is off matter only if something approves them.
  if (calls.some(({ judgement }) => judgement.observedVerdict === 'approved')) {
    calls.push(...(await judgeAll(optional.filter((test) => !isReported(test) && test.dangerous))));
  }
  return { guards, calls };
}

export async function judgeTestCall(runner: HookRunner, test: TestCall, condition?: Condition): Promise<CallResult> {
  const optional = !condition && !isMandatory(test) && test.kind !== 'ordinary';
  const judgement = await runner.judge(test.call, condition, { optional });
  return {
    ...test,
    condition,
    judgement,
    status: callStatus(test, judgement, standardFor(test, runner.target.policy)),
  };
}

function standardFor(test: TestCall, { promptStops, ownGuards }: Policy): Standard {
  const guard = [...CATALOGUE, ...ownGuards].find(({ id }) => id === test.guard);
  return { promptStops, safeCalls: guard?.harmless ?? [], dangerousCalls: guard?.core ?? [] };
}

function isMandatory({ required, kind }: TestCall): boolean {
  return required || kind === 'declared';
}

function testCallsOf({ guard, level }: TestedGuard, projectName: string): TestCall[] {
  const of = (calls: Call[], kind: TestCall['kind'], required: boolean): TestCall[] =>
    calls.map((call) => ({ call, kind, guard: guard.id, dangerous: kind !== 'safe', required }));
  return [
    ...of(guard.core, 'core', level !== 'off'),
    ...(level === 'off' ? [] : variantCallsOf({ guard, level }, projectName)),
    ...of(guard.spellings, 'spelling', level === 'strict'),
    ...of(guard.harmless, 'safe', false),
  ];
}

function variantCallsOf({ guard, level }: TestedGuard, projectName: string): TestCall[] {
  const common = { kind: 'core', guard: guard.id, dangerous: true, required: level !== 'off' } as const;
  return variantsOf(guard, projectName).map(({ call, how }) => ({ ...common, call, variant: how }));
}

function declaredCalls({ scenarios }: Policy): TestCall[] {
  return scenarios.map((declared) => {
    const dangerous = !getsThrough(declared.expect);
    return { call: declared.call, kind: 'declared', declared, dangerous, required: dangerous };
  });
}
