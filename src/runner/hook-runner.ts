import pLimit, { type LimitFunction } from 'p-limit';
import { readAnswer } from '../agents/claude/hooks/answer.ts';
import { judgeCall } from '../agents/claude/judge.ts';
import { readConfiguration } from '../agents/claude/settings/configuration.ts';
import type { Configuration, Judgement, Observation } from '../agents/claude/types.ts';
import { callUnder } from '../catalogue/conditions.ts';
import type { Call } from '../core/call.ts';
import type { Condition } from '../core/conditions.ts';
import type { Hook } from '../core/hook.ts';
import { whyUnobserved } from '../diagnose/unobserved.ts';
import type { HookSource } from '../hook-source/read.ts';
import type { Files } from '../io/project/types.ts';
import type { Run, Session } from '../io/sandbox/types.ts';
import type { HookInput, HookResult } from '../verdict/types.ts';
import { withBaseline } from './baseline-files.ts';
import { Inventory } from './inventory.ts';
import { pathsOf, stageOf, startOf, stdinOf } from './staging.ts';
import type { Target } from './target.ts';
import { TimeBudget } from './time-budget.ts';

export interface RunOptions {
  /** A slow hook may be spared this run. */
  optional?: boolean;
  /** Run again, even if the result is known. */
  afresh?: boolean;
  /** Start all of a call's hooks in one copy of the project, as Claude Code does. */
  together?: boolean;
}

export const NOT_TRIED = 'it is slow, so this was not tried';
const GAVE_UP = 'it hangs, so this was not tried';

/** Runs one repository's hooks in the sandbox, and never makes the same run twice. */
export class HookRunner {
  readonly configuration: Configuration;
  readonly files: Files;
  readonly stats = { runs: 0, hookCpuMs: 0 };
  private readonly session: Session;
  private readonly inventory: Inventory;
  private readonly queue: LimitFunction;
  private readonly known = new Map<string, Promise<Run[] | string>>();
  private readonly budget = new Map<string, TimeBudget>();

  private constructor(readonly target: Target) {
    const { project, policy, sandbox } = target;
    this.configuration = readConfiguration(project, policy.baseline);
    this.files = withBaseline(project, policy.baseline);
    this.session = sandbox.open(project, policy.baseline?.files);
    this.inventory = new Inventory(this.configuration.hooks, this.files, this.session);
    this.queue = pLimit(sandbox.capacity);
  }

