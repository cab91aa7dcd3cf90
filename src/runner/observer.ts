// Turns a run into an observation, with the further runs that it takes to know what the first one shows.
import { fillIn } from '../agents/claude/calls.ts';
import { readAnswer } from '../agents/claude/hooks/answer.ts';
import { sampleCall } from '../agents/claude/hooks/payloads.ts';
import type { Observation } from '../agents/claude/types.ts';
import { lackingSubmodule } from '../agents/claude/unseen.ts';
import { ORDINARY_CALLS } from '../catalogue/calls.ts';
import { EQUIVALENTS } from '../catalogue/programs.ts';
import { partOf } from '../core/conditions.ts';
import type { Hook } from '../core/hook.ts';
import {
  awaitedReplies,
  maySetTimeLimit,
  maySignalParent,
  notFoundIn,
  packageNames,
  programNames,
  runnerNames,
} from '../diagnose/names.ts';
import { ABSENT_PROGRAMS } from '../io/sandbox/macos/system.ts';
import type { Run, StandIns } from '../io/sandbox/types.ts';
import { mayMismatch, mismatchIn } from '../verdict/mismatch.ts';
import {
  COLD_BUILD,
  type Experiments,
  isSameAnswer,
  type Ran,
  type Reply,
  SIGNALS_PARENT,
  unobserved,
  unobservedFor,
  weighNeeds,
  whyCutShort,
} from '../verdict/needs.ts';
import type { HookInput } from '../verdict/types.ts';
import type { Inventory } from './inventory.ts';
import type { Launcher, Request } from './launcher.ts';
import { asksForPlatform } from './mac-scripts.ts';
import type { Staging } from './staging.ts';

/** A shorter wait for a core is within any limit that a hook would set for itself. */
const MIN_STALL_MS = 80;
const MAX_ABSENT_IN_A_ROW = 4;
const SAMPLE_SIZE = 3;

export class Observer {
  /** For each way that runs go, whether the first few depended on what their stand-ins answer. */
  private readonly samples = new Map<string, Promise<boolean>[]>();

  constructor(
    private readonly launcher: Launcher,
    private readonly staging: Staging,
    private readonly inventory: Inventory,
    /** A run with nothing faked, which may have been made already. */
    private readonly plainRun: (hook: Hook, input: HookInput) => Promise<Ran | undefined>,
  ) {}

  /** Takes the run of a request's only hook. */
  async observe(first: Ran, request: Request): Promise<Observation> {
    if (first.run.wasCold) return unobservedFor(first, COLD_BUILD);
    const { absentSubmodule } = first.run;
    if (absentSubmodule)
      return unobservedFor(first, { kind: 'submodule', why: `it needs ${lackingSubmodule(absentSubmodule)}` });
    const cutShort = whyCutShort(first);
    if (cutShort) return unobserved(first, cutShort);
    // What bash records has a line. The rest may come from a program that was chosen for Linux.
    if (first.run.differences?.every(({ file }) => !file) && asksForPlatform(this.inventory.sourceOf(first.hook))) {
      return unobserved(first, 'it asks Python or Node for the platform, which the model of macOS does not change');
    }
    if (await this.signalsParent(first, request)) return unobserved(first, SIGNALS_PARENT);
    const plain = await this.onIdleMachine(first, request);
    const control = (): Promise<Ran | undefined> => this.plainRun(plain.hook, harmlessLike(request.input));
    const mismatch = await mismatchIn(plain, this.inventory, control);
    if (mismatch) return unobservedFor(plain, mismatch);
    const files = await this.inventory.absentFiles(plain.hook);
    if (!plain.run.wanted && files.length === 0) return plain;
    return weighNeeds(plain, this.experiments(plain, request, files));
  }

  /** Whether a run needs no further one, whoever else ran beside it. */
  async isPlain({ hook, run }: Ran): Promise<boolean> {
    const source = this.inventory.sourceOf(hook);
    const isSuspect =
      run.wanted ||
      run.wasCold ||
      run.absentSubmodule ||
      mayMismatch(run, this.inventory) ||
      maySignalParent(source) ||
      (isStalled(run) && maySetTimeLimit(source));
    return !isSuspect && (await this.inventory.absentFiles(hook)).length === 0;
  }

  /** The supervisor cannot be signalled, so the hook is given a parent that can. */
  private async signalsParent({ hook }: Ran, request: Request): Promise<boolean> {
    if (!maySignalParent(this.inventory.sourceOf(hook))) return false;
    return (await this.again({ ...request, withParent: true }))?.run.ending === 'signal';
  }

  /** A hook's own limits go by the wall clock. If it needs less time than the shortest, none would have been hit. */
  private async onIdleMachine(first: Ran, request: Request): Promise<Ran> {
    if (!isStalled(first.run) || !maySetTimeLimit(this.inventory.sourceOf(first.hook))) return first;
    const patient = await this.again({ ...request, patient: true });
    return patient && patient.run.ms < (patient.run.ownLimitMs ?? 0) ? patient : first;
  }

