// Round 4: a run that looks slow is made again, alone, and the quicker time counts.
import { slowest } from '../../verdict/timing.ts';
import type { HookEvidence, Trial } from '../../verdict/types.ts';
import type { Lab } from '../hook-runner.ts';

const MOST_REPEATS = 3;

export async function confirmTimes(lab: Lab, { hook, trials, large }: HookEvidence): Promise<void> {
  if (hook.async) return;
  const { hookMs, timeoutShare } = lab.target.policy.budgets;
  const suspectMs = Math.min(hookMs, hook.timeoutMs * timeoutShare);

  /** Whether the trial is still slow. */
  async function repeat(trial: Trial): Promise<boolean> {
    const { run } = await lab.trial(hook, trial.probe, { afresh: true });
    if (trial.run && run && run.ms < trial.run.ms) trial.run = { ...trial.run, ms: run.ms };
    return (trial.run?.ms ?? 0) > suspectMs;
  }
  // A time far past the mark is no accident, and is not worth waiting for twice.
  const isSuspect = (trial: Trial | undefined): trial is Trial =>
    trial?.run?.ending === 'exit' && trial.run.ms > suspectMs && trial.run.ms < 3 * suspectMs;

  for (let round = 0; round < MOST_REPEATS; round++) {
    const suspect = slowest(trials);
    if (!isSuspect(suspect) || (await repeat(suspect))) break;
  }
  if (isSuspect(large)) await repeat(large);
}
