import { judgeCall } from '../agents/claude/judge.ts';
import { readConfiguration } from '../agents/claude/settings/configuration.ts';
import type { Configuration, Judgement, Observation } from '../agents/claude/types.ts';
import { SUBDIRECTORY } from '../catalogue/conditions.ts';
import type { Call } from '../core/call.ts';
import { type Condition, partOf, partsOf } from '../core/conditions.ts';
import type { Hook } from '../core/hook.ts';
import { personalPaths } from '../hook-source/personal-paths.ts';
import type { HookSource } from '../hook-source/read.ts';
import type { Entry, Files } from '../io/project/types.ts';
import type { Change, Run, Session } from '../io/sandbox/types.ts';
import { type Ran, unobserved, whyCutShort } from '../verdict/needs.ts';
import { givenOf } from '../verdict/results.ts';
import type { HookInput, HookResult } from '../verdict/types.ts';
import { withBaseline } from './baseline-files.ts';
import { earlierCalls, History } from './history.ts';
import { Inventory } from './inventory.ts';
import { type Attempt, Launcher, type Request } from './launcher.ts';
import { scriptsForMac } from './mac-scripts.ts';
import { Observer, tellingRun } from './observer.ts';
import { rootOf, sceneOf } from './scene.ts';
import { Staging } from './staging.ts';
import type { Target } from './target.ts';

export interface RunOptions {
  /** A slow hook may skip this run. */
  optional?: boolean;
  /** Run again, even if the result is known. */
  uncached?: boolean;
  /** Start all of a call's hooks in one copy of the project, as Claude Code does. */
  together?: boolean;
}

const WHY_SKIPPED = { slow: 'it is slow, so this was not tried', hangs: 'it hangs, so this was not tried' };
/** These take something away from a hook, or move it. Whatever it then lacks is its own failure. */
const DEPRIVING = ['without', 'subdirectory', 'spaced-path', 'worktree', 'started-below', 'encoding', 'large-input'];

/** Runs one project's hooks in the sandbox, and never makes the same run twice. */
export class HookRunner {
  readonly configuration: Configuration;
  readonly files: Files;
  readonly staging: Staging;
  /** The paths that were looked up for a verdict, and exist. */
  readonly entries = new Map<string, Entry>();
  private readonly session: Session;
  private readonly inventory: Inventory;
  private readonly launcher: Launcher;
  private readonly history: History;
  private readonly observer: Observer;
  private readonly attempts = new Map<string, Promise<Attempt>>();
  private readonly observations = new WeakMap<Attempt, Promise<Observation>>();
  private configurationBelow?: Configuration;

  private constructor(readonly target: Target) {
    const { project, policy, sandbox } = target;
    this.configuration = readConfiguration(project, policy.baseline);
    this.files = withBaseline(project, policy.baseline);
    this.staging = new Staging(rootOf(project, policy.baseline), project.enclosing?.folder);
    this.session = sandbox.open(project, {
      ...sceneOf(project, policy.baseline, this.staging.root),
      personalPaths: () => this.configuration.hooks.flatMap((hook) => personalPaths(this.sourceOf(hook).text)),
    });
    this.inventory = new Inventory(project, this.files, this.session, this.staging);
    this.launcher = new Launcher(target, this.session, this.staging);
    this.history = new History(this.launcher, this.staging, earlierCalls(policy));
    this.observer = new Observer(this.launcher, this.staging, this.inventory, (hook, input) =>
      this.plainRun(hook, input),
    );
  }

  static async using<Result>(target: Target, work: (runner: HookRunner) => Promise<Result>): Promise<Result> {
    const runner = new HookRunner(target);
    try {
      return await work(runner);
    } finally {
      runner.launcher.abandon();
      await runner.session.close();
    }
  }

  get stats(): Launcher['stats'] {
    return this.launcher.stats;
  }

  sourceOf(hook: Hook): HookSource {
    return this.inventory.sourceOf(hook);
  }

  /** What one hook does with one input. */
  async run(hook: Hook, input: HookInput, options: RunOptions = {}): Promise<HookResult> {
    return { ...(await this.observeAlone(hook, this.staging.stdinOf(hook, input), input, options)), input };
  }

  /** A run of a hook with probes in its code. It explains and explores, and never counts for a verdict. */
  async trace(hook: Hook, input: HookInput, probed: Record<string, string>): Promise<Run | undefined> {
    const request = await this.requestFor([hook], this.staging.stdinOf(hook, input), input);
    const attempt = await this.launcher.attempt({ ...request, trace: true, scripts: probed });
    return 'runs' in attempt ? attempt.runs[0] : undefined;
  }

  /** A fresh run that also gives the files that it left, with `added` on the machine. A slow hook skips it. */
  async watch(hook: Hook, input: HookInput, stdin: string, added: Change[]): Promise<Run | undefined> {
    const request = await this.requestFor([hook], stdin, input);
    const state = [...(request.state ?? []), ...added];
    const attempt = await this.launcher.attempt({ ...request, state, keep: true }, true);
    return 'runs' in attempt ? attempt.runs[0] : undefined;
  }

