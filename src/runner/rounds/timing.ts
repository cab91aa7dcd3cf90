// A run that looks slow is made again, alone, and the quicker time counts.
import { slowest } from '../../verdict/timing.ts';
import type { HookResult } from '../../verdict/types.ts';
import type { HookEvidence } from '../evidence.ts';
import type { HookRunner } from '../hook-runner.ts';

const MAX_REPEATS = 3;

export async function confirmTimes(runner: HookRunner, { hook, results, large }: HookEvidence): Promise<void> {
  if (hook.async) return;
  const { hookMs, timeoutShare } = runner.target.policy.budgets;
  const suspectMs = Math.min(hookMs, hook.timeoutMs * timeoutShare);

  /** Whether the run is still slow. */
  async function repeat(result: HookResult): Promise<boolean> {
    const { run } = await runner.run(hook, result.input, { uncached: true });
    if (result.run && run && run.ms < result.run.ms) result.run = { ...result.run, ms: run.ms };
    return (result.run?.ms ?? 0) > suspectMs;
  }
  // A time far past the mark is no accident, and is not worth waiting for twice.
  const isSuspect = (result: HookResult | undefined): result is HookResult =>
    result?.run?.ending === 'exit' && result.run.ms > suspectMs && result.run.ms < 3 * suspectMs;

  for (let round = 0; round < MAX_REPEATS; round++) {
    const suspect = slowest(results);
    if (!isSuspect(suspect) || (await repeat(suspect))) break;
  }
  if (isSuspect(large)) await repeat(large);
}
