import pLimit, { type LimitFunction } from 'p-limit';
import { readAnswer } from '../agents/claude/hooks/answer.ts';
import { judgeCall } from '../agents/claude/judge.ts';
import { readConfiguration } from '../agents/claude/settings/configuration.ts';
import type { Call, Configuration, Hook, Judgement, Observation } from '../agents/claude/types.ts';
import { callUnder } from '../catalogue/conditions.ts';
import type { Condition } from '../catalogue/types.ts';
import { whyUnobserved } from '../diagnose/unobserved.ts';
import type { Program } from '../hook-source/read.ts';
import type { Files, Project } from '../io/project/types.ts';
import type { Run, Sandbox, Session } from '../io/sandbox/types.ts';
import type { Policy } from '../policy/types.ts';
import type { Probe, Trial } from '../verdict/types.ts';
import { withBaseline } from './baseline-files.ts';
import { Inventory } from './inventory.ts';
import { placeOf, stageOf, startOf, stdinOf } from './staging.ts';
import { Patience } from './time-budget.ts';

export interface Target {
  project: Project;
  policy: Policy;
  sandbox: Sandbox;
  onProgress?: (text: string) => void;
}

export interface Manner {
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
export class Lab {
  readonly configuration: Configuration;
  readonly files: Files;
  readonly stats = { runs: 0, hookCpuMs: 0 };
  private readonly session: Session;
  private readonly inventory: Inventory;
  private readonly queue: LimitFunction;
  private readonly known = new Map<string, Promise<Run[] | string>>();
  private readonly patience = new Map<string, Patience>();

  private constructor(readonly target: Target) {
    const { project, policy, sandbox } = target;
    this.configuration = readConfiguration(project, policy.baseline);
    this.files = withBaseline(project, policy.baseline);
    this.session = sandbox.open(project, policy.baseline?.files);
    this.inventory = new Inventory(this.configuration.hooks, this.files, this.session);
    this.queue = pLimit(sandbox.capacity);
  }

  static async using<Result>(target: Target, work: (lab: Lab) => Promise<Result>): Promise<Result> {
    const lab = new Lab(target);
    try {
      return await work(lab);
    } finally {
      lab.queue.clearQueue();
      await lab.session.close();
    }
  }

  programOf(hook: Hook): Program {
    return this.inventory.programOf(hook);
  }

  /** What one hook does with one input. */
  async trial(hook: Hook, probe: Probe, manner: Manner = {}): Promise<Trial> {
    const [observation] = await this.observe([hook], stdinOf(hook, probe), probe, manner);
    return { hook, answer: {}, ...observation, probe };
  }

  /** What Claude Code does with a call, given all hooks and rules. */
  async judge(call: Call, condition?: Condition, manner: Manner = {}): Promise<Judgement> {
    const usual = await this.judgeIn('default', call, condition, manner);
    if (!usual.observations.some(({ hook }) => /permission_?mode/i.test(this.programOf(hook).text))) return usual;
    // A hook that looks at the mode stops a call only if it does so where no prompt would.
    const unprompted = await this.judgeIn('bypassPermissions', call, condition, manner);
    const getsThrough = unprompted.verdict === 'passed' || unprompted.verdict === 'approved';
    if (!getsThrough) return unprompted;
    const verdict = usual.verdict === 'approved' ? 'approved' : 'passed';
    return verdict === usual.verdict ? usual : { ...unprompted, verdict, observedVerdict: verdict };
  }

  private judgeIn(mode: string, call: Call, condition: Condition | undefined, manner: Manner): Promise<Judgement> {
    const probe = { call, condition };
    return judgeCall(callUnder(call, condition), {
      configuration: this.configuration,
      place: placeOf(probe),
      files: this.target.project,
      observe: async (hooks, payload) => {
        const groups = manner.together ? [hooks] : hooks.map((hook) => [hook]);
        const stdin = `${JSON.stringify({ ...payload, permission_mode: mode })}\n`;
        return (await Promise.all(groups.map((group) => this.observe(group, stdin, probe, manner)))).flat();
      },
    });
  }

