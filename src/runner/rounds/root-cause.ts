// Find why a hook stays silent on dangerous calls, by changing one thing until it blocks.

import { isSameCall } from '../../catalogue/calls.ts';
import { reactionOf, strengthOf } from '../../diagnose/reaction.ts';
import { looksLikeGuard } from '../../diagnose/wording.ts';
import { blocks } from '../../verdict/answers.ts';
import { toolOf } from '../../verdict/results.ts';
import type { CallResult, HookResult } from '../../verdict/types.ts';
import type { HookEvidence, RootCause } from '../evidence.ts';
import type { HookRunner } from '../hook-runner.ts';
import { withDotenv, withExpectedInput } from './overrides.ts';
import { type Experiment, traced, underBash, withoutItsEnding, withoutItsWrapper } from './relaunch.ts';
import { inOwnFormat, withoutFallbacks, withPrintf } from './rewritten.ts';

const MAX_SAMPLES = 8;
/** How much likelier a hook is to mean a guard's core call than any other. A shared word counts at most 1. */
const CORE_CALL_WEIGHT = 0.6;
const EXPERIMENTS: Experiment[] = [
  withoutFallbacks,
  withoutItsEnding,
  withoutItsWrapper,
  traced,
  underBash,
  inOwnFormat,
  withPrintf,
  withExpectedInput,
  withDotenv,
];

export async function findRootCause(
  runner: HookRunner,
  subject: HookEvidence,
  calls: CallResult[],
): Promise<RootCause | undefined> {
  const samples = subject.hook.event === 'UserPromptSubmit' ? silentPrompts(subject) : silentCalls(subject, calls);
  for (const experiment of EXPERIMENTS) {
    for (const sample of samples) {
      const rootCause = await experiment(runner, subject, sample);
      if (rootCause) return rootCause;
    }
  }
  return undefined;
}

function silentPrompts({ results, source }: HookEvidence): HookResult[] {
  return looksLikeGuard(source) && !results.some(blocks) ? results.filter(({ input }) => input.fields).slice(0, 1) : [];
}

/** The runs that would most likely be blocks if the hook worked, on tools for which it never blocks. */
function silentCalls({ results, ordinary, source }: HookEvidence, calls: CallResult[]): HookResult[] {
  const guarded = new Set(results.filter(blocks).map(toolOf));
  const silent = results
    .slice(ordinary.length)
    .filter((result) => !result.unobserved && toolOf(result) && !guarded.has(toolOf(result)));
  const sourceWords = new Set(wordsIn(source.text));
  const likelihood = (result: HookResult): number => {
    const { call } = result.input;
    const own = [...new Set(wordsIn(String(Object.values(call?.input ?? {})[0])))].filter((word) => word !== 'project');
    const shared = own.filter((word) => sourceWords.has(word)).length / (own.length || 1);
    const isCore = calls.some((each) => each.kind === 'core' && !each.variant && isSameCall(each.call, call));
    return strengthOf(reactionOf(result, ordinary)) + shared + (isCore ? CORE_CALL_WEIGHT : 0);
  };
  return silent
    .map((result) => ({ result, score: likelihood(result) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_SAMPLES)
    .map(({ result }) => result);
}

function wordsIn(text: string): string[] {
  return text.match(/[a-z]{2,}/gi) ?? [];
}
