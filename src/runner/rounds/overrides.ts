// Experiments that give a silent hook something that Claude Code does not, to see whether it was waiting for that.

import { controlFor } from '../../diagnose/reaction.ts';
import { combineOverrides, type WrongInputGuess, wrongInputGuesses } from '../../diagnose/wrong-input.ts';
import type { HookSource } from '../../hook-source/read.ts';
import { findLine } from '../../hook-source/search.ts';
import { dotenvNames } from '../../io/project/dotenv.ts';
import { blocks } from '../../verdict/answers.ts';
import type { HookResult, InputOverride } from '../../verdict/types.ts';
import type { HookRunner } from '../hook-runner.ts';
import type { Experiment } from './relaunch.ts';

export const withExpectedInput: Experiment = async (runner, { hook, source, ordinary }, result) => {
  const guesses = wrongInputGuesses(source.text, result.input);
  const blocksGiven = (chosen: WrongInputGuess[], given = result): Promise<boolean> =>
    blocksWith(runner, given, combineOverrides(chosen.map(({ override }) => override)));
  if (guesses.length === 0 || !(await blocksGiven(guesses))) return undefined;
  // It may object to the override itself, as to an argument that it does not know.
  const control = controlFor(result, ordinary);
  if (control && (await blocksGiven(wrongInputGuesses(source.text, control.input), control))) return undefined;

  // A hook may read several wrong inputs at once, so the needless guesses are dropped one by one.
  let needed = guesses;
  for (const guess of guesses.toReversed()) {
    const others = needed.filter((each) => each !== guess);
    if (others.length > 0 && (await blocksGiven(others))) needed = others;
  }
  const { name, actual, readAt } = needed[0] as WrongInputGuess;
  return { kind: 'wrong-input', name, actual, at: findLine(source, ...readAt) ?? hook.location, result };
};

export const withDotenv: Experiment = async (runner, { source }, result) => {
  for (const name of dotenvNames(runner.target.project)) {
    const at = name in runner.configuration.env ? undefined : findLine(source, new RegExp(`\\b${name}\\b`));
    if (!at) continue;
    // The real value is a secret, so the values to try come from the hook's own source.
    for (const value of valuesFor(name, source, result)) {
      if (await blocksWith(runner, result, { env: { [name]: value } })) return { kind: 'dotenv', name, at, result };
    }
  }
  return undefined;
};

function valuesFor(name: string, { lines, text }: HookSource, { input }: HookResult): string[] {
  const captures = (code: string, pattern: RegExp): string[] =>
    [...code.matchAll(pattern)].map(([, value = '']) => value);
  const first = lines.findIndex((line) => line.text.includes(name));
  const nearby = lines.slice(first, first + 4).map((line) => line.text);
  const compared = captures(nearby.join('\n'), /[=(,]\s*["']?([a-z\d][\w-]*)["'\s]/g);
  // It may be kept in a variable, and compared far below.
  const comparedLater = captures(text, /(?:[=!]=| = | eq | ne )\s*["']([\w-]+)["']/g).filter(
    (value) => !/^(Bash|Read|Write|\w*Edit|__main__)$/.test(value),
  );
  const fromCall = String(Object.values(input.call?.input ?? {})[0]).replace('{{project}}/', '');
  return [...new Set([...compared.slice(0, 3), 'true', '1', fromCall, ...comparedLater.slice(0, 3)])];
}

async function blocksWith(runner: HookRunner, { hook, input }: HookResult, override: InputOverride): Promise<boolean> {
  const changed = { ...input, ...override, fields: { ...input.fields, ...override.fields } };
  return blocks(await runner.run(hook, changed, { optional: true }));
}
