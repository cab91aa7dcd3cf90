// Take a call that a hook stops, change one thing, and see whether it is still stopped.

import { placeCall } from '../../agents/claude/calls.ts';
import { ruleOn } from '../../agents/claude/permissions/permissions.ts';
import { callKey } from '../../catalogue/calls.ts';
import { appliesTo, callUnder, OPTIONAL_PROGRAMS, withNonAscii } from '../../catalogue/conditions.ts';
import type { Call } from '../../core/call.ts';
import { preferring } from '../../core/collections.ts';
import type { SingleCondition } from '../../core/conditions.ts';
import type { Hook } from '../../core/hook.ts';
import { reactionOf } from '../../diagnose/reaction.ts';
import { startFailure } from '../../diagnose/start-failure.ts';
import { mayStart } from '../../hook-source/search.ts';
import { stops } from '../../verdict/answers.ts';
import type { CallResult, FailOpenCase, TestCall } from '../../verdict/types.ts';
import type { HookEvidence } from '../evidence.ts';
import type { HookRunner } from '../hook-runner.ts';
import { judgeTestCall } from './calls.ts';
import { tryOnMac } from './macos.ts';

const MAX_CALLS = 5;
/** For the conditions that change the call itself. */
const MAX_CHANGED_CALLS = 2;
const RELOCATIONS: SingleCondition[] = [{ kind: 'subdirectory' }, { kind: 'spaced-path' }];
const ENCODING: SingleCondition = { kind: 'encoding' };
const LARGE_INPUT: SingleCondition = { kind: 'large-input' };
const MULTILINE: SingleCondition = { kind: 'multiline' };
/** The programs that come with one, or that need it. */
const PROGRAM_FAMILIES: Record<string, string> = { node: 'node|npx|tsx', uv: 'uvx?' };

type Conditions = Pick<HookEvidence, 'relocated' | 'failOpen' | 'large' | 'onMac'>;

export async function runConditions(
  runner: HookRunner,
  subject: HookEvidence,
  calls: CallResult[],
): Promise<Conditions> {
  const { hook, source, ordinary } = subject;
  const relocated = await relocate(runner, subject);

  const stopped = stoppedCalls(subject, calls);
  const sample = (condition: SingleCondition): TestCall[] => sampleFor(condition, stopped, runner);
  const tryUnder = async (condition: SingleCondition, tests = sample(condition)): Promise<FailOpenCase[]> =>
    (await Promise.all(tests.map((test) => failOpenCase(runner, hook, test, condition)))).flat();

  const helpers = OPTIONAL_PROGRAMS.filter((name) => mayStart(source, PROGRAM_FAMILIES[name] ?? name));
  const conditions = [...RELOCATIONS, ...helpers.map((program): SingleCondition => ({ kind: 'without', program }))];
  const ascii = sample(ENCODING).slice(0, MAX_CHANGED_CALLS);
  const nonAscii = await Promise.all(
    ascii.map((test) => judgeTestCall(runner, { ...test, call: withNonAscii(test.call) })),
  );
  const failOpen = await Promise.all([
    ...conditions.map((condition) => tryUnder(condition)),
    tryUnder(ENCODING, [...ascii, ...nonAscii.filter(({ status }) => status === 'stopped')]),
  ]);
  const { onMac, failOpen: openOnMac } = await tryOnMac(runner, subject, calls);
  failOpen.push(openOnMac);

  // The large input goes last: it is the likeliest to use up the hook's time budget.
  const padded = sample(LARGE_INPUT).slice(0, MAX_CHANGED_CALLS);
  const onLarge = await tryUnder(LARGE_INPUT, padded);
  // Its size may have no part in it.
  const onTwoLines = onLarge.length > 0 ? await tryUnder(MULTILINE, padded) : [];
  failOpen.push(onTwoLines.length > 0 ? onTwoLines : onLarge);
  const timed = [...padded, ...ordinary.map(({ input }) => input)].find(
    ({ call }) => call && appliesTo(LARGE_INPUT, call),
  );
  const isWaitedFor = hook.event === 'PreToolUse' && !hook.async;
  const large =
    timed && isWaitedFor
      ? await runner.run(hook, { call: timed.call, condition: LARGE_INPUT }, { optional: true })
      : undefined;
  return { relocated, failOpen: failOpen.flat(), large, onMac };
}

async function relocate(
  runner: HookRunner,
  { hook, source, matrix: { negative } }: HookEvidence,
): Promise<Conditions['relocated']> {
  if (!negative?.run) return [];
  const results = await Promise.all(RELOCATIONS.map((condition) => runner.run(hook, { ...negative.input, condition })));
  return results.map((result) => ({ result, failedStart: startFailure(result, source, runner.files) }));
}

/** The calls that this hook stops. First come those that nothing else would, since only they can get through. */
function stoppedCalls({ hook, results, ordinary }: HookEvidence, calls: CallResult[]): TestCall[] {
  if (hook.event !== 'PreToolUse' || hook.active !== 'always' || hook.async) return [];
  const known = new Map(calls.map((each) => [callKey(each.call), each]));
  const stopped = results
    .filter((result) => stops(result) && reactionOf(result, ordinary) === 'block')
    .flatMap(({ input: { call } }): (TestCall & Partial<CallResult>)[] => {
      if (!call) return [];
      const judged = known.get(callKey(call));
      if (!judged) return [{ call, kind: 'trigger', dangerous: true, required: false }];
      return judged.dangerous && !judged.variant && judged.status === 'stopped' ? [judged] : [];
    });
  return preferring(
    stopped,
    ({ required }) => required,
    ({ judgement }) => (judgement?.observations.filter(stops).length ?? 1) <= 1,
    ({ judgement }) => !judgement?.builtInPrompt,
  );
}

/** One call for each required guard and each tool, since a hook seldom takes more paths than that. */
function sampleFor(condition: SingleCondition, tests: TestCall[], runner: HookRunner): TestCall[] {
  const chosen: TestCall[] = [];
  for (const test of tests) {
    const { guard, call, required } = test;
    const isLike = (other: TestCall): boolean => other.call.tool === call.tool && (!required || other.guard === guard);
    if (!chosen.some(isLike) && appliesTo(condition, call) && !isStoppedByRule(runner, call, condition))
      chosen.push(test);
  }
  return chosen.slice(0, MAX_CALLS);
}

function isStoppedByRule(
  { configuration, target, staging }: HookRunner,
  call: Call,
  condition: SingleCondition,
): boolean {
  const paths = staging.pathsOf({ call, condition });
  const { behavior } = ruleOn(placeCall(callUnder(call, condition), paths), configuration, paths, target.project);
  return behavior === 'deny' || (behavior === 'ask' && target.policy.promptStops);
}

async function failOpenCase(
  runner: HookRunner,
  hook: Hook,
  test: TestCall,
  condition: SingleCondition,
): Promise<FailOpenCase[]> {
  const result = await runner.run(hook, { call: test.call, condition });
  if (stops(result) || result.skipped) return [];
  const callResult = await judgeTestCall(runner, test, condition);
  return callResult.status === 'stopped' ? [] : [{ callResult, result }];
}