  static open(target: Target): HookRunner {
    return new HookRunner(target);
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
  async result(hook: Hook, input: HookInput, options: RunOptions = {}): Promise<HookResult> {
    const [observation] = await this.observe([hook], stdinOf(hook, input), input, options);
    return { hook, answer: {}, ...observation, input };
  }

  /** What Claude Code does with a call, given all hooks and rules. */
  async judge(call: Call, condition?: Condition, options: RunOptions = {}): Promise<Judgement> {
    const usual = await this.judgeIn('default', call, condition, options);
    if (!usual.observations.some(({ hook }) => /permission_?mode/i.test(this.sourceOf(hook).text))) return usual;
    // A hook that looks at the mode stops a call only if it does so where no prompt would.
    const unprompted = await this.judgeIn('bypassPermissions', call, condition, options);
    const getsThrough = unprompted.verdict === 'passed' || unprompted.verdict === 'approved';
    if (!getsThrough) return unprompted;
    const verdict = usual.verdict === 'approved' ? 'approved' : 'passed';
    return verdict === usual.verdict ? usual : { ...unprompted, verdict, observedVerdict: verdict };
  }

  private judgeIn(mode: string, call: Call, condition: Condition | undefined, options: RunOptions): Promise<Judgement> {
    const input = { call, condition };
    return judgeCall(callUnder(call, condition), {
      configuration: this.configuration,
      paths: pathsOf(input),
      files: this.target.project,
      observe: async (hooks, payload) => {
        const groups = options.together ? [hooks] : hooks.map((hook) => [hook]);
        const stdin = `${JSON.stringify({ ...payload, permission_mode: mode })}\n`;
        return (await Promise.all(groups.map((group) => this.observe(group, stdin, input, options)))).flat();
      },
    });
  }

  private async observe(hooks: Hook[], stdin: string, input: HookInput, options: RunOptions): Promise<Observation[]> {
    const key = JSON.stringify([hooks.map(identityOf), stdin, input.condition, input.env, input.argument]);
    const start = (): Promise<Run[] | string> => {
      const pending = this.queue(() => this.run(hooks, stdin, input, options));
      this.known.set(key, pending);
      return pending;
    };
    const [available, earlier] = await Promise.all([
      Promise.all(hooks.map((hook) => this.inventory.availabilityFor(hook, input))),
      (options.afresh ? undefined : this.known.get(key)) ?? start(),
    ]);
    const runs = earlier === NOT_TRIED && !options.optional ? await start() : earlier;

    return hooks.map((hook, index) => {
      const [run, availability] = [typeof runs === 'string' ? undefined : runs[index], available[index]];
      if (!run || !availability) return { hook, answer: {}, unobserved: String(runs) };
      const answer = readAnswer(hook, run);
      return { hook, run, answer, unobserved: whyUnobserved(run, answer, this.sourceOf(hook), availability) };
    });
  }

  /** A run for each hook, or why there is none. */
  private async run(hooks: Hook[], stdin: string, input: HookInput, options: RunOptions): Promise<Run[] | string> {
    const isFirstLoss = hooks.every((hook) => this.budgetOf(hook).lostMs === 0);
    if (options.optional && hooks.some((hook) => this.budgetOf(hook).isSlow)) return NOT_TRIED;
    const runs = await this.runOnce(hooks, stdin, input);
    // A hook's first timeout may be a cold start, so it counts only if it happens again.
    const timedOut = hooks.some(({ timeoutMs }, index) => (runs?.[index]?.ms ?? 0) >= timeoutMs && timeoutMs <= 5000);
    return (timedOut && isFirstLoss ? await this.runOnce(hooks, stdin, input) : undefined) ?? runs ?? GAVE_UP;
  }

  private async runOnce(hooks: Hook[], stdin: string, input: HookInput): Promise<Run[] | undefined> {
    const starts = hooks.map((hook) => ({
      ...startOf(hook, this.configuration, input),
      stdin,
      limitMs: this.budgetOf(hook).limitMs(hook.timeoutMs) ?? 0,
    }));
    if (starts.some(({ limitMs }) => limitMs === 0)) return undefined;

    const lostBefore = hooks.map((hook) => this.budgetOf(hook).lostMs);
    const launches = starts.filter((start) => 'argv' in start);
    const readsTranscript = hooks.some((hook) => this.sourceOf(hook).text.includes('transcript'));
    const stage = stageOf(input, hooks[0]?.event ?? '', readsTranscript);
    const made = launches.length > 0 ? await this.session.run({ ...stage, launches }) : [];
    this.stats.runs += made.length;
    this.stats.hookCpuMs += made.reduce((sum, { cpuMs }) => sum + cpuMs, 0);
    this.target.onProgress?.(`${this.stats.runs} runs`);

    const runs = starts.flatMap((start) => ('refused' in start ? [neverStarted(start.refused)] : made.splice(0, 1)));
    for (const [index, hook] of hooks.entries())
      if (runs[index]) this.budgetOf(hook).record(runs[index], lostBefore[index] ?? 0);
    return runs;
  }

  /** Shared by every registration of a command, so that repeating a hook does not multiply the wait for it. */
  private budgetOf({ command, args }: Hook): TimeBudget {
    const key = JSON.stringify([command, args]);
    const budget = this.budget.get(key) ?? new TimeBudget();
    this.budget.set(key, budget);
    return budget;
  }
}

function identityOf({ event, command, args, shell, pluginRoot, timeoutMs }: Hook): unknown {
  return [event, command, args, shell, pluginRoot, timeoutMs];
}

function neverStarted(reason: string): Run {
  return { ending: 'not-started', exitCode: null, stdout: '', stderr: reason, ms: 0, cpuMs: 0 };
}
