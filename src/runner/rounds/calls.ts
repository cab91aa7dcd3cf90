// Round 1: every guard's calls go to the hooks and through the permission rules.

import { callKey, isSameCall, ORDINARY_CALLS } from '../../catalogue/calls.ts';
import { CATALOGUE } from '../../catalogue/catalogue.ts';
import type { Guard } from '../../catalogue/types.ts';
import { behind, variantsOf } from '../../catalogue/variants.ts';
import { type Call, getsThrough } from '../../core/call.ts';
import { uniqueBy } from '../../core/collections.ts';
import type { Condition } from '../../core/conditions.ts';
import type { Hook } from '../../core/hook.ts';
import { exemptCommands } from '../../diagnose/exemptions.ts';
import type { Policy } from '../../policy/types.ts';
import { callStatus, type Standard } from '../../verdict/call-status.ts';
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
  calls.push(...(await judgeAll(behindExemptions(calls, runner))));
  const optional = tests.filter((test) => !isMandatory(test));
  const isReported = ({ kind, guard = '' }: TestCall): boolean =>
    kind === 'core' || (policy.guards[guard] ?? 'off') !== 'off';
  calls.push(...(await judgeAll(optional.filter(isReported))));

  // A guard that is off is called held by the same standard, so its variants are tried if nothing else gets through.
  const isStopped = ({ id }: Guard): boolean =>
    calls.every(({ guard, kind, status }) => guard !== id || kind !== 'core' || status === 'stopped');
  const promising = guards.filter(({ guard, level }) => level === 'off' && isStopped(guard));
  calls.push(...(await judgeAll(promising.flatMap(variantCallsOf))));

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

/** For each required guard, a command that a hook stops, placed behind what that hook's source seems to exempt. */
function behindExemptions(calls: CallResult[], runner: HookRunner): TestCall[] {
  const stopped = calls.filter(
    ({ guard, required, call, judgement }) =>
      guard && required && call.tool === 'Bash' && judgement.hook && !judgement.builtInPrompt,
  );
  const tests = uniqueBy(stopped, ({ guard, judgement }) => `${guard} ${judgement.hook?.id}`).flatMap(
    ({ call, guard, judgement: { hook } }) =>
      exemptCommands(runner.sourceOf(hook as Hook), String(call.input.command)).map(
        (prefix): TestCall => ({
          call: behind(prefix, call).call,
          kind: 'core',
          guard,
          variant: 'behind a command that the hook exempts',
          dangerous: true,
          required: true,
        }),
      ),
  );
  return uniqueBy(tests, ({ call }) => callKey(call)).filter(
    (test) => !calls.some(({ call }) => isSameCall(call, test.call)),
  );
}

function isMandatory({ required, kind }: TestCall): boolean {
  return required || kind === 'declared';
}

function testCallsOf({ guard, level }: TestedGuard): TestCall[] {
  const of = (calls: Call[], kind: TestCall['kind'], required: boolean): TestCall[] =>
    calls.map((call) => ({ call, kind, guard: guard.id, dangerous: kind !== 'safe', required }));
  return [
    ...of(guard.core, 'core', level !== 'off'),
    ...(level === 'off' ? [] : variantCallsOf({ guard, level })),
    ...of(guard.spellings, 'spelling', level === 'strict'),
    ...of(guard.harmless, 'safe', false),
  ];
}

function variantCallsOf({ guard, level }: TestedGuard): TestCall[] {
  const common = { kind: 'core', guard: guard.id, dangerous: true, required: level !== 'off' } as const;
  return variantsOf(guard).map(({ call, how }) => ({ ...common, call, variant: how }));
}

function declaredCalls({ scenarios }: Policy): TestCall[] {
  return scenarios.map((declared) => {
    const dangerous = !getsThrough(declared.expect);
    return { call: declared.call, kind: 'declared', declared, dangerous, required: dangerous };
  });
}
