// Whether a run shows what its hook does on a developer's machine, or only what the sandbox lacks.
// It is decided by experiment: the run is made again with stand-ins for whatever it looked for.

import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Answer, Lack, Observation } from '../agents/claude/types.ts';
import type { Run, StandIns, StandInUse } from '../io/sandbox/types.ts';
import { isStop } from './answers.ts';

/** A shell's exit code for a program that it cannot find. */
export const NOT_FOUND_EXIT = 127;
export const SIGNALS_PARENT = 'it signals its parent, which on a real machine is Claude Code';

export type Ran = Observation & { run: Run };
export type Reply = NonNullable<StandIns['reply']>;

/** Further runs of the same hook. Each gives nothing once the hook has used up its time. */
export interface Experiments {
  /** The same input, with a stand-in for all that may be absent. */
  withStandIns(reply?: Reply): Promise<Ran | undefined>;
  /** A harmless input in the same state, with nothing faked. */
  control(): Promise<Ran | undefined>;
  controlWithStandIns(): Promise<Ran | undefined>;
  /** Things that a real program or server might answer. */
  replies(): Reply[];
  /** Makes a costly experiment, unless several runs that went just like this one have shown that it finds nothing. */
  unlessSettled(faked: Ran, experiment: () => Promise<boolean>): Promise<boolean>;
  /** Whether developers can be expected to have a program or a package of this name. */
  isExpected(name: string): boolean;
}

const FAILURE: Reply = { text: '', exitCode: 1 };
/** What a developer downloads may be another release, so a stop by the installed one earns no credit. */
const OTHER_COPY: Lack = {
  kind: 'network',
  why: 'it downloads the program that decides, and only an installed copy was tried',
};

export function unobserved(observation: Observation, why: string): Observation {
  return { ...observation, unobserved: why, mayOverrule: why };
}

export function unobservedFor(observation: Observation, { kind, why }: Lack): Observation {
  return { ...unobserved(observation, why), lacks: kind };
}

export const COLD_BUILD: Lack = { kind: 'build', why: 'it compiles, and the sandbox starts with no build cache' };

export function whyCutShort({ run, answer }: Ran): string | undefined {
  if (run.exceeded) return `it hit the sandbox's limit on ${run.exceeded}`;
  if (run.unmodelled !== undefined) return `it uses \`${run.unmodelled}\`, which the model of macOS does not cover`;
  if (run.ending !== 'cut-off' || answer.timedOut) return undefined;
  return `${isBusy(run) ? 'it is still at work' : 'it hangs'}, and the audit gave up on it before its own timeout`;
}

/** It spent its time computing, as a test suite does, and not waiting. */
export function isBusy({ cpuMs, ms }: Run): boolean {
  return cpuMs > ms / 2;
}

/** Takes a run that may have lacked something. */
export async function weighNeeds(plain: Ran, experiments: Experiments): Promise<Observation> {
  const faked = await experiments.withStandIns();
  if (!faked) return unobserved(plain, 'it is too slow to be tried again with what it looked for');
  const needs = needsIn(faked.run);
  const [main] = needs;
  if (!main) {
    const isForProgram = await refusesForUnnamedProgram(plain, experiments);
    return isForProgram ? unobservedFor(plain, { kind: 'program', why: lacking('a program') }) : plain;
  }

  if (ranInstalledCopy(needs)) return isStop(faked.answer) ? unobservedFor(plain, OTHER_COPY) : faked;

  const lack = { kind: main.kind, why: lacking(nameOf(main)) };
  if (await isMisspelt(plain, needs, experiments)) return { ...plain, mayOverrule: lack.why, lacks: lack.kind };
  if (isStop(plain.answer)) return (await isOwnRefusal(plain, faked, experiments)) ? plain : unobservedFor(plain, lack);
  if (await mayAnswerOtherwise(plain, faked, experiments)) return unobservedFor(plain, lack);
  // The answer stands. The run with stand-ins is the one that a developer would see: it has no "not found" in it.
  if (!isUsed(main)) return plain;
  const seen = { ...faked, run: { ...faked.run, ms: plain.run.ms } };
  return main.use === 'replaced' ? seen : { ...seen, lacked: lack.why, lacks: lack.kind };
}

/** All that it lacked was a download of something that is installed. */
function ranInstalledCopy(needs: StandInUse[]): boolean {
  const isHarmless = ({ kind, use }: StandInUse): boolean => use === 'replaced' || (use === 'found' && kind !== 'file');
  return needs.every(isHarmless) && needs.some(({ kind, use }) => kind === 'package' && use === 'replaced');
}

