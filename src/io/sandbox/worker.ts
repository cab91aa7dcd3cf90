import { createInterface } from 'node:readline';
import type { CopyPlan } from './copy-plan.ts';
import type { Driver } from './driver.ts';
import type { Layout } from './layout.ts';
import { wallCapMs } from './limits.ts';
import type { Checkout, CopyMiss, JobResult, Reply, SupervisorApi } from './protocol.ts';
import type { SandboxProcess } from './sandbox-process.ts';
import supervisor from './supervisor/main.ts?program';
import type { Job } from './types.ts';

const REPLY_TIMEOUT_MS = 300_000;
const CLEAN_UP_MS = 20_000;
const MAX_TIMER_MS = 2 ** 31 - 1;

interface Contents {
  plan: CopyPlan;
  checkout: Checkout;
}

/** One running sandbox. Any failure rejects, and it can then only be closed. */
export class Worker {
  readonly #process: Promise<SandboxProcess>;
  readonly #ready: Promise<void>;
  #replies!: AsyncIterator<string>;

  constructor(driver: Driver, layout: Layout, contents?: Contents) {
    this.#process = driver.start(layout, supervisor);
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
      (job.times ?? 1) * wallCapMs(Math.max(0, ...job.launches.map(({ limitMs }) => limitMs))) + CLEAN_UP_MS,
    );
  }

  async close(): Promise<void> {
    await (await this.#process.catch(() => undefined))?.close();
  }

  async #load({ setup, mounts }: Layout, contents?: Contents): Promise<void> {
    this.#replies = createInterface({ input: (await this.#process).stdout })[Symbol.asyncIterator]();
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
    const sandbox = await this.#process;
    sandbox.stdin.write(`${JSON.stringify({ call, argument })}\n`);
    const timer = setTimeout(() => sandbox.destroy(), Math.min(timeoutMs, MAX_TIMER_MS));
    const line = await this.#replies.next().finally(() => clearTimeout(timer));
    if (line.done) throw new Error(await sandbox.whyItEnded());
    const { value, error }: Reply = JSON.parse(line.value);
    if (error !== undefined) throw new Error(error);
    return value as Awaited<ReturnType<SupervisorApi[Name]>>;
  }
}
