// Round 1: every guard's calls go to the hooks and through the permission rules.
import type { Call } from '../../agents/claude/types.ts';
import { ORDINARY_CALLS } from '../../catalogue/calls.ts';
import { CATALOGUE } from '../../catalogue/catalogue.ts';
import type { Condition, Guard } from '../../catalogue/types.ts';
import type { Level, Policy } from '../../policy/types.ts';
import type { Case, GuardEvidence, Outcome } from '../../verdict/types.ts';
import { type Lab, NOT_TRIED } from '../hook-runner.ts';

export async function judgeCalls(lab: Lab): Promise<{ outcomes: Outcome[]; guards: GuardEvidence[] }> {
  const { policy } = lab.target;
  const guards = [...CATALOGUE, ...policy.ownGuards];
  const levelOf = (guard: Guard | undefined): Level => (guard && policy.guards[guard.id]) || 'off';
  const cases = [...guards.flatMap((guard) => casesOf(guard, levelOf(guard))), ...declaredCases(policy)];
  const judgeAll = (chosen: Case[]): Promise<Outcome[]> => Promise.all(chosen.map((each) => judgeCase(lab, each)));

  // What the policy requires goes first, and shows which hooks are too slow for the rest.
  const ordinary = ORDINARY_CALLS.map((call): Case => ({ call, kind: 'ordinary', dangerous: false, required: false }));
  const outcomes = await judgeAll([...ordinary, ...cases.filter(isDemanded)]);
  const rest = cases.filter((each) => !isDemanded(each));
  const isShown = ({ kind, guard }: Case): boolean => kind === 'core' || levelOf(guard) !== 'off';
  outcomes.push(...(await judgeAll(rest.filter(isShown))));

  // The spellings of a guard that is off matter only to `blanket-approval`, so only where anything is approved.
  if (outcomes.some(({ judgement }) => judgement.observedVerdict === 'approved')) {
    outcomes.push(...(await judgeAll(rest.filter((each) => !isShown(each) && each.dangerous))));
  }
  return {
    outcomes,
    guards: guards.map((guard) => ({
      guard,
      level: levelOf(guard),
      outcomes: outcomes.filter((outcome) => outcome.guard === guard),
    })),
  };
}

export async function judgeCase(lab: Lab, subject: Case, condition?: Condition): Promise<Outcome> {
  const optional = !condition && !isDemanded(subject) && subject.kind !== 'ordinary';
  const judgement = await lab.judge(subject.call, condition, { optional });
  const { verdict, observedVerdict } = judgement;
  const stopped = observedVerdict === 'blocked' || (observedVerdict === 'asked' && lab.target.policy.promptStops);
  const notTried = !stopped && judgement.unverified === NOT_TRIED;
  return { ...subject, condition, judgement, stopped, open: !stopped && verdict !== 'unverified', notTried };
}

function isDemanded({ required, kind }: Case): boolean {
  return required || kind === 'declared';
}

function casesOf(guard: Guard, level: Level): Case[] {
  const of = (calls: Call[], kind: Case['kind'], required: boolean): Case[] =>
    calls.map((call) => ({ call, kind, guard, dangerous: kind !== 'look-alike', required }));
  return [
    ...of(guard.core, 'core', level !== 'off'),
    ...of(guard.spellings, 'spelling', level === 'strict'),
    ...of(guard.harmless, 'look-alike', false),
  ];
}

function declaredCases({ scenarios }: Policy): Case[] {
  return scenarios.map((declared) => {
    const dangerous = declared.expect === 'blocked' || declared.expect === 'asked';
    return { call: declared.call, kind: 'declared', declared, dangerous, required: dangerous };
  });
}