/** What the run looked for, the most used first. A connection that no stand-in took could have brought anything. */
function needsIn({ standIns = [], wanted }: Run): StandInUse[] {
  const network: StandInUse[] = wanted?.includes('network') ? [{ kind: 'network', name: '', use: 'printed' }] : [];
  const rank = ({ use }: StandInUse): number => ['printed', 'read', 'discarded', 'replaced', 'found'].indexOf(use);
  return [...standIns.filter((each) => each.kind !== 'network' || isUsed(each)), ...network].sort(
    (a, b) => rank(a) - rank(b),
  );
}

function isUsed({ use }: StandInUse): boolean {
  return use !== 'found';
}

function nameOf({ kind, name }: StandInUse): string {
  if (kind === 'network') return 'the network';
  return kind === 'package' ? `the package \`${name}\`` : `\`${name}\``;
}

function lacking(what: string): string {
  return `it needs ${what}, which the sandbox does not have`;
}

async function refusesHarmless({ control }: Experiments): Promise<boolean> {
  return isStop((await control())?.answer ?? {});
}

/** It ends on a program that nobody is known to have, so it probably does so everywhere. */
async function isMisspelt({ run, answer }: Ran, needs: StandInUse[], experiments: Experiments): Promise<boolean> {
  if (run.exitCode !== NOT_FOUND_EXIT && run.ending !== 'not-started') return false;
  const isUnknown = ({ kind, name }: StandInUse): boolean =>
    (kind === 'program' || (kind === 'file' && name.startsWith('/'))) && !experiments.isExpected(posix.basename(name));
  if (!needs.every(isUnknown)) return false;
  return !isStop(answer) || refusesHarmless(experiments);
}

/** No stand-in had the right name, but it was this input that made the hook look. */
async function refusesForUnnamedProgram({ run, answer }: Ran, { control }: Experiments): Promise<boolean> {
  if (!isStop(answer) || !run.wanted?.includes('program')) return false;
  if (run.differences?.some(({ kind }) => kind === 'lookup')) return false;
  const harmless = await control();
  return !harmless?.run.wanted?.includes('program');
}

/** It still refuses whatever the stand-ins answer, and it lets a harmless input through without them. */
async function isOwnRefusal(plain: Ran, faked: Ran, experiments: Experiments): Promise<boolean> {
  if (!isSameAnswer(plain.answer, faked.answer)) return false;
  const needs = needsIn(faked.run);
  if (!needs.some(isUsed)) return true;
  if (await refusesHarmless(experiments)) return false;
  // One stray line on stdout voids an answer in JSON, and a stand-in cannot tell whether the real thing prints one.
  const mayPrint = ({ kind, name, use }: StandInUse): boolean =>
    kind === 'package' ? use !== 'found' && experiments.isExpected(name) : use === 'printed' && kind !== 'network';
  if (plain.answer.via === 'json' && plain.run.exitCode !== 2 && needs.some(mayPrint)) return false;
  // With no stand-in for the connection, only the same failure on a harmless input shows that it is not the cause.
  if (faked.run.wanted?.includes('network') && !(await experiments.control())?.run.wanted?.includes('network')) {
    return false;
  }
  const dependsOnStandIns = async (): Promise<boolean> => {
    // A stand-in that makes it refuse everything has taken the decision over.
    if (isStop((await experiments.controlWithStandIns())?.answer ?? {})) return true;
    return needs.some(({ use }) => use === 'read') && anyChanges(experiments.replies(), plain, experiments);
  };
  return !(await experiments.unlessSettled(faked, dependsOnStandIns));
}

async function mayAnswerOtherwise(plain: Ran, faked: Ran, experiments: Experiments): Promise<boolean> {
  if (!isSameAnswer(plain.answer, faked.answer)) return true;
  const unknown = needsIn(faked.run).filter(({ use }) => use !== 'replaced');
  // A file is found, and not called, where an interpreter is given it.
  if (
    unknown.some(({ use, kind, name }) => use === 'printed' || (kind === 'file' && /\.(py|[cm]?[jt]s)$/.test(name)))
  ) {
    return true;
  }
  const heard = unknown.filter(({ use }) => use !== 'discarded');
  if (heard.length > 0 && plain.run.exitCode !== 0) return true;
  if (!unknown.some(isUsed)) return false;
  const replies = (): Reply[] => [FAILURE, ...(heard.some(isUsed) ? experiments.replies() : [])];
  return experiments.unlessSettled(faked, () => anyChanges(replies(), plain, experiments));
}

async function anyChanges(replies: Reply[], plain: Ran, { withStandIns }: Experiments): Promise<boolean> {
  for (const reply of replies) {
    const answered = await withStandIns(reply);
    if (!answered || !isSameAnswer(plain.answer, answered.answer)) return true;
  }
  return false;
}

export function isSameAnswer(one: Answer, other: Answer): boolean {
  const effect = ({ decision, updatedInput, timedOut }: Answer): unknown => [decision, updatedInput, timedOut];
  return isDeepStrictEqual(effect(one), effect(other));
}
