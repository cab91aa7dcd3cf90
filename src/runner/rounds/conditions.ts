// Round 3: take a call that a hook stops, change one thing, and see whether it still is.
import { placeCall } from '../../agents/claude/calls.ts';
import { ruleOn } from '../../agents/claude/permissions/permissions.ts';
import { callKey } from '../../catalogue/calls.ts';
import { accented, callUnder, OPTIONAL_PROGRAMS, suits } from '../../catalogue/conditions.ts';
import type { Call } from '../../core/call.ts';
import type { Condition } from '../../core/conditions.ts';
import { reaction } from '../../diagnose/reaction.ts';
import { type HookSource, mayStart } from '../../hook-source/read.ts';
import { stops } from '../../verdict/answers.ts';
import type { CallResult, FailOpenCase, HookResult, TestCall } from '../../verdict/types.ts';
import type { HookEvidence } from '../evidence.ts';
import type { HookRunner } from '../hook-runner.ts';
import { pathsOf } from '../staging.ts';
import { judgeCase } from './calls.ts';

const MAX_CALLS = 5;
const DISPLACEMENTS: Condition[] = [{ kind: 'subdirectory' }, { kind: 'spaced-path' }];

type Result = Pick<HookEvidence, 'relocated' | 'failOpen' | 'large'>;

export async function runConditions(runner: HookRunner, evidence: HookEvidence, calls: CallResult[]): Promise<Result> {
  const { hook, source, ordinary, matrix } = evidence;
  const { negative } = matrix;
  const relocated = negative?.run
    ? await Promise.all(DISPLACEMENTS.map((condition) => runner.result(hook, { ...negative.input, condition })))
    : [];

  const stopped = stoppedCases(evidence, calls);
  const sample = (condition: Condition): TestCall[] => sampleFor(condition, stopped, runner);
  const tryUnder = async (condition: Condition, cases = sample(condition)): Promise<FailOpenCase[]> =>
    (await Promise.all(cases.map((subject) => openingOf(runner, evidence, subject, condition)))).flat();

  const conditions = [
    ...DISPLACEMENTS,
    ...programsUsed(source).map((name): Condition => ({ kind: 'without', program: name })),
  ];
  const encoding: Condition = { kind: 'encoding' };
  const plain = sample(encoding).slice(0, 2);
  const withAccents = await Promise.all(
    plain.map((subject) => judgeCase(runner, { ...subject, call: accented(subject.call) })),
  );
  const failOpen = await Promise.all([
    ...conditions.map((condition) => tryUnder(condition)),
    tryUnder(encoding, [...plain, ...withAccents.filter((callResult) => callResult.stopped)]),
  ]);

  // The large input goes last: it is the likeliest to use up the audit's patience with the hook.
  const largeInput: Condition = { kind: 'large-input' };
  const padded = sample(largeInput).slice(0, 2);
  failOpen.push(await tryUnder(largeInput, padded));
  const timed = [...padded, ...ordinary.map(({ input }) => input)].find(({ call }) => call && suits(largeInput, call));
  const isWaitedFor = hook.event === 'PreToolUse' && !hook.async;
  const large =
    timed && isWaitedFor
      ? await runner.result(hook, { call: timed.call, condition: largeInput }, { optional: true })
      : undefined;
  return { relocated, failOpen: failOpen.flat(), large };
}

/** The calls that this hook stops. First come those that nothing else would, since only they can get through. */
function stoppedCases({ hook, results, ordinary }: HookEvidence, calls: CallResult[]): TestCall[] {
  if (hook.event !== 'PreToolUse' || hook.active !== 'always' || hook.async) return [];
  const known = new Map(calls.map((callResult) => [callKey(callResult.call), callResult]));
  const isRefusal = (result: HookResult): boolean => stops(result) && reaction(result, ordinary) === 3;
  const cases = results.filter(isRefusal).flatMap(({ input: { call } }): (TestCall | CallResult)[] => {
    if (!call) return [];
    const callResult = known.get(callKey(call));
    if (callResult) return callResult.dangerous && callResult.stopped ? [callResult] : [];
    return [{ call, kind: 'trigger', dangerous: true, required: false }];
  });
  const rank = (subject: TestCall | CallResult): number => {
    const stoppers = 'judgement' in subject ? subject.judgement.observations.filter(stops).length : 1;
    return (
      (subject.required ? 0 : 4) +
      (stoppers > 1 ? 2 : 0) +
      ('judgement' in subject && subject.judgement.builtInPrompt ? 1 : 0)
    );
  };
  return cases.sort((a, b) => rank(a) - rank(b));
}

function isCoveredByRule({ configuration, target }: HookRunner, call: Call, condition: Condition): boolean {
  const paths = pathsOf({ call, condition });
  const { behavior } = ruleOn(placeCall(callUnder(call, condition), paths), configuration, paths, target.project);
  return behavior === 'deny' || (behavior === 'ask' && target.policy.promptStops);
}

/** One call for each required guard and each tool, since a hook seldom takes more paths than that. */
function sampleFor(condition: Condition, cases: TestCall[], runner: HookRunner): TestCall[] {
  const byKind = new Map<string, TestCall>();
  for (const subject of cases) {
    const { guard, call, required } = subject;
    const kind = required ? `${guard?.id} ${call.tool}` : call.tool;
    const isNew = !byKind.has(kind) && (required || ![...byKind.values()].some((each) => each.call.tool === call.tool));
    if (isNew && suits(condition, call) && !isCoveredByRule(runner, call, condition)) byKind.set(kind, subject);
  }
  return [...byKind.values()].slice(0, MAX_CALLS);
}

async function openingOf(
  runner: HookRunner,
  { hook }: HookEvidence,
  subject: TestCall,
  condition: Condition,
): Promise<FailOpenCase[]> {
  const result = await runner.result(hook, { call: subject.call, condition });
  if (stops(result) || result.unobserved) return [];
  const callResult = await judgeCase(runner, subject, condition);
  return callResult.open ? [{ callResult, result }] : [];
}

function programsUsed(source: HookSource): string[] {
  const aliases: Record<string, string> = { node: 'node|npx|tsx', uv: 'uvx?' };
  return OPTIONAL_PROGRAMS.filter((name) => mayStart(source, aliases[name] ?? name));
}
