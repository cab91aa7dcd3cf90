import { createInterface } from 'node:readline';
import { onExit } from 'signal-exit';
import type { Driver, Started } from './backends/driver.ts';
import type { CopyPlan } from './copy-plan.ts';
import type { Layout } from './layout.ts';
import { wallCapMs } from './limits.ts';
import type { Calls, Miss, Outcome, Reply } from './protocol.ts';
import supervisor from './supervisor/main.ts?program';
import type { Job } from './types.ts';

const PATIENCE_MS = 300_000;
const CLOSING_MS = 20_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** The supervisor arrives on stdin, so that no file needs to be shared with the engine. */
const BOOTSTRAP = [
  `const program = Buffer.alloc(${Buffer.byteLength(supervisor)});`,
  'for (let at = 0; at < program.length; ) at += require("fs").readSync(0, program, at, program.length - at) || process.exit();',
  'new Function("require", program)(require);',
].join(' ');

/** A small heap makes each fork of the supervisor cheaper, and it runs too little code for optimising to pay. */
const NODE_ARGUMENTS = ['--max-semi-space-size=1', '--v8-pool-size=1', '--no-opt', '--eval', BOOTSTRAP];

/** One running sandbox. Any failure rejects, and leaves it fit only to be closed. */
export class Worker {
  readonly #started: Started;
  readonly #replies: AsyncIterator<string>;
  readonly #ended: Promise<void>;
  readonly #ready: Promise<void>;
  #complaint = '';

  constructor(driver: Driver, layout: Layout, plan?: CopyPlan) {
    this.#started = driver.start(layout, NODE_ARGUMENTS);
    const { child, destroy } = this.#started;
    const forget = onExit(destroy);
    this.#ended = new Promise<void>((resolve) => child.on('close', () => resolve())).finally(forget);
    const complain = (text: unknown): void => {
      this.#complaint = `${this.#complaint}${text}`.slice(-2000);
    };
    child.on('error', complain);
    child.stderr.on('data', complain);
    child.stdin.on('error', () => {}).write(supervisor);
    this.#replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    this.#ready = this.#load(layout, plan);
  }

  /** Rejects unless a supervisor starts and finds itself shielded. */
  static async probe(driver: Driver, layout: Layout): Promise<void> {
    const worker = new Worker(driver, layout);
    // An engine takes a while to remove a container, and nothing need wait for that.
    await worker.#ready.finally(() => void worker.close());
  }

  async run(job: Job): Promise<Outcome | Miss> {
    await this.#ready;
    return this.#ask('run', job, wallCapMs(Math.max(0, ...job.launches.map(({ limitMs }) => limitMs))) + CLOSING_MS);
  }

  async close(): Promise<void> {
    this.#started.child.stdin.end();
    const timer = setTimeout(() => this.#destroy(), CLOSING_MS);
    await this.#ended.finally(() => clearTimeout(timer));
  }

  async #load({ setup, mounts }: Layout, plan?: CopyPlan): Promise<void> {
    await this.#ask('setup', { ...setup, mounts: mounts.map(({ target }) => target) });
    if (!plan) return;
    for (const items of plan.batches()) await this.#ask('copy', items);
    await this.#ask('seal', null);
  }

  async #ask<Name extends keyof Calls>(
    call: Name,
    argument: Parameters<Calls[Name]>[0],
    patienceMs = PATIENCE_MS,
  ): Promise<Awaited<ReturnType<Calls[Name]>>> {
    this.#started.child.stdin.write(`${JSON.stringify({ call, argument })}\n`);
    const timer = setTimeout(() => this.#destroy(), Math.min(patienceMs, LONGEST_TIMER_MS));
    const line = await this.#replies.next().finally(() => clearTimeout(timer));
    if (line.done) {
      await this.close();
      throw new Error(this.#complaint.trim() || 'it stopped answering');
    }
    const { value, error }: Reply = JSON.parse(line.value);
    if (error !== undefined) throw new Error(error);
    return value as Awaited<ReturnType<Calls[Name]>>;
  }

  #destroy(): void {
    this.#started.destroy();
    this.#started.child.kill('SIGKILL');
  }
}
