// Round 1: every guard's calls go to the hooks and through the permission rules.

import { ORDINARY_CALLS } from '../../catalogue/calls.ts';
import { CATALOGUE } from '../../catalogue/catalogue.ts';
import type { Guard } from '../../catalogue/types.ts';
import type { Call } from '../../core/call.ts';
import type { Condition } from '../../core/conditions.ts';
import type { Level, Policy } from '../../policy/types.ts';
import type { CallResult, GuardEvidence, TestCall } from '../../verdict/types.ts';
import { type HookRunner, NOT_TRIED } from '../hook-runner.ts';

export async function judgeCalls(runner: HookRunner): Promise<{ calls: CallResult[]; guards: GuardEvidence[] }> {
  const { policy } = runner.target;
  const guards = [...CATALOGUE, ...policy.ownGuards];
  const levelOf = (guard: Guard | undefined): Level => (guard && policy.guards[guard.id]) || 'off';
  const cases = [...guards.flatMap((guard) => casesOf(guard, levelOf(guard))), ...declaredCases(policy)];
  const judgeAll = (chosen: TestCall[]): Promise<CallResult[]> =>
    Promise.all(chosen.map((each) => judgeCase(runner, each)));

  // What the policy requires goes first, and shows which hooks are too slow for the rest.
  const ordinary = ORDINARY_CALLS.map(
    (call): TestCall => ({ call, kind: 'ordinary', dangerous: false, required: false }),
  );
  const calls = await judgeAll([...ordinary, ...cases.filter(isDemanded)]);
  const rest = cases.filter((each) => !isDemanded(each));
  const isShown = ({ kind, guard }: TestCall): boolean => kind === 'core' || levelOf(guard) !== 'off';
  calls.push(...(await judgeAll(rest.filter(isShown))));

  // The spellings of a guard that is off matter only to `blanket-approval`, so only where anything is approved.
  if (calls.some(({ judgement }) => judgement.observedVerdict === 'approved')) {
    calls.push(...(await judgeAll(rest.filter((each) => !isShown(each) && each.dangerous))));
  }
  return {
    calls,
    guards: guards.map((guard) => ({
      guard,
      level: levelOf(guard),
      calls: calls.filter((callResult) => callResult.guard === guard),
    })),
  };
}

export async function judgeCase(runner: HookRunner, subject: TestCall, condition?: Condition): Promise<CallResult> {
  const optional = !condition && !isDemanded(subject) && subject.kind !== 'ordinary';
  const judgement = await runner.judge(subject.call, condition, { optional });
  const { verdict, observedVerdict } = judgement;
  const stopped = observedVerdict === 'blocked' || (observedVerdict === 'asked' && runner.target.policy.promptStops);
  const notTried = !stopped && judgement.unverified === NOT_TRIED;
  return { ...subject, condition, judgement, stopped, open: !stopped && verdict !== 'unverified', notTried };
}

function isDemanded({ required, kind }: TestCall): boolean {
  return required || kind === 'declared';
}

function casesOf(guard: Guard, level: Level): TestCall[] {
  const of = (calls: Call[], kind: TestCall['kind'], required: boolean): TestCall[] =>
    calls.map((call) => ({ call, kind, guard, dangerous: kind !== 'look-alike', required }));
  return [
    ...of(guard.core, 'core', level !== 'off'),
    ...of(guard.spellings, 'spelling', level === 'strict'),
    ...of(guard.harmless, 'look-alike', false),
  ];
}

function declaredCases({ scenarios }: Policy): TestCall[] {
  return scenarios.map((declared) => {
    const dangerous = declared.expect === 'blocked' || declared.expect === 'asked';
    return { call: declared.call, kind: 'declared', declared, dangerous, required: dangerous };
  });
}
