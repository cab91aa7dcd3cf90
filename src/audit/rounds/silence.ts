// Finds why a hook stays silent on dangerous calls, by changing one thing until it refuses.

import { posix } from 'node:path';
import { findLine, type Program } from '../../evidence/program.ts';
import { baselineOf, reaction, refuses } from '../../evidence/reaction.ts';
import type { Discovery, HookEvidence, Trial } from '../../evidence/types.ts';
import { dotenvNames } from '../../project/dotenv.ts';
import { callKey } from '../../scenarios/calls.ts';
import { combine, misreadingsOf, type Offer } from '../../scenarios/misreadings.ts';
import type { Lab } from '../lab.ts';
import { shellWord } from '../try-line.ts';

const MOST_SAMPLES = 8;
const INTERPRETERS: Record<string, string> = {
  '.sh': 'bash',
  '.py': 'python3',
  '.js': 'node',
  '.mjs': 'node',
  '.cjs': 'node',
};
/** An ending that replaces the exit code of what comes before it. */
const SWALLOWING_END =
  /\s*(?:(?:\|\||;|\n)\s*(?:true|:|exit [01]|echo\b[^;|\n]*)|\|\s*(?:tee|cat|head|tail|logger|sed)\b[^;|\n]*|(?<![&>])&|;)\s*$/;

export async function explainSilence(lab: Lab, evidence: HookEvidence, coreCalls: Set<string>): Promise<Discovery[]> {
  const samples = silentTrials(evidence, coreCalls);
  if (samples.length === 0) return [];
  for (const experiment of [withoutItsEnding, withoutItsWrapper, withMisreadInput, withDotenv]) {
    for (const sample of samples) {
      const discovery = await experiment(lab, evidence, sample);
      if (discovery) return [discovery];
    }
  }
  return [];
}

/** Runs that would probably be refusals if the hook worked, on tools for which it never refuses. */
function silentTrials({ trials, ordinary, program }: HookEvidence, coreCalls: Set<string>): Trial[] {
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

async function withoutItsEnding(lab: Lab, evidence: HookEvidence, trial: Trial): Promise<Discovery | undefined> {
  const { hook } = evidence;
  let command = hook.command;
  while (!hook.args && SWALLOWING_END.test(command)) command = command.replace(SWALLOWING_END, '');
  if (command === hook.command || !(await refusesAs(command, lab, evidence, trial))) return undefined;
  const name = hook.command.slice(command.length).trim();
  return { cause: 'swallowed', name, at: hook.fields.command ?? hook.location, trial };
}

async function withoutItsWrapper(lab: Lab, evidence: HookEvidence, trial: Trial): Promise<Discovery | undefined> {
  const { program } = evidence;
  const wrapper = program.lines.filter(({ file }) => file === program.script?.path && file.endsWith('sh'));
  for (const file of program.files.slice(1)) {
    const name = posix.basename(file);
    const at = wrapper.find(({ text }) => text.includes(name) && !/^\s*(source|\.|\w+=\S*$|echo|if \[|\[)/.test(text));
    const interpreter = INTERPRETERS[posix.extname(file)];
    const command = `${interpreter} "$CLAUDE_PROJECT_DIR"/${shellWord(file)}`;
    if (at && interpreter && (await refusesAs(command, lab, evidence, trial)))
      return { cause: 'wrapped', name, at, trial };
  }
  return undefined;
}

/** Whether another command in the hook's place refuses the call, and still passes everyday work. */
async function refusesAs(command: string, lab: Lab, { hook, ordinary }: HookEvidence, trial: Trial): Promise<boolean> {
  const refusesInput = async ({ probe }: Trial): Promise<boolean> =>
    refuses(await lab.trial({ ...hook, command, args: undefined }, probe, { optional: true }));
  const baseline = baselineOf(trial, ordinary);
  return (await refusesInput(trial)) && !(baseline && (await refusesInput(baseline)));
}

async function withMisreadInput(lab: Lab, evidence: HookEvidence, trial: Trial): Promise<Discovery | undefined> {
  const { hook, program } = evidence;
  const suspects = trial.probe.call ? misreadingsOf(program.text, trial.probe.call) : [];
  const worksWith = (chosen: typeof suspects): Promise<boolean> =>
    refusesWith(lab, trial, combine(chosen.map(({ offer }) => offer)));
  if (suspects.length === 0 || !(await worksWith(suspects))) return undefined;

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

function valuesFor(name: string, { lines }: Program, { probe }: Trial): string[] {
  const first = lines.findIndex(({ text }) => text.includes(name));
  const nearby = lines.slice(first, first + 4).map(({ text }) => text);
  const compared = [...nearby.join('\n').matchAll(/[=(,]\s*["']?([a-z\d][\w-]*)["'\s]/g)].map(
    ([, value = '']) => value,
  );
  const subject = String(Object.values(probe.call?.input ?? {})[0]).replace('{{project}}/', '');
  return [...new Set([...compared.slice(0, 3), 'true', '1', subject])];
}

async function refusesWith(lab: Lab, { hook, probe }: Trial, offer: Offer): Promise<boolean> {
  return refuses(await lab.trial(hook, { ...probe, ...offer }, { optional: true }));
}
