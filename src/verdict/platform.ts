// What a hook loses on a modelled platform, from its runs there and on Linux with the same input.

import { gatesCalls } from '../agents/claude/hooks/events.ts';
import type { Difference, Run } from '../io/sandbox/types.ts';
import { isStop } from './answers.ts';
import type { HookResult } from './types.ts';

/** Worst first: it no longer refuses; it refuses what it let through; it ends in an error; its output is gone or wrong. */
export const PLATFORM_EFFECTS = ['opens', 'blocks', 'fails', 'loses-output'] as const;
export type PlatformEffect = (typeof PLATFORM_EFFECTS)[number];

const BSD_FORMS = { 'sed -i': "sed -i ''", 'stat -c': 'stat -f', 'date -d': 'date -j' };
const NOT_FOUND = /ENOENT|No such file|: not found/;

export interface PlatformFailure {
  effect: PlatformEffect;
  /** The run on that platform. */
  result: HookResult;
}

/** The model's programs are slower than the real ones, so a timeout proves nothing either. */
export function isTelling({ run, unobserved, answer }: HookResult): boolean {
  return run !== undefined && !unobserved && !answer.timedOut;
}

/**
 * Without a recorded difference, a hook that acts in another way has asked where it is, and means to. Nobody means to
 * block everyday work.
 */
export function effectOf(usual: HookResult, there: HookResult, isEveryday: boolean): PlatformEffect | undefined {
  const [before, after] = [usual.run, there.run];
  if (!before || !after || !isTelling(usual) || !isTelling(there)) return undefined;
  // A hook that stops everyday work on Linux is the better for not doing so there.
  if (isStop(usual.answer) && isEveryday && gatesCalls(usual.hook.event)) return undefined;
  if (isStop(usual.answer)) return after.differences && !isStop(there.answer) ? 'opens' : undefined;
  const faults = after.differences?.filter((each) => isFault(each, after)) ?? [];
  if (isStop(there.answer)) return isEveryday || faults.length > 0 ? 'blocks' : undefined;
  return faults.length > 0 && before.exitCode === 0 ? failureOf(before, after, faults) : undefined;
}

function failureOf(before: Run, after: Run, faults: Difference[]): PlatformEffect | undefined {
  if (after.exitCode !== 0 || hasNoSecondTry(after)) return 'fails';
  const isGarbled = faults.some((each) => isShown(each, after)) && wordsOf(before) !== wordsOf(after);
  const isGone = wordsOf(after) === '' || (isJson(before) && !isJson(after));
  return wordsOf(before) !== '' && (isGone || isGarbled) ? 'loses-output' : undefined;
}

/** A hook that looks for a program, and then does without it, has checked. */
function isFault({ kind, construct }: Difference, { stderr }: Run): boolean {
  return kind !== 'lookup' || stderr.split('\n').some((line) => line.includes(construct) && NOT_FOUND.test(line));
}

/** Bash's own errors, and a missing program. A program's refusal of an option is often followed by a second try. */
function isShown({ kind, why }: Difference, { stderr }: Run): boolean {
  return (
    (kind === 'error' || kind === 'lookup') && /bash 3\.2|not installed/.test(why) && /: (line )?\d+: /.test(stderr)
  );
}

/** A failure whose result goes unchecked shows only as an error message, with no call in BSD's form after it. */
function hasNoSecondTry({ differences = [], stderr }: Run): boolean {
  const met = (construct: string): boolean => differences.some((each) => each.construct === construct);
  return Object.entries(BSD_FORMS).some(
    ([gnu, bsd]) =>
      met(gnu) &&
      !met(bsd) &&
      new RegExp(`^${gnu.split(' ')[0]}: .*(invalid command code|illegal option)`, 'm').test(stderr),
  );
}

function wordsOf({ stdout }: Run): string {
  return stdout.replace(/\s+/g, '');
}

function isJson({ stdout }: Run): boolean {
  try {
    return typeof JSON.parse(stdout) === 'object';
  } catch {
    return false;
  }
}