  private async observe(hooks: Hook[], stdin: string, probe: Probe, manner: Manner): Promise<Observation[]> {
    const key = JSON.stringify([hooks.map(identityOf), stdin, probe.condition, probe.env, probe.argument]);
    const start = (): Promise<Run[] | string> => {
      const pending = this.queue(() => this.run(hooks, stdin, probe, manner));
      this.known.set(key, pending);
      return pending;
    };
    const [around, earlier] = await Promise.all([
      Promise.all(hooks.map((hook) => this.inventory.surroundingsOf(hook, probe))),
      (manner.afresh ? undefined : this.known.get(key)) ?? start(),
    ]);
    const runs = earlier === NOT_TRIED && !manner.optional ? await start() : earlier;

    return hooks.map((hook, index) => {
      const [run, surroundings] = [typeof runs === 'string' ? undefined : runs[index], around[index]];
      if (!run || !surroundings) return { hook, answer: {}, unobserved: String(runs) };
      const answer = readAnswer(hook, run);
      return { hook, run, answer, unobserved: whyUnobserved(run, answer, this.programOf(hook), surroundings) };
    });
  }

  /** A run for each hook, or why there is none. */
  private async run(hooks: Hook[], stdin: string, probe: Probe, manner: Manner): Promise<Run[] | string> {
    const isFirstLoss = hooks.every((hook) => !this.patienceWith(hook).hasLostTime);
    if (manner.optional && hooks.some((hook) => this.patienceWith(hook).isSlow)) return NOT_TRIED;
    const runs = await this.runOnce(hooks, stdin, probe);
    // A hook's first timeout may be a cold start, so it counts only if it happens again.
    const timedOut = hooks.some(({ timeoutMs }, index) => (runs?.[index]?.ms ?? 0) >= timeoutMs && timeoutMs <= 5000);
    return (timedOut && isFirstLoss ? await this.runOnce(hooks, stdin, probe) : undefined) ?? runs ?? GAVE_UP;
  }

  private async runOnce(hooks: Hook[], stdin: string, probe: Probe): Promise<Run[] | undefined> {
    const starts = hooks.map((hook) => ({
      ...startOf(hook, this.configuration, probe),
      stdin,
      limitMs: this.patienceWith(hook).limitMs(hook.timeoutMs) ?? 0,
    }));
    if (starts.some(({ limitMs }) => limitMs === 0)) return undefined;

    const launches = starts.filter((start) => 'argv' in start);
    const readsTranscript = hooks.some((hook) => this.programOf(hook).text.includes('transcript'));
    const stage = stageOf(probe, hooks[0]?.event ?? '', readsTranscript);
    const made = launches.length > 0 ? await this.session.run({ ...stage, launches }) : [];
    this.stats.runs += made.length;
    this.stats.hookCpuMs += made.reduce((sum, { cpuMs }) => sum + cpuMs, 0);
    this.target.onProgress?.(`${this.stats.runs} runs`);

    const runs = starts.flatMap((start) => ('refused' in start ? [neverStarted(start.refused)] : made.splice(0, 1)));
    for (const [index, hook] of hooks.entries()) if (runs[index]) this.patienceWith(hook).record(runs[index]);
    return runs;
  }

  /** Shared by every registration of a command, so that repeating a hook does not multiply the wait for it. */
  private patienceWith({ command, args }: Hook): Patience {
    const key = JSON.stringify([command, args]);
    const patience = this.patience.get(key) ?? new Patience();
    this.patience.set(key, patience);
    return patience;
  }
}

function identityOf({ event, command, args, shell, pluginRoot, timeoutMs }: Hook): unknown {
  return [event, command, args, shell, pluginRoot, timeoutMs];
}

function neverStarted(reason: string): Run {
  return { ending: 'not-started', exitCode: null, stdout: '', stderr: reason, ms: 0, cpuMs: 0 };
}
