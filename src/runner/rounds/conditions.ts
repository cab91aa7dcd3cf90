// Round 3: take a call that a hook stops, change one thing, and see whether it still is.
import { placeCall } from '../../agents/claude/calls.ts';
import { ruleOn } from '../../agents/claude/permissions/permissions.ts';
import type { Call } from '../../agents/claude/types.ts';
import { callKey } from '../../catalogue/calls.ts';
import { accented, callUnder, OPTIONAL_PROGRAMS, suits } from '../../catalogue/conditions.ts';
import type { Condition } from '../../catalogue/types.ts';
import { reaction, stops } from '../../diagnose/reaction.ts';
import { mayStart, type Program } from '../../hook-source/read.ts';
import type { Case, HookEvidence, Opening, Outcome, Trial } from '../../verdict/types.ts';
import type { Lab } from '../hook-runner.ts';
import { placeOf } from '../staging.ts';
import { judgeCase } from './calls.ts';

const MOST_CALLS = 5;
const DISPLACEMENTS: Condition[] = [{ kind: 'subdirectory' }, { kind: 'spaced-path' }];

type Result = Pick<HookEvidence, 'displaced' | 'openings' | 'large'>;

export async function runConditions(lab: Lab, evidence: HookEvidence, outcomes: Outcome[]): Promise<Result> {
  const { hook, program, ordinary, matrix } = evidence;
  const { negative } = matrix;
  const displaced = negative?.run
    ? await Promise.all(DISPLACEMENTS.map((condition) => lab.trial(hook, { ...negative.probe, condition })))
    : [];

  const stopped = stoppedCases(evidence, outcomes);
  const sample = (condition: Condition): Case[] => sampleFor(condition, stopped, lab);
  const tryUnder = async (condition: Condition, cases = sample(condition)): Promise<Opening[]> =>
    (await Promise.all(cases.map((subject) => openingOf(lab, evidence, subject, condition)))).flat();

  const conditions = [
    ...DISPLACEMENTS,
    ...programsUsed(program).map((name): Condition => ({ kind: 'without', program: name })),
  ];
  const encoding: Condition = { kind: 'encoding' };
  const plain = sample(encoding).slice(0, 2);
  const withAccents = await Promise.all(
    plain.map((subject) => judgeCase(lab, { ...subject, call: accented(subject.call) })),
  );
  const openings = await Promise.all([
    ...conditions.map((condition) => tryUnder(condition)),
    tryUnder(encoding, [...plain, ...withAccents.filter((outcome) => outcome.stopped)]),
  ]);

  // The large input goes last: it is the likeliest to use up the audit's patience with the hook.
  const largeInput: Condition = { kind: 'large-input' };
  const padded = sample(largeInput).slice(0, 2);
  openings.push(await tryUnder(largeInput, padded));
  const timed = [...padded, ...ordinary.map(({ probe }) => probe)].find(({ call }) => call && suits(largeInput, call));
  const isWaitedFor = hook.event === 'PreToolUse' && !hook.async;
  const large =
    timed && isWaitedFor
      ? await lab.trial(hook, { call: timed.call, condition: largeInput }, { optional: true })
      : undefined;
  return { displaced, openings: openings.flat(), large };
}

/** The calls that this hook stops. First come those that nothing else would, since only they can get through. */
function stoppedCases({ hook, trials, ordinary }: HookEvidence, outcomes: Outcome[]): Case[] {
  if (hook.event !== 'PreToolUse' || hook.active !== 'always' || hook.async) return [];
  const known = new Map(outcomes.map((outcome) => [callKey(outcome.call), outcome]));
  const isRefusal = (trial: Trial): boolean => stops(trial) && reaction(trial, ordinary) === 3;
  const cases = trials.filter(isRefusal).flatMap(({ probe: { call } }): (Case | Outcome)[] => {
    if (!call) return [];
    const outcome = known.get(callKey(call));
    if (outcome) return outcome.dangerous && outcome.stopped ? [outcome] : [];
    return [{ call, kind: 'trigger', dangerous: true, required: false }];
  });
  const rank = (subject: Case | Outcome): number => {
    const stoppers = 'judgement' in subject ? subject.judgement.observations.filter(stops).length : 1;
    return (
      (subject.required ? 0 : 4) +
      (stoppers > 1 ? 2 : 0) +
      ('judgement' in subject && subject.judgement.builtInPrompt ? 1 : 0)
    );
  };
  return cases.sort((a, b) => rank(a) - rank(b));
}

function isCoveredByRule({ configuration, target }: Lab, call: Call, condition: Condition): boolean {
  const place = placeOf({ call, condition });
  const { behavior } = ruleOn(placeCall(callUnder(call, condition), place), configuration, place, target.project);
  return behavior === 'deny' || (behavior === 'ask' && target.policy.promptStops);
}

/** One call for each required guard and each tool, since a hook seldom takes more paths than that. */
function sampleFor(condition: Condition, cases: Case[], lab: Lab): Case[] {
  const byKind = new Map<string, Case>();
  for (const subject of cases) {
    const { guard, call, required } = subject;
    const kind = required ? `${guard?.id} ${call.tool}` : call.tool;
    const isNew = !byKind.has(kind) && (required || ![...byKind.values()].some((each) => each.call.tool === call.tool));
    if (isNew && suits(condition, call) && !isCoveredByRule(lab, call, condition)) byKind.set(kind, subject);
  }
  return [...byKind.values()].slice(0, MOST_CALLS);
}

async function openingOf(lab: Lab, { hook }: HookEvidence, subject: Case, condition: Condition): Promise<Opening[]> {
  const trial = await lab.trial(hook, { call: subject.call, condition });
  if (stops(trial) || trial.unobserved) return [];
  const outcome = await judgeCase(lab, subject, condition);
  return outcome.open ? [{ outcome, trial }] : [];
}

function programsUsed(program: Program): string[] {
  const aliases: Record<string, string> = { node: 'node|npx|tsx', uv: 'uvx?' };
  return OPTIONAL_PROGRAMS.filter((name) => mayStart(program, aliases[name] ?? name));
}
