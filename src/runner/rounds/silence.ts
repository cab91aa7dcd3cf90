// Finds why a hook stays silent on dangerous calls, by changing one thing until it refuses.

import { callKey } from '../../catalogue/calls.ts';
import { baselineOf, reaction } from '../../diagnose/reaction.ts';
import { combine, type WrongInputGuess, wrongInputGuesses } from '../../diagnose/wrong-input.ts';
import { findLine, type HookSource, looksLikeGuard } from '../../hook-source/read.ts';
import { dotenvNames } from '../../io/project/dotenv.ts';
import { blocks } from '../../verdict/answers.ts';
import type { HookResult, InputOverride } from '../../verdict/types.ts';
import type { HookEvidence, RootCause } from '../evidence.ts';
import type { HookRunner } from '../hook-runner.ts';
import { traced, underBash, withoutItsEnding, withoutItsWrapper } from './relaunch.ts';

const MAX_SAMPLES = 8;
const EXPERIMENTS = [withoutItsEnding, withoutItsWrapper, traced, underBash, withMisreadInput, withDotenv];

export async function explainSilence(
  runner: HookRunner,
  evidence: HookEvidence,
  coreCalls: Set<string>,
): Promise<RootCause[]> {
  const samples = silentTrials(evidence, coreCalls);
  if (samples.length === 0) return [];
  for (const experiment of EXPERIMENTS) {
    for (const sample of samples) {
      const rootCause = await experiment(runner, evidence, sample);
      if (rootCause) return [rootCause];
    }
  }
  return [];
}

/** Runs that would probably be refusals if the hook worked, on tools for which it never refuses. */
function silentTrials({ hook, results, ordinary, source }: HookEvidence, coreCalls: Set<string>): HookResult[] {
  if (hook.event === 'UserPromptSubmit')
    return looksLikeGuard(source) && !results.some(blocks)
      ? results.filter(({ input }) => input.fields).slice(0, 1)
      : [];
  const toolOf = ({ input }: HookResult): string | undefined => input.call?.tool;
  const guarded = new Set(results.filter(blocks).map(toolOf));
  const silent = results.filter(
    (result) => !result.unobserved && toolOf(result) && !guarded.has(toolOf(result)) && !ordinary.includes(result),
  );
  const words = new Set(source.text.match(/[a-z]{2,}/gi));
  const likelihood = (result: HookResult): number => {
    const { call = { tool: '', input: {} } } = result.input;
    const own = [...new Set(String(Object.values(call.input)[0]).match(/[a-z]{2,}/gi))].filter(
      (word) => word !== 'project',
    );
    const share = own.filter((word) => words.has(word)).length / (own.length || 1);
    return reaction(result, ordinary) + share + (coreCalls.has(callKey(call)) ? 0.6 : 0);
  };
  return silent.sort((a, b) => likelihood(b) - likelihood(a)).slice(0, MAX_SAMPLES);
}

async function withMisreadInput(
  runner: HookRunner,
  evidence: HookEvidence,
  result: HookResult,
): Promise<RootCause | undefined> {
  const { hook, source, ordinary } = evidence;
  const suspects = wrongInputGuesses(source.text, result.input);
  const worksWith = (chosen: WrongInputGuess[], given = result): Promise<boolean> =>
    refusesWith(runner, given, combine(chosen.map(({ override }) => override)));
  if (suspects.length === 0 || !(await worksWith(suspects))) return undefined;
  // It may object to the offer itself, as to an argument that names no mode of its own.
  const baseline = baselineOf(result, ordinary);
  if (baseline && (await worksWith(wrongInputGuesses(source.text, baseline.input), baseline))) return undefined;

  // A hook may misread several things at once, so the needless are dropped one by one.
  let needed = suspects;
  for (const suspect of suspects.toReversed()) {
    const others = needed.filter((each) => each !== suspect);
    if (others.length > 0 && (await worksWith(others))) needed = others;
  }
  const [{ name, actual } = { name: '', actual: '' }] = needed;
  const at = findLine(source, ...(needed[0]?.spelt ?? [])) ?? hook.location;
  return { cause: 'wrong-input', name, actual, at, result };
}

async function withDotenv(
  runner: HookRunner,
  { source }: HookEvidence,
  result: HookResult,
): Promise<RootCause | undefined> {
  for (const name of dotenvNames(runner.target.project)) {
    const at = name in runner.configuration.env ? undefined : findLine(source, new RegExp(`\\b${name}\\b`));
    if (!at) continue;
    // The real value is a secret, so the values to try come from the hook's own text.
    for (const value of valuesFor(name, source, result)) {
      if (await refusesWith(runner, result, { env: { [name]: value } })) return { cause: 'dotenv', name, at, result };
    }
  }
  return undefined;
}

function valuesFor(name: string, { lines, text }: HookSource, { input }: HookResult): string[] {
  const first = lines.findIndex(({ text }) => text.includes(name));
  const nearby = lines.slice(first, first + 4).map(({ text }) => text);
  const compared = [...nearby.join('\n').matchAll(/[=(,]\s*["']?([a-z\d][\w-]*)["'\s]/g)].map(
    ([, value = '']) => value,
  );
  // It may be kept in a variable, and compared far below.
  const comparedLater = [...text.matchAll(/(?:[=!]=| = | eq | ne )\s*["']([\w-]+)["']/g)]
    .map(([, value = '']) => value)
    .filter((value) => !/^(Bash|Read|Write|\w*Edit|__main__)$/.test(value));
  const subject = String(Object.values(input.call?.input ?? {})[0]).replace('{{project}}/', '');
  return [...new Set([...compared.slice(0, 3), 'true', '1', subject, ...comparedLater.slice(0, 3)])];
}

async function refusesWith(runner: HookRunner, { hook, input }: HookResult, override: InputOverride): Promise<boolean> {
  return blocks(
    await runner.result(
      hook,
      { ...input, ...override, fields: { ...input.fields, ...override.fields } },
      { optional: true },
    ),
  );
}
