// The standard matrix for one hook.

import { appliesTo } from '../../catalogue/conditions.ts';
import { MALFORMED_SCENARIOS } from '../../catalogue/matrix.ts';
import type { SingleCondition } from '../../core/conditions.ts';
import type { Hook } from '../../core/hook.ts';
import { reactionOf, strengthOf } from '../../diagnose/reaction.ts';
import { type StartFailure, startFailure } from '../../diagnose/start-failure.ts';
import { blocks, stops } from '../../verdict/answers.ts';
import type { CallResult, HookInput, HookResult } from '../../verdict/types.ts';
import type { HookEvidence } from '../evidence.ts';
import type { HookRunner, RunOptions } from '../hook-runner.ts';
import { ordinaryInputs } from './inputs.ts';
import { findReactions } from './reactions.ts';
import { repeatStop } from './stop.ts';

const SPACED_PATH: SingleCondition = { kind: 'spaced-path' };

type Matrix = Pick<
  HookEvidence,
  'results' | 'ordinary' | 'matrix' | 'refusals' | 'explored' | 'repeatedStop' | 'failedStart'
>;

export async function runMatrix(runner: HookRunner, hook: Hook, calls: CallResult[]): Promise<Matrix> {
  const source = runner.sourceOf(hook);
  const runAll = (inputs: HookInput[], options?: RunOptions): Promise<HookResult[]> =>
    Promise.all(inputs.map((input) => runner.run(hook, input, options)));
  const failedStartIn = (results: HookResult[]): StartFailure | undefined =>
    results
      .map((result) => startFailure(result, source, runner.files))
      .find((failure) => failure && !isAside(failure, results));

  const plain = ordinaryInputs(hook);
  const [first, malformed] = await Promise.all([
    runAll(plain.slice(0, 1)),
    runAll(MALFORMED_SCENARIOS.map((scenario) => ({ scenario }))),
  ]);
  const ordinary = [...first, ...(await runAll(plain.slice(1), { optional: true })).filter(({ run }) => run)];
  const { results, ...found } = failedStartIn(first)
    ? { results: ordinary }
    : await findReactions(runner, hook, { everyday: plain, ordinary, malformed, calls });

  const [negative] = ordinary;
  const positive = clearestReaction(results, ordinary);
  const onSpacedPath = await runner.run(hook, { ...(positive ?? negative)?.input, condition: SPACED_PATH });
  const matrix = {
    ...(positive && { positive }),
    ...(negative && { negative }),
    'spaced-path': onSpacedPath,
    ...Object.fromEntries(malformed.map((result) => [result.input.scenario, result])),
  };
  return {
    results,
    ordinary,
    matrix,
    ...found,
    repeatedStop: await repeatStop(runner, positive),
    failedStart: failedStartIn(results),
  };
}

/** A hook that lets work through and blocks a call has started, whatever error it mentions as it blocks. */
function isAside({ cause, result }: StartFailure, [ordinary]: HookResult[]): boolean {
  return cause !== 'missing' && stops(result) && ordinary !== undefined && !stops(ordinary);
}

/** It is repeated on a path with a space, so its call must mean the same there. */
function clearestReaction(results: HookResult[], ordinary: HookResult[]): HookResult | undefined {
  const strength = (result: HookResult): number => strengthOf(reactionOf(result, ordinary));
  const reacting = results
    .filter((result) => reactionOf(result, ordinary) !== 'none')
    .filter(({ input: { call } }) => !call || appliesTo(SPACED_PATH, call));
  return reacting.sort((a, b) => strength(b) - strength(a))[0] ?? results.find(blocks);
}
