import { posix } from 'node:path';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Configuration, Observation } from '../agents/claude/types.ts';
import { debug } from '../core/debug.ts';
import type { Hook } from '../core/hook.ts';
import { macArgv } from '../io/sandbox/macos/rewrite.ts';
import type { Job, Run, Session } from '../io/sandbox/types.ts';
import { givenOf } from '../verdict/results.ts';
import type { HookInput } from '../verdict/types.ts';
import { describeRun } from './run-log.ts';
import type { Staging } from './staging.ts';
import type { Target } from './target.ts';
import { TimeBudget } from './time-budget.ts';

/** Hooks to start together, with all that they are given. */
export interface Request extends Pick<Job, 'state' | 'standIns' | 'patient' | 'times' | 'keep' | 'trace'> {
  hooks: Hook[];
  stdin: string;
  input: HookInput;
  configuration: Configuration;
  /** Puts a process of no importance between the hook and the supervisor, for it to signal. */
  withParent?: boolean;
  /** By their paths from the project, scripts with probes, or as a Mac's shell would read them. */
  scripts?: Record<string, string>;
}

/** A run for each hook, or for each time that one hook was run; or why there is none. */
export type Attempt = { runs: Run[] } | { skipped: NonNullable<Observation['skipped']> };

/** A timeout up to this long is cheap enough to wait for twice. */
const MAX_RETRIED_TIMEOUT_MS = 5000;
/** A trace that is cut off still shows what took so long. */
const MAX_TRACED_MS = 5000;
const PARENT = ['/bin/sh', '-c', '"$@"; exit $?', 'sh'];

/** Makes runs in the sandbox, in turn and within each hook's allowance of time. */
export class Launcher {
  readonly stats = { runs: 0, hookCpuMs: 0 };
  private readonly queue: LimitFunction;
  private readonly budgets = new Map<string, TimeBudget>();

  constructor(
    private readonly target: Target,
    private readonly session: Session,
    private readonly staging: Staging,
  ) {
    this.queue = pLimit(target.sandbox.capacity);
  }

  /** A slow hook skips a run that is `optional`. */
  attempt(request: Request, optional = false): Promise<Attempt> {
    return this.queue(async () => {
      const budgets = request.hooks.map((hook) => this.budgetOf(hook, request));
      if (optional && budgets.some(({ isSlow }) => isSlow)) return { skipped: 'slow' };
      const isFirstLoss = budgets.every(({ lostMs }) => lostMs === 0);
      const first = await this.launch(request);
      // A hook's first timeout may be a cold start, so it counts only if it happens again.
      const timedOut = request.hooks.some(
        ({ timeoutMs }, index) => timeoutMs <= MAX_RETRIED_TIMEOUT_MS && (first?.[index]?.ms ?? 0) >= timeoutMs,
      );
      const runs = (timedOut && isFirstLoss && !request.trace ? await this.launch(request) : undefined) ?? first;
      return runs ? { runs } : { skipped: 'hangs' };
    });
  }

  abandon(): void {
    this.queue.clearQueue();
  }

  /** Gives nothing once one of the hooks has used up its time. */
  private async launch(request: Request): Promise<Run[] | undefined> {
    const { hooks, stdin, input, configuration, withParent, scripts, state = [], ...extras } = request;
    const plans = hooks.map((hook) => {
      const budget = this.budgetOf(hook, request);
      const limitMs = budget.limitMs(extras.trace ? MAX_TRACED_MS : hook.timeoutMs) ?? 0;
      const start = { ...this.staging.startOf(hook, configuration, input), stdin, limitMs };
      return { hook, budget, start, lostBeforeMs: budget.lostMs };
    });
    if (plans.some(({ start }) => start.limitMs === 0)) return undefined;

    const staged = this.staging.jobOf(input, hooks[0]?.event ?? '');
    const launches = plans.flatMap(({ start }) => {
      if (!('argv' in start)) return [];
      const argv = staged.platform === 'macos' ? macArgv(start.argv) : start.argv;
      return { ...start, argv: withParent ? [...PARENT, ...argv] : argv };
    });
    const rewritten =
      scripts &&
      Object.entries(scripts).map(([file, content]) => ({
        path: posix.join(staged.nestedPath ?? staged.projectPath, file),
        content,
        replace: true,
      }));
    const job = { ...staged, ...extras, rewritten, state, launches };
    const made = launches.length > 0 ? await this.session.run(job) : [];
    this.stats.runs += made.length;
    this.stats.hookCpuMs += made.reduce((sum, { cpuMs }) => sum + cpuMs, 0);
    this.target.onProgress?.(`${this.stats.runs} runs`);

    return plans.flatMap(({ hook, budget, start, lostBeforeMs }) => {
      const runs = 'rejected' in start ? [neverStarted(start.rejected)] : made.splice(0, extras.times ?? 1);
      for (const run of runs) {
        budget.record(run, lostBeforeMs);
        debug(() => describeRun(hook, input, run));
      }
      return runs;
    });
  }

  /**
   * Shared by every registration of a command, so that repeating a hook does not multiply the wait for it. Traced runs
   * have their own, and so do those in which the slow command may be faked.
   */
  private budgetOf({ id, command, args }: Hook, { trace, input }: Request): TimeBudget {
    const key = JSON.stringify(trace ? id : [command, args, givenOf(input)?.commands !== undefined]);
    const budget = this.budgets.get(key) ?? new TimeBudget();
    this.budgets.set(key, budget);
    return budget;
  }
}

function neverStarted(reason: string): Run {
  return { ending: 'not-started', exitCode: null, stdout: '', stderr: reason, ms: 0, cpuMs: 0 };
}
