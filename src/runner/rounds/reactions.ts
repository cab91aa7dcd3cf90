// Finds the inputs that a hook reacts to: among the policy's, by a search, and failing that from its text alone.
import type { Hook } from '../../core/hook.ts';
import { triesToBlock } from '../../diagnose/reaction.ts';
import { refusalByMessage } from '../../diagnose/search/by-message.ts';
import { PASSED } from '../../diagnose/search/checks.ts';
import { withGiven } from '../../diagnose/search/slots.ts';
import type { HookSource } from '../../hook-source/read.ts';
import { blocks } from '../../verdict/answers.ts';
import { givenOf, includesInput } from '../../verdict/results.ts';
import type { CallResult, HookInput, HookResult } from '../../verdict/types.ts';
import type { HookEvidence, RefusalEvidence } from '../evidence.ts';
import type { HookRunner } from '../hook-runner.ts';
import { declaredInputs, guardedInputs, knownInputs, triggerInputs } from './inputs.ts';
import { RefusalSearch } from './search.ts';

interface SoFar {
  /** Everyday work that reaches the hook, and its runs on that. */
  everyday: HookInput[];
  ordinary: HookResult[];
  malformed: HookResult[];
  calls: CallResult[];
}

export async function findReactions(
  runner: HookRunner,
  hook: Hook,
  { everyday, ordinary, malformed, calls }: SoFar,
): Promise<Pick<HookEvidence, 'results' | 'refusals' | 'explored'>> {
  const source = runner.sourceOf(hook);
  const results = [...ordinary];
  const runNew = async (inputs: HookInput[], optional: boolean): Promise<HookResult[]> => {
    const fresh = inputs.filter((input) => !includesInput(results, { input }));
    return (await Promise.all(fresh.map((input) => runner.run(hook, input, { optional })))).filter(
      ({ run }) => run || !optional,
    );
  };
  results.push(...(await runNew(declaredInputs(hook, runner.target.policy), false)));
  results.push(...(await runNew(knownInputs(hook, source, calls), true)));

  const search = new RefusalSearch(runner, hook);
  await search.run(everyday.length > 0 ? everyday : guardedInputs(hook), [...results, ...malformed], ordinary);
  const { refusals, inputs, explored } = search.found();
  const realBlocks = [results, malformed].flatMap(
    (each) => each.find((result) => blocks(result) && !givenOf(result.input)) ?? [],
  );
  for (const result of await runNew(inputs, false)) {
    // A block that waits for a variable is none that a developer gets, and would hide why the hook is silent.
    const awaitsVariable = givenOf(result.input)?.env && blocks(result);
    if (!awaitsVariable && !(await fakesOwnGuard(runner, result, realBlocks))) results.push(result);
  }

  const attempts = results.filter((result) => triesToBlock(result, ordinary));
  const isSilent = refusals.length === 0 && attempts.length === 0;
  // One line refuses many calls. If that fails, each of them counts: a change may have added one.
  const fails = attempts.some((result) => !blocks(result));
  if (isSilent || fails || refusals.some(({ reachedBy }) => !reachedBy)) {
    const guessed = await runNew(triggerInputs(hook, source, everyday), true);
    results.push(...guessed);
    if (refusals.length > 0) await search.takeIn(guessed, ordinary);
  }
  return { results, explored, refusals: withUntraced(search.found().refusals, [...results, ...malformed], source) };
}

/** If a real block is gone once a command is made to pass, that command is the guard, and does not fail as it was faked to. */
async function fakesOwnGuard(runner: HookRunner, result: HookResult, realBlocks: HookResult[]): Promise<boolean> {
  const failing = Object.entries(givenOf(result.input)?.commands ?? {}).filter(([, { exit }]) => exit !== 0);
  if (failing.length === 0 || blocks(result) || !result.run?.exitCode) return false;
  const commands = Object.fromEntries(failing.map(([start]) => [start, PASSED]));
  const faked = await Promise.all(
    realBlocks.map(({ hook, input }) => runner.run(hook, withGiven(input, { commands }))),
  );
  return faked.some((each) => !each.unobserved && !blocks(each));
}

function withUntraced(refusals: RefusalEvidence[], results: HookResult[], source: HookSource): RefusalEvidence[] {
  const untraced = refusals.filter(({ isUntraced, reachedBy }) => isUntraced && !reachedBy);
  if (untraced.length === 0) return refusals;
  const objecting = results.filter(
    ({ run, answer, unobserved }) => !unobserved && (run?.exitCode || answer.decision || answer.ignored),
  );
  const inputs = new Map(objecting.toReversed().map((each) => [refusalByMessage(each, untraced, source), each.input]));
  return refusals.map((each) => ({ ...each, reachedBy: each.reachedBy ?? inputs.get(each) }));
}
