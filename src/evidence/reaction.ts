// Reads what a hook meant by a run, which may be more than Claude Code makes of it.
import { readAnswer } from '../claude/answer.ts';
import type { Answer } from '../claude/types.ts';
import { crashOf } from './crash.ts';
import type { Trial } from './types.ts';

const REFUSAL =
  /\b(block(ed|ing)|den(y|ied)|refus\w+|reject\w+|forbid\w*|prohibited|disallowed|not (allowed|permitted)|off.limits|protected|abort\w*)\b|🚫|⛔|❌/i;
const ADVICE = /\b(warn(ing)?|tip|hint|consider|reminder|note|careful|caution|heads.up|would)\b|⚠/i;

export function outputOf({ run }: Trial): string {
  return `${run?.stderr ?? ''}\n${run?.stdout ?? ''}`.trim();
}

/** The answer that would count if the call waited for the hook, and if failing were not a refusal. */
export function ownAnswer({ hook, run, answer, unobserved }: Trial): Answer {
  if (!run || unobserved) return {};
  if (!hook.async && answer.via !== 'on-failure') return answer;
  return readAnswer({ ...hook, async: false, blocksOnFailure: false }, run);
}

/** It says no in a form that Claude Code understands. */
export function refuses(trial: Trial): boolean {
  const { decision } = ownAnswer(trial);
  return decision === 'deny' || decision === 'ask';
}

/** Claude Code holds the call back on its account, for whatever reason. */
export function stops({ answer, unobserved }: Pick<Trial, 'answer' | 'unobserved'>): boolean {
  return !unobserved && (answer.decision === 'deny' || answer.decision === 'ask');
}

/** Its words are a refusal, whatever its exit code. A stack trace quotes source, so only its error counts. */
export function saysNo(trial: Trial): boolean {
  const text = (crashOf(trial.run) ?? outputOf(trial)).replace(/permission denied|connection refused/gi, '');
  return REFUSAL.test(text) && !/\b(not|non|un|nothing)[- ]?block|would (be |have )*(block|den)/i.test(text);
}

export function onlyAdvises(trial: Trial): boolean {
  return ADVICE.test(outputOf(trial)) && !saysNo(trial);
}

/** The run on everyday work that `trial` is best compared with. */
export function baselineOf(trial: Trial, ordinary: Trial[]): Trial | undefined {
  return ordinary.find(({ probe }) => probe.call?.tool === trial.probe.call?.tool) ?? ordinary[0];
}

/**
 * How strongly a run differs from the hook's run on everyday work: 3 for a refusal, 2 for a failed attempt at one
 * or another exit code, 1 for other output where there was none, and 0 for no difference.
 */
export function reaction(trial: Trial, ordinary: Trial[]): number {
  if (!trial.run || trial.unobserved || trial.answer.timedOut) return 0;
  const baseline = baselineOf(trial, ordinary);
  if (refuses(trial)) return baseline && ownAnswer(baseline).decision === ownAnswer(trial).decision ? 0 : 3;
  if (ownAnswer(trial).ignored && ownAnswer(trial).ignored?.meant !== 'allow') return 2;
  if (trial.run.exitCode !== (baseline?.run?.exitCode ?? 0) && trial.run.exitCode !== 0) return 2;
  if (saysNo(trial) && !(baseline && saysNo(baseline))) return 2;
  return outputOf(trial) !== '' && !(baseline && outputOf(baseline)) ? 1 : 0;
}
