// Finds why a hook stays silent on dangerous calls, by changing one thing until it refuses.

import { callKey } from '../../catalogue/calls.ts';
import { baselineOf, reaction, refuses } from '../../diagnose/reaction.ts';
import { combine, type Misreading, misreadingsOf, type Offer } from '../../diagnose/wrong-input.ts';
import { findLine, looksLikeGuard, type Program } from '../../hook-source/read.ts';
import { dotenvNames } from '../../io/project/dotenv.ts';
import type { Discovery, HookEvidence, Trial } from '../../verdict/types.ts';
import type { Lab } from '../hook-runner.ts';
import { traced, underBash, withoutItsEnding, withoutItsWrapper } from './relaunch.ts';

const MOST_SAMPLES = 8;
const EXPERIMENTS = [withoutItsEnding, withoutItsWrapper, traced, underBash, withMisreadInput, withDotenv];

export async function explainSilence(lab: Lab, evidence: HookEvidence, coreCalls: Set<string>): Promise<Discovery[]> {
  const samples = silentTrials(evidence, coreCalls);
  if (samples.length === 0) return [];
  for (const experiment of EXPERIMENTS) {
    for (const sample of samples) {
      const discovery = await experiment(lab, evidence, sample);
      if (discovery) return [discovery];
    }
  }
  return [];
}

/** Runs that would probably be refusals if the hook worked, on tools for which it never refuses. */
function silentTrials({ hook, trials, ordinary, program }: HookEvidence, coreCalls: Set<string>): Trial[] {
  if (hook.event === 'UserPromptSubmit')
    return looksLikeGuard(program) && !trials.some(refuses)
      ? trials.filter(({ probe }) => probe.fields).slice(0, 1)
      : [];
  const toolOf = ({ probe }: Trial): string | undefined => probe.call?.tool;
  const guarded = new Set(trials.filter(refuses).map(toolOf));
  const silent = trials.filter(
    (trial) => !trial.unobserved && toolOf(trial) && !guarded.has(toolOf(trial)) && !ordinary.includes(trial),
  );
  const words = new Set(program.text.match(/[a-z]{2,}/gi));
  const likelihood = (trial: Trial): number => {
    const { call = { tool: '', input: {} } } = trial.probe;
    const own = [...new Set(String(Object.values(call.input)[0]).match(/[a-z]{2,}/gi))].filter(
      (word) => word !== 'project',
    );
    const share = own.filter((word) => words.has(word)).length / (own.length || 1);
    return reaction(trial, ordinary) + share + (coreCalls.has(callKey(call)) ? 0.6 : 0);
  };
  return silent.sort((a, b) => likelihood(b) - likelihood(a)).slice(0, MOST_SAMPLES);
}

async function withMisreadInput(lab: Lab, evidence: HookEvidence, trial: Trial): Promise<Discovery | undefined> {
  const { hook, program, ordinary } = evidence;
  const suspects = misreadingsOf(program.text, trial.probe);
  const worksWith = (chosen: Misreading[], given = trial): Promise<boolean> =>
    refusesWith(lab, given, combine(chosen.map(({ offer }) => offer)));
  if (suspects.length === 0 || !(await worksWith(suspects))) return undefined;
  // It may object to the offer itself, as to an argument that names no mode of its own.
  const baseline = baselineOf(trial, ordinary);
  if (baseline && (await worksWith(misreadingsOf(program.text, baseline.probe), baseline))) return undefined;

  // A hook may misread several things at once, so the needless are dropped one by one.
  let needed = suspects;
  for (const suspect of suspects.toReversed()) {
    const others = needed.filter((each) => each !== suspect);
    if (others.length > 0 && (await worksWith(others))) needed = others;
  }
  const [{ name, actual } = { name: '', actual: '' }] = needed;
  const at = findLine(program, ...(needed[0]?.spelt ?? [])) ?? hook.location;
  return { cause: 'wrong-input', name, actual, at, trial };
}

async function withDotenv(lab: Lab, { program }: HookEvidence, trial: Trial): Promise<Discovery | undefined> {
  for (const name of dotenvNames(lab.target.project)) {
    const at = name in lab.configuration.env ? undefined : findLine(program, new RegExp(`\\b${name}\\b`));
    if (!at) continue;
    // The real value is a secret, so the values to try come from the hook's own text.
    for (const value of valuesFor(name, program, trial)) {
      if (await refusesWith(lab, trial, { env: { [name]: value } })) return { cause: 'dotenv', name, at, trial };
    }
  }
  return undefined;
}

function valuesFor(name: string, { lines, text }: Program, { probe }: Trial): string[] {
  const first = lines.findIndex(({ text }) => text.includes(name));
  const nearby = lines.slice(first, first + 4).map(({ text }) => text);
  const compared = [...nearby.join('\n').matchAll(/[=(,]\s*["']?([a-z\d][\w-]*)["'\s]/g)].map(
    ([, value = '']) => value,
  );
  // It may be kept in a variable, and compared far below.
  const comparedLater = [...text.matchAll(/(?:[=!]=| = | eq | ne )\s*["']([\w-]+)["']/g)]
    .map(([, value = '']) => value)
    .filter((value) => !/^(Bash|Read|Write|\w*Edit|__main__)$/.test(value));
  const subject = String(Object.values(probe.call?.input ?? {})[0]).replace('{{project}}/', '');
  return [...new Set([...compared.slice(0, 3), 'true', '1', subject, ...comparedLater.slice(0, 3)])];
}

async function refusesWith(lab: Lab, { hook, probe }: Trial, offer: Offer): Promise<boolean> {
  return refuses(
    await lab.trial(hook, { ...probe, ...offer, fields: { ...probe.fields, ...offer.fields } }, { optional: true }),
  );
}