  /** What Claude Code does with a call, given all hooks and permission rules. */
  judge(call: Call, condition?: Condition, options: RunOptions = {}): Promise<Judgement> {
    const input = { call, condition };
    return judgeCall(this.staging.callOf(call, input), {
      configuration: this.configurationUnder(condition),
      paths: this.staging.pathsOf(input),
      thread: partOf(condition, 'subagent') && 'subagent',
      files: { stat: (path) => this.lookUp(path) },
      observe: async (hooks, payload) => {
        const stdin = this.staging.inSession(payload, input);
        const together = options.together ? await this.observeTogether(hooks, stdin, input) : undefined;
        return together ?? Promise.all(hooks.map((hook) => this.observeAlone(hook, stdin, input, options)));
      },
    });
  }

  private configurationUnder(condition: Condition | undefined): Configuration {
    if (!partOf(condition, 'started-below')) return this.configuration;
    const { project, policy } = this.target;
    this.configurationBelow ??= readConfiguration(project, policy.baseline, { startIn: SUBDIRECTORY });
    return this.configurationBelow;
  }

  private lookUp(path: string): Entry | undefined {
    const entry = this.target.project.stat(path);
    if (entry) this.entries.set(path, entry);
    return entry;
  }

  /** What a job wanted is not known for each of its hooks, so this gives nothing if it wanted anything. */
  private async observeTogether(hooks: Hook[], stdin: string, input: HookInput): Promise<Observation[] | undefined> {
    if (hooks.length < 2 || partOf(input.condition, 'repeated')) return undefined;
    const attempt = await this.attempt(await this.requestFor(hooks, stdin, input), {});
    if ('skipped' in attempt) return undefined;
    const all = hooks.flatMap((hook, index) => tellingRun(hook, attempt.runs.slice(index, index + 1)) ?? []);
    if (!(await Promise.all(all.map((ran) => this.observer.isPlain(ran)))).every(Boolean)) return undefined;
    return all.map((ran) => {
      const cutShort = whyCutShort(ran);
      return cutShort ? unobserved(ran, cutShort) : ran;
    });
  }

  private async observeAlone(hook: Hook, stdin: string, input: HookInput, options: RunOptions): Promise<Observation> {
    const request = await this.requestFor([hook], stdin, input);
    const attempt = await this.attempt(request, options);
    if ('skipped' in attempt) return unobserved({ hook, answer: {}, ...attempt }, WHY_SKIPPED[attempt.skipped]);
    const ran = tellingRun(hook, attempt.runs) as Ran;
    if (await this.isOwnFailure(ran, input)) return ran;
    const observation = this.observations.get(attempt) ?? this.observer.observe(ran, request);
    this.observations.set(attempt, observation);
    // Two registrations of one command share a run, and each reads it by its own fields.
    const { run = ran.run, ...observed } = await observation;
    return { ...observed, ...tellingRun(hook, [run]) };
  }

  private async isOwnFailure(ran: Ran, { condition, ...plain }: HookInput): Promise<boolean> {
    if (!condition || !ran.run.wanted || ran.run.absentSubmodule || whyCutShort(ran)) return false;
    if (!partsOf(condition).every(({ kind }) => DEPRIVING.includes(kind))) return false;
    const usual = await this.plainRun(ran.hook, plain);
    return usual !== undefined && !usual.run.wanted && (await this.observer.isPlain(usual));
  }

  private async plainRun(hook: Hook, input: HookInput): Promise<Ran | undefined> {
    const attempt = await this.attempt(await this.requestFor([hook], this.staging.stdinOf(hook, input), input), {});
    return 'runs' in attempt ? tellingRun(hook, attempt.runs) : undefined;
  }

  private async requestFor(hooks: Hook[], stdin: string, input: HookInput): Promise<Request> {
    const configuration = this.configurationUnder(input.condition);
    const state = await this.history.before(hooks[0]?.event ?? '', input, configuration);
    const scripts =
      partOf(input.condition, 'macos') &&
      Object.assign({}, ...hooks.map((hook) => scriptsForMac(this.sourceOf(hook), this.target.project)));
    return { hooks, stdin, input, configuration, state, scripts, times: partOf(input.condition, 'repeated')?.times };
  }

  private async attempt(request: Request, { optional, uncached }: RunOptions): Promise<Attempt> {
    const { hooks, stdin, input } = request;
    const key = JSON.stringify([
      hooks.map(launchKey),
      stdin,
      input.condition,
      input.env,
      input.argument,
      givenOf(input),
    ]);
    const start = (): Promise<Attempt> => {
      const pending = this.launcher.attempt(request, optional);
      this.attempts.set(key, pending);
      return pending;
    };
    const earlier = await ((uncached ? undefined : this.attempts.get(key)) ?? start());
    const wasSpared = 'skipped' in earlier && earlier.skipped === 'slow';
    return wasSpared && !optional ? start() : earlier;
  }
}

function launchKey({ event, command, args, shell, pluginRoot, timeoutMs, origin }: Hook): unknown {
  return [event, command, args, shell, pluginRoot, timeoutMs, origin === 'baseline'];
}
