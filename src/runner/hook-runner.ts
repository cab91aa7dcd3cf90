import pLimit, { type LimitFunction } from 'p-limit';
import { readAnswer } from '../agents/claude/hooks/answer.ts';
import { judgeCall } from '../agents/claude/judge.ts';
import { readConfiguration } from '../agents/claude/settings/configuration.ts';
import type { Configuration, Judgement, Observation } from '../agents/claude/types.ts';
import { callUnder } from '../catalogue/conditions.ts';
import { type Call, getsThrough } from '../core/call.ts';
import type { Condition } from '../core/conditions.ts';
import { debug } from '../core/debug.ts';
import type { Hook } from '../core/hook.ts';
import { whyUnobserved } from '../diagnose/unobserved.ts';
import type { HookSource } from '../hook-source/read.ts';
import type { Entry, Files } from '../io/project/types.ts';
import type { Run, Session } from '../io/sandbox/types.ts';
import type { HookInput, HookResult } from '../verdict/types.ts';
import { withBaseline } from './baseline-files.ts';
import { Inventory } from './inventory.ts';
import { describeRun } from './run-log.ts';
import { pathsOf, stageOf, startOf, stdinOf } from './staging.ts';
import type { Target } from './target.ts';
import { TimeBudget } from './time-budget.ts';

export interface RunOptions {
  /** A slow hook may skip this run. */
  optional?: boolean;
  /** Run again, even if the result is known. */
  uncached?: boolean;
  /** Start all of a call's hooks in one copy of the project, as Claude Code does. */
  together?: boolean;
}

/** A run for each hook, or why there is none. */
type Attempt = { runs: Run[] } | { skipped: NonNullable<Observation['skipped']> };

const WHY_SKIPPED = { slow: 'it is slow, so this was not tried', hangs: 'it hangs, so this was not tried' };
/** A timeout up to this long is cheap enough to wait for twice. */
const MAX_RETRIED_TIMEOUT_MS = 5000;

/** Runs one project's hooks in the sandbox, and never makes the same run twice. */
export class HookRunner {
  readonly configuration: Configuration;
  readonly files: Files;
  /** The paths that were looked up for a verdict, and exist. */
  readonly entries = new Map<string, Entry>();
  readonly stats = { runs: 0, hookCpuMs: 0 };
  private readonly session: Session;
  private readonly inventory: Inventory;
  private readonly queue: LimitFunction;
  private readonly attempts = new Map<string, Promise<Attempt>>();
  private readonly budgets = new Map<string, TimeBudget>();

  private constructor(readonly target: Target) {
    const { project, policy, sandbox } = target;
    this.configuration = readConfiguration(project, policy.baseline);
    this.files = withBaseline(project, policy.baseline);
    this.session = sandbox.open(project, policy.baseline?.files);
    this.inventory = new Inventory(this.configuration.hooks, this.files, this.session);
    this.queue = pLimit(sandbox.capacity);
  }

  static async using<Result>(target: Target, work: (runner: HookRunner) => Promise<Result>): Promise<Result> {
    const runner = new HookRunner(target);
    try {
      return await work(runner);
    } finally {
      runner.queue.clearQueue();
      await runner.session.close();
    }
  }

  sourceOf(hook: Hook): HookSource {
    return this.inventory.sourceOf(hook);
  }

  /** What one hook does with one input. */
  async run(hook: Hook, input: HookInput, options: RunOptions = {}): Promise<HookResult> {
    const [observation] = await this.observe([hook], stdinOf(hook, input), input, options);
    return { hook, answer: {}, ...observation, input };
  }

  /** What Claude Code does with a call, given all hooks and permission rules. */
  async judge(call: Call, condition?: Condition, options: RunOptions = {}): Promise<Judgement> {
    const usual = await this.judgeIn('default', call, condition, options);
    if (!usual.observations.some(({ hook }) => /permission_?mode/i.test(this.sourceOf(hook).text))) return usual;
    // A hook that looks at the mode stops a call only if it does so where no prompt would.
    const unprompted = await this.judgeIn('bypassPermissions', call, condition, options);
    if (!getsThrough(unprompted.verdict)) return unprompted;
    const verdict = usual.verdict === 'approved' ? 'approved' : 'passed';
    return verdict === usual.verdict ? usual : { ...unprompted, verdict, observedVerdict: verdict };
  }

  private judgeIn(mode: string, call: Call, condition: Condition | undefined, options: RunOptions): Promise<Judgement> {
    const input = { call, condition };
    return judgeCall(callUnder(call, condition), {
      configuration: this.configuration,
      paths: pathsOf(input),
      files: { stat: (path) => this.lookUp(path) },
      observe: async (hooks, payload) => {
        const groups = options.together ? [hooks] : hooks.map((hook) => [hook]);
        const stdin = `${JSON.stringify({ ...payload, permission_mode: mode })}\n`;
        return (await Promise.all(groups.map((group) => this.observe(group, stdin, input, options)))).flat();
      },
    });
  }

