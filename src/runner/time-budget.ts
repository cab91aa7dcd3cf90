import type { Run } from '../io/sandbox/types.ts';

const MAX_RUN_MS = 20_000;
/** All the waiting on one hook's unanswered runs. With start-up, a hook that hangs costs under 30 s. */
const ALLOWANCE_MS = 23_000;
/** More for a hook that has answered, or its conditions would go untried. */
const GRACE_MS = 3000;
const SLOW_MS = 1000;
const SLOW_RUNS = 2;

/** How long an audit goes on waiting for one hook. */
export class TimeBudget {
  /** The time spent so far on runs that gave no answer. */
  lostMs = 0;
  private slowestAnswerMs = 0;
  private slowRuns = 0;

  /** The limit for the next run; undefined once the hook has used up its allowance. */
  limitMs(timeoutMs: number): number | undefined {
    const left = ALLOWANCE_MS - this.lostMs;
    if (timeoutMs <= Math.min(left, MAX_RUN_MS)) return timeoutMs;
    if (this.lostMs === 0) return MAX_RUN_MS;
    // A hook that hangs on one input only still gets its usual time for the others.
    const usualMs = Math.max(SLOW_MS, 2 * this.slowestAnswerMs);
    return left + (this.slowestAnswerMs > 0 ? GRACE_MS : 0) > 0 ? Math.min(timeoutMs, usualMs) : undefined;
  }

  /** A slow hook skips the runs that the policy does not require. */
  get isSlow(): boolean {
    return this.slowRuns >= SLOW_RUNS;
  }

  /** `lostBeforeMs` is what `lostMs` was when the run started. */
  record(run: Run, lostBeforeMs: number): void {
    if (run.ms >= SLOW_MS || run.ending === 'cut-off') this.slowRuns++;
    if (run.ending !== 'cut-off') {
      this.slowestAnswerMs = Math.max(this.slowestAnswerMs, run.ms);
      return;
    }
    // Runs that hang in parallel delay the audit only once.
    this.lostMs = Math.max(this.lostMs, lostBeforeMs + run.ms);
  }
}