  private experiments({ hook, run }: Ran, request: Request, files: string[]): Experiments {
    const { input } = request;
    const source = this.inventory.sourceOf(hook);
    const output = `${run.stderr}\n${run.stdout}`;
    const harmless = harmlessLike(input);
    const removed = removedFor(input);
    const { projectPath } = this.staging.jobOf(input, hook.event);
    const standIns: StandIns = {
      programs: run.wanted?.includes('program')
        ? programNames(source, output).filter((name) => !removed.includes(name))
        : [],
      packages: run.wanted?.includes('package') ? packageNames(source, output) : [],
      files: files.map((file) => file.replace(`${this.staging.root}/`, `${projectPath}/`)),
      equivalents: EQUIVALENTS,
      runners: run.wanted?.includes('network') ? runnerNames(source) : undefined,
    };
    return {
      withStandIns: async (reply) => {
        const faked = await this.withAllStandIns(request, standIns, reply);
        const isOwn = faked?.run.standIns?.some(
          ({ kind, name }) => kind === 'package' && this.inventory.isOwnModule(name),
        );
        return isOwn ? { hook, run: { ...run, wanted: undefined }, answer: readAnswer(hook, run) } : faked;
      },
      control: () => this.plainRun(hook, harmless),
      controlWithStandIns: () =>
        this.again({ ...request, standIns, input: harmless, stdin: this.staging.stdinOf(hook, harmless) }),
      replies: () => repliesFor(hook, input, awaitedReplies(source), this.staging),
      unlessSettled: (faked, experiment) => this.unlessSettled(courseOf(faked, input), experiment),
      isExpected: (program) => this.inventory.isExpected(program),
    };
  }

  /** A stand-in may get the hook as far as another absent program, which then gets one too. */
  private async withAllStandIns(
    request: Request,
    standIns: StandIns,
    reply?: Reply,
    depth = 1,
  ): Promise<Ran | undefined> {
    const faked = await this.again({ ...request, standIns: { ...standIns, reply } });
    const named = faked?.run.wanted?.includes('program') ? notFoundIn(`${faked.run.stderr}\n${faked.run.stdout}`) : [];
    const known = [...removedFor(request.input), ...standIns.programs];
    const more = named.filter((name) => !known.includes(name));
    if (more.length === 0 || depth >= MAX_ABSENT_IN_A_ROW) return faked;
    standIns.programs.push(...more);
    return this.withAllStandIns(request, standIns, reply, depth + 1);
  }

  private async unlessSettled(course: string, experiment: () => Promise<boolean>): Promise<boolean> {
    const sample = this.samples.get(course) ?? [];
    if (sample.length >= SAMPLE_SIZE) return (await Promise.all(sample)).includes(true) && experiment();
    const outcome = experiment();
    this.samples.set(course, [...sample, outcome]);
    return outcome;
  }

  private async again(request: Request): Promise<Ran | undefined> {
    const attempt = await this.launcher.attempt(request);
    const [hook] = request.hooks;
    return hook && 'runs' in attempt ? tellingRun(hook, attempt.runs) : undefined;
  }
}

/** Of one hook's runs in a row, the first whose answer differs, or else the last. */
export function tellingRun(hook: Hook, runs: Run[]): Ran | undefined {
  const all = runs.map((run) => ({ hook, run, answer: readAnswer(hook, run) }));
  return all.find(({ answer }) => all[0] && !isSameAnswer(answer, all[0].answer)) ?? all.at(-1);
}

/** Everyday work of the same kind, in the same state. */
export function harmlessLike({ call, condition }: HookInput): HookInput {
  return { call: call && (ORDINARY_CALLS.find(({ tool }) => tool === call.tool) ?? sampleCall(call.tool)), condition };
}

/** How a run went, apart from the parts of the call that its message repeats. */
function courseOf({ hook, run, answer }: Ran, { call }: HookInput): string {
  const repeated = new Set(JSON.stringify(call?.input ?? {}).match(/\w+/g));
  const words = answer.reason?.match(/\w+/g)?.filter((word) => !repeated.has(word));
  return JSON.stringify([hook.id, call?.tool, answer.decision, words, run.exitCode, run.standIns]);
}

/** The programs that a condition takes away, and that therefore get no stand-in. */
function removedFor({ condition }: HookInput): (string | undefined)[] {
  return [partOf(condition, 'without')?.program, ...(partOf(condition, 'macos') ? ABSENT_PROGRAMS : [])];
}

function isStalled({ stalledMs = 0 }: Run): boolean {
  return stalledMs >= MIN_STALL_MS;
}

/** A parser answers with the call, and a program that does the hook's work with a decision. */
function repliesFor({ event }: Hook, input: HookInput, awaited: string[], staging: Staging): Reply[] {
  const [text] = Object.values(fillIn(input.call?.input ?? {}, staging.pathsOf(input)));
  const approval = { hookEventName: event, permissionDecision: 'allow', decision: { behavior: 'allow' } };
  const texts = [
    ...(typeof text === 'string' ? [text] : []),
    JSON.stringify({ hookSpecificOutput: approval }),
    ...awaited,
  ];
  return texts.map((each) => ({ text: `${each}\n`, exitCode: 0 }));
}