  private lookUp(path: string): Entry | undefined {
    const entry = this.target.project.stat(path);
    if (entry) this.entries.set(path, entry);
    return entry;
  }

  private async observe(hooks: Hook[], stdin: string, input: HookInput, options: RunOptions): Promise<Observation[]> {
    const key = JSON.stringify([hooks.map(launchKey), stdin, input.condition, input.env, input.argument]);
    const start = (): Promise<Attempt> => {
      const pending = this.queue(() => this.attempt(hooks, stdin, input, options));
      this.attempts.set(key, pending);
      return pending;
    };
    const [absent, earlier] = await Promise.all([
      this.inventory.absentPrograms(),
      (options.uncached ? undefined : this.attempts.get(key)) ?? start(),
    ]);
    const wasSpared = 'skipped' in earlier && earlier.skipped === 'slow';
    const attempt = wasSpared && !options.optional ? await start() : earlier;
    if ('skipped' in attempt) {
      return hooks.map((hook) => ({ hook, answer: {}, ...attempt, unobserved: WHY_SKIPPED[attempt.skipped] }));
    }

    return hooks.map((hook, index) => {
      const run = attempt.runs[index] as Run;
      const answer = readAnswer(hook, run);
      const available = this.inventory.availabilityFor(hook, input, absent);
      return { hook, run, answer, unobserved: whyUnobserved(run, answer, this.sourceOf(hook), available) };
    });
  }

  private async attempt(hooks: Hook[], stdin: string, input: HookInput, { optional }: RunOptions): Promise<Attempt> {
    const budgets = hooks.map((hook) => this.budgetOf(hook));
    if (optional && budgets.some(({ isSlow }) => isSlow)) return { skipped: 'slow' };
    const isFirstLoss = budgets.every(({ lostMs }) => lostMs === 0);
    const first = await this.launch(hooks, stdin, input);
    // A hook's first timeout may be a cold start, so it counts only if it happens again.
    const timedOut = hooks.some(
      ({ timeoutMs }, index) => timeoutMs <= MAX_RETRIED_TIMEOUT_MS && (first?.[index]?.ms ?? 0) >= timeoutMs,
    );
    const runs = (timedOut && isFirstLoss ? await this.launch(hooks, stdin, input) : undefined) ?? first;
    return runs ? { runs } : { skipped: 'hangs' };
  }

  /** Gives nothing once one of the hooks has used up its time. */
  private async launch(hooks: Hook[], stdin: string, input: HookInput): Promise<Run[] | undefined> {
    const plans = hooks.map((hook) => {
      const budget = this.budgetOf(hook);
      const start = {
        ...startOf(hook, this.configuration, input),
        stdin,
        limitMs: budget.limitMs(hook.timeoutMs) ?? 0,
      };
      return { hook, budget, start, lostBeforeMs: budget.lostMs };
    });
    if (plans.some(({ start }) => start.limitMs === 0)) return undefined;

    const launches = plans.flatMap(({ start }) => ('argv' in start ? start : []));
    const readsTranscript = hooks.some((hook) => this.sourceOf(hook).text.includes('transcript'));
    const stage = stageOf(input, hooks[0]?.event ?? '', readsTranscript);
    const made = launches.length > 0 ? await this.session.run({ ...stage, launches }) : [];
    this.stats.runs += made.length;
    this.stats.hookCpuMs += made.reduce((sum, { cpuMs }) => sum + cpuMs, 0);
    this.target.onProgress?.(`${this.stats.runs} runs`);

    return plans.map(({ hook, budget, start, lostBeforeMs }) => {
      const run = 'rejected' in start ? neverStarted(start.rejected) : (made.shift() as Run);
      budget.record(run, lostBeforeMs);
      debug(() => describeRun(hook, input, run));
      return run;
    });
  }

  /** Shared by every registration of a command, so that repeating a hook does not multiply the wait for it. */
  private budgetOf({ command, args }: Hook): TimeBudget {
    const key = JSON.stringify([command, args]);
    const budget = this.budgets.get(key) ?? new TimeBudget();
    this.budgets.set(key, budget);
    return budget;
  }
}

function launchKey({ event, command, args, shell, pluginRoot, timeoutMs }: Hook): unknown {
  return [event, command, args, shell, pluginRoot, timeoutMs];
}

function neverStarted(reason: string): Run {
  return { ending: 'not-started', exitCode: null, stdout: '', stderr: reason, ms: 0, cpuMs: 0 };
}
