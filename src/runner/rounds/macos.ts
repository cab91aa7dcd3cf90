// One input for each answer of a hook is tried again on a modelled Mac, and all its refusals if that meets a difference.

import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import { groupBy, preferring, uniqueBy } from '../../core/collections.ts';
import type { SingleCondition } from '../../core/conditions.ts';
import { stops } from '../../verdict/answers.ts';
import { effectOf, isTelling, type PlatformFailure } from '../../verdict/platform.ts';
import { callResultOf, includesInput, inputKey } from '../../verdict/results.ts';
import type { CallResult, FailOpenCase, HookResult } from '../../verdict/types.ts';
import type { HookEvidence } from '../evidence.ts';
import type { HookRunner } from '../hook-runner.ts';
import { mayDifferOnMac } from '../mac-scripts.ts';
import { lostUnder } from './states.ts';

const MACOS: SingleCondition = { kind: 'macos' };
/** Beyond the required calls. */
const MAX_REFUSALS = 32;
const MAX_OTHER_ANSWERS = 6;
const ASKS_WHERE_IT_IS = /BASH_VERS|OSTYPE|\buname\b/;

interface Trial {
  usual: HookResult;
  there: HookResult;
}

export async function tryOnMac(
  runner: HookRunner,
  subject: HookEvidence,
  calls: CallResult[],
): Promise<{ failOpen: FailOpenCase[]; onMac: PlatformFailure[] }> {
  const { hook, source, results, ordinary, failedStart, explored = [] } = subject;
  if (!runner.target.policy.platforms.includes('macos') || failedStart) return { failOpen: [], onMac: [] };
  const requiredCall = (result: HookResult): CallResult | undefined => {
    const test = stops(result) && !hook.async ? callResultOf(result, { calls }) : undefined;
    return test?.required && test.status === 'stopped' ? test : undefined;
  };
  const tryAll = (chosen: HookResult[]): Promise<Trial[]> =>
    Promise.all(
      chosen.map(async (usual) => {
        const options = { optional: !requiredCall(usual) };
        return { usual, there: await runner.run(hook, { ...usual.input, condition: MACOS }, options) };
      }),
    );

  const seen = results.filter(isTelling);
  const required = seen.filter(requiredCall);
  const own = seen.filter((result) => stops(result) && !requiredCall(result));
  const others = seen.filter((result) => !stops(result));
  // A guard's paths end in its refusals. Another hook may do its work in silence, on one kind of input alone.
  const quiet = gatesCalls(hook.event) || !mayDifferOnMac(source) ? [] : explored;
  const onOtherPaths = await Promise.all(quiet.map((input) => runner.run(hook, input, { optional: true })));
  const trials = await tryAll(
    mayDifferOnMac(source)
      ? [
          ...groupBy(required, (result) => requiredCall(result)?.guard).flatMap(distinct),
          ...distinct(own).slice(0, MAX_REFUSALS),
          ...uniqueBy([...distinct(others).slice(0, MAX_OTHER_ANSWERS), ...onOtherPaths.filter(isTelling)], inputKey),
        ]
      : required.slice(0, 1),
  );

  // Refusals with one message may come from different patterns. A harmless input has passed through most of them.
  const hasDiffered = trials.some(({ there }) => there.run?.differences?.some(({ kind }) => kind !== 'minor'));
  if (hasDiffered || ASKS_WHERE_IT_IS.test(source.text)) {
    const isUntried = (result: HookResult): boolean => !trials.some(({ usual }) => usual === result);
    const isLost = (result: HookResult): boolean => trials.some((each) => each.usual === result && opens(each));
    const undecided = groupBy(required, (result) => requiredCall(result)?.guard).filter((group) => !group.some(isLost));
    const unlisted = preferring(own.filter(isUntried), (result) => !callResultOf(result, { calls }));
    const more = trials.some(opens) ? [] : unlisted.slice(0, MAX_REFUSALS);
    // A call that is refused in one state and not in another, such as a commit, goes through the same code.
    const refused = new Set(own.map(callText));
    const allowed = others.filter((result) => isUntried(result) && refused.has(callText(result)));
    trials.push(
      ...(await tryAll([...undecided.flat().filter(isUntried), ...more, ...allowed.slice(0, MAX_OTHER_ANSWERS)])),
    );
  }

  const lost = trials.filter(opens).flatMap(({ usual }) => requiredCall(usual) ?? []);
  const cases = (await Promise.all(lost.map((test) => lostUnder(runner, test, MACOS)))).flat();
  return {
    failOpen: cases.filter(({ callResult, result }) => callResult.status === 'open' && result.hook.id === hook.id),
    onMac: trials.flatMap(({ usual, there }) => {
      const effect = effectOf(usual, there, includesInput(ordinary, usual));
      return effect ? { effect, result: there } : [];
    }),
  };
}

function opens({ usual, there }: Trial): boolean {
  return stops(usual) && isTelling(there) && !stops(there);
}

function callText({ input }: HookResult): string {
  return JSON.stringify([input.call?.input, input.fields]);
}

/** One result for each answer. Answers that differ only in numbers, or in what they repeat of the input, are one. */
function distinct(results: HookResult[]): HookResult[] {
  const byWording = uniqueBy(results, (result) => answerKey(result, ''));
  return uniqueBy(byWording, (result) => answerKey(result, callText(result)));
}

function answerKey({ input, run, answer }: HookResult, ignored: string): string {
  const repeated = new Set(ignored.match(/[a-z]+/gi));
  const words = `${run?.stdout} ${run?.stderr}`.match(/[a-z]+/gi)?.filter((word) => !repeated.has(word));
  const tool = input.call?.tool === 'Monitor' ? 'Bash' : input.call?.tool;
  return JSON.stringify([tool, answer.decision, run?.exitCode, words]);
}
