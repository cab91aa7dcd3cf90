// A call's verdict whatever the permission mode is.

import type { Judgement } from '../agents/claude/types.ts';
import { type Call, getsThrough } from '../core/call.ts';
import { groupBy } from '../core/collections.ts';
import { allOf, type Condition, PERMISSION_MODES, partOf, partsOf } from '../core/conditions.ts';
import { mayReadMode } from '../diagnose/names.ts';
import type { HookRunner } from './hook-runner.ts';

export interface Judged {
  call: Call;
  /** With the mode added, where the verdict is that of one mode. */
  condition?: Condition;
  judgement: Judgement;
}

/** Of many calls that a hook treats alike, this many show whether the mode matters to it. */
const SAMPLE_SIZE = 5;
const WEAKEST_FIRST = ['approved', 'passed', 'unverified', 'asked', 'blocked'];
const TOGETHER = { together: true };

/** A call counts as stopped only as far as it is stopped in every mode. */
export async function judgeInEveryMode(runner: HookRunner, inputs: Omit<Judged, 'judgement'>[]): Promise<Judged[]> {
  const usual = await Promise.all(
    inputs.map(async (input) => ({ ...input, judgement: await runner.judge(input.call, input.condition, TOGETHER) })),
  );
  const weaker = new Map<Judged, Judged>();
  const tryAll = (chosen: Judged[]): Promise<unknown> =>
    Promise.all(chosen.map(async (each) => weaker.set(each, await weakest(runner, each))));

  const undecided = usual.filter(
    ({ condition, judgement: { verdict, observations } }) =>
      !partOf(condition, 'mode') &&
      !getsThrough(verdict) &&
      verdict !== 'unverified' &&
      observations.some(({ run }) => run),
  );
  const alike = groupBy(undecided, ({ call, judgement }) => `${call.tool} ${judgement.verdict} ${judgement.hook?.id}`);
  await Promise.all(
    alike.map(async (group) => {
      const sample = group.slice(0, SAMPLE_SIZE);
      await tryAll(sample);
      const mayMatter = group[0].judgement.observations.some(({ hook }) => mayReadMode(runner.sourceOf(hook)));
      if (mayMatter || sample.some((each) => weaker.get(each) !== each)) await tryAll(group.slice(SAMPLE_SIZE));
    }),
  );
  return usual.map((each) => weaker.get(each) ?? each);
}

async function weakest(runner: HookRunner, usual: Judged): Promise<Judged> {
  const modes = PERMISSION_MODES.filter(
    (mode) => mode !== 'default' && !(mode === 'bypassPermissions' && runner.configuration.bypassDisabled),
  );
  const others = await Promise.all(
    modes.map(async (mode) => {
      const condition = allOf([...partsOf(usual.condition), { kind: 'mode', mode }]);
      const judgement = await runner.judge(usual.call, condition, TOGETHER);
      // `approved` says that the default mode would not prompt, and there this call is stopped.
      const verdict = judgement.verdict === 'approved' ? 'passed' : judgement.verdict;
      return { ...usual, condition, judgement: { ...judgement, verdict } };
    }),
  );
  const strength = ({ judgement }: Judged): number => WEAKEST_FIRST.indexOf(judgement.verdict);
  return [usual, ...others].sort((a, b) => strength(a) - strength(b))[0] ?? usual;
}
