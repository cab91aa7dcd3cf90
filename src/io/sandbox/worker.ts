import { createInterface } from 'node:readline';
import { onExit } from 'signal-exit';
import type { CopyPlan } from './copy-plan.ts';
import type { Driver, SandboxProcess } from './driver.ts';
import type { Layout } from './layout.ts';
import { wallCapMs } from './limits.ts';
import type { Checkout, CopyMiss, JobResult, Reply, SupervisorApi } from './protocol.ts';
import supervisor from './supervisor/main.ts?program';
import type { Job } from './types.ts';

const REPLY_TIMEOUT_MS = 300_000;
const CLOSE_TIMEOUT_MS = 20_000;
const MAX_TIMER_MS = 2 ** 31 - 1;

/** The supervisor arrives on stdin, so that no file needs to be shared with the engine. */
const BOOTSTRAP = [
  `const program = Buffer.alloc(${Buffer.byteLength(supervisor)});`,
  'for (let at = 0; at < program.length; ) at += require("fs").readSync(0, program, at, program.length - at) || process.exit();',
  'new Function("require", program)(require);',
].join(' ');

/** A small heap makes each fork of the supervisor cheaper, and it runs too little code for optimising to pay. */
const NODE_ARGUMENTS = ['--max-semi-space-size=1', '--v8-pool-size=1', '--no-opt', '--eval', BOOTSTRAP];

interface Contents {
  plan: CopyPlan;
  checkout: Checkout;
}

/** One running sandbox. Any failure rejects, and it can then only be closed. */
export class Worker {
  readonly #process: SandboxProcess;
  readonly #replies: AsyncIterator<string>;
  readonly #ended: Promise<void>;
  readonly #ready: Promise<void>;
  #stderr = '';

  constructor(driver: Driver, layout: Layout, contents?: Contents) {
    this.#process = driver.start(layout, NODE_ARGUMENTS);
    const { child, destroy } = this.#process;
    const forget = onExit(destroy);
    this.#ended = new Promise<void>((resolve) => child.on('close', () => resolve())).finally(forget);
    const recordError = (text: unknown): void => {
      this.#stderr = `${this.#stderr}${text}`.slice(-2000);
    };
    child.on('error', recordError);
    child.stderr.on('data', recordError);
    child.stdin.on('error', () => {}).write(supervisor);
    this.#replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    this.#ready = this.#load(layout, contents);
  }

  /** Rejects unless a supervisor starts and finds that hooks cannot reach it. */
  static async probe(driver: Driver, layout: Layout): Promise<void> {
    const worker = new Worker(driver, layout);
    // An engine takes a while to remove a container, and nothing need wait for that.
    await worker.#ready.finally(() => void worker.close());
  }

  async run(job: Job): Promise<JobResult | CopyMiss> {
    await this.#ready;
    return this.#ask(
      'run',
      job,
      (job.times ?? 1) * wallCapMs(Math.max(0, ...job.launches.map(({ limitMs }) => limitMs))) + CLOSE_TIMEOUT_MS,
    );
  }

  async close(): Promise<void> {
    this.#process.child.stdin.end();
    const timer = setTimeout(() => this.#destroy(), CLOSE_TIMEOUT_MS);
    await this.#ended.finally(() => clearTimeout(timer));
  }

  async #load({ setup, mounts }: Layout, contents?: Contents): Promise<void> {
    await this.#ask('setup', { ...setup, mounts: mounts.map(({ target }) => target) });
    if (!contents) return;
    await this.#ask('startCopy', contents.checkout);
    for (const items of contents.plan.batches()) await this.#ask('copy', items);
    await this.#ask('finishCopy', null);
  }

  async #ask<Name extends keyof SupervisorApi>(
    call: Name,
    argument: Parameters<SupervisorApi[Name]>[0],
    timeoutMs = REPLY_TIMEOUT_MS,
  ): Promise<Awaited<ReturnType<SupervisorApi[Name]>>> {
    this.#process.child.stdin.write(`${JSON.stringify({ call, argument })}\n`);
    const timer = setTimeout(() => this.#destroy(), Math.min(timeoutMs, MAX_TIMER_MS));
    const line = await this.#replies.next().finally(() => clearTimeout(timer));
    if (line.done) {
      await this.close();
      throw new Error(this.#stderr.trim() || 'it stopped answering');
    }
    const { value, error }: Reply = JSON.parse(line.value);
    if (error !== undefined) throw new Error(error);
    return value as Awaited<ReturnType<SupervisorApi[Name]>>;
  }

  #destroy(): void {
    this.#process.destroy();
    this.#process.child.kill('SIGKILL');
  }
}
