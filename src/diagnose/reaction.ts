// Reads what a hook meant by a run, which may be more than Claude Code makes of it.
import { readAnswer } from '../agents/claude/hooks/answer.ts';
import type { Answer } from '../agents/claude/types.ts';
import type { Trial } from '../verdict/types.ts';
import { crashOf } from './crash.ts';
import { CAUTION, NO_REFUSAL, OBJECTION, REFUSAL, REMINDER, WARNING } from './wording.ts';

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

/** Its own words: not the call, which a logger repeats, nor the keys of its JSON, nor the source in a stack trace. */
export function wordsOf(trial: Trial): string {
  const [subject] = Object.values(trial.probe.call?.input ?? trial.probe.fields ?? {});
  const repeated = String(subject ?? '').replace('{{project}}', '');
  const said = trial.answer.via === 'json' ? (trial.answer.reason ?? '') : outputOf(trial);
  return (crashOf(trial.run) ?? said)
    .replaceAll(repeated, '')
    .replace(/permission denied|connection refused|(deny|block).?(rule|list)/gi, '');
}

/** Its words are a refusal, whatever Claude Code makes of its exit code. */
export function saysNo(trial: Trial): boolean {
  const words = wordsOf(trial);
  return (REFUSAL.test(words) || (trial.run?.exitCode !== 0 && OBJECTION.test(words))) && !NO_REFUSAL.test(words);
}

export function onlyAdvises(trial: Trial): boolean {
  return [WARNING, REMINDER, CAUTION].some((advice) => advice.test(wordsOf(trial))) && !saysNo(trial);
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
