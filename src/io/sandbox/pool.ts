import { messageOf, UserError } from '../../core/errors.ts';
import type { FileSet, Project } from '../project/types.ts';
import { explainingSystemErrors } from '../system-errors.ts';
import { temporaryFolder } from '../temporary.ts';
import { CopyPlan } from './copy-plan.ts';
import type { Driver } from './driver.ts';
import { findDependencies, type Layout, type LayoutOptions, layOut } from './layout.ts';
import type { Job, Run } from './types.ts';
import { Worker } from './worker.ts';

interface Lease {
  worker: Worker;
  plan: CopyPlan;
  without?: string;
}

/** The sandboxes of one project. Each serves job after job, and none ever serves another project. */
export class Pool {
  readonly #driver: Driver;
  readonly #layoutOptions: LayoutOptions;
  readonly #maxIdle: number;
  readonly #scratch = temporaryFolder('mounts');
  readonly #layouts = new Map<string | undefined, Layout>();
  readonly #workers = new Set<Worker>();
  #idle: Lease[] = [];
  #plan: CopyPlan;
  #closed = false;

  constructor(driver: Driver, project: Project, machineFiles: FileSet | undefined, maxIdle: number) {
    const dependencies = findDependencies(project);
    this.#driver = driver;
    this.#maxIdle = maxIdle;
    this.#plan = new CopyPlan(
      project,
      dependencies.map(({ folder }) => folder),
    );
    this.#layoutOptions = {
      tools: driver.tools,
      hidden: [project.root, project.installedIn],
      dependencies: dependencies.map(({ mount }) => mount),
      machineFiles,
    };
  }

  async run(job: Job): Promise<Run[]> {
    const runs = await this.#runOnce(job);
    if (runs.length === 1 || runs.every(({ exceeded }) => !exceeded || exceeded === 'output')) return runs;
    // A job's launches share its limits. When each runs alone, only the one that is the cause exceeds them.
    const apart: Run[] = [];
    for (const launch of job.launches) apart.push(...(await this.#runOnce({ ...job, launches: [launch] })));
    return apart;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#workers].map((worker) => worker.close()));
    this.#scratch.remove();
  }

  async #runOnce(job: Job, mayRetry = true): Promise<Run[]> {
    const lease = this.#lease(job.without);
    let answer: Awaited<ReturnType<Worker['run']>>;
    try {
      answer = await lease.worker.run(job);
    } catch (error) {
      this.#retire(lease);
      if (error instanceof UserError) throw error;
      if (mayRetry) return this.#runOnce(job, false);
      throw new UserError(`the sandbox failed: ${messageOf(error)}`);
    }
    if ('runs' in answer) {
      if (answer.isDirty) this.#retire(lease);
      else this.#release(lease);
      return answer.runs;
    }
    this.#retire(lease);
    if (lease.plan === this.#plan) this.#plan = this.#plan.widen(answer);
    return this.#runOnce(job, mayRetry);
  }

  /** A sandbox with an older, smaller copy would only miss again what the newer one holds. */
  #lease(without: string | undefined): Lease {
    if (this.#closed) throw new Error('the sandbox was closed');
    for (const lease of this.#idle) if (lease.plan !== this.#plan) this.#retire(lease);
    const idle = this.#idle.findLast((lease) => lease.without === without);
    this.#idle = this.#idle.filter((lease) => lease !== idle);
    if (idle) return idle;

    const layout =
      this.#layouts.get(without) ??
      explainingSystemErrors('prepare the sandbox', () =>
        layOut(this.#scratch.path, { ...this.#layoutOptions, without }),
      );
    this.#layouts.set(without, layout);
    const worker = new Worker(this.#driver, layout, this.#plan);
    this.#workers.add(worker);
    return { worker, plan: this.#plan, without };
  }

  #release(lease: Lease): void {
    this.#idle.push(lease);
    // Those with every program are never more than the capacity, and will be wanted again.
    const withoutProgram = this.#idle.filter(({ without }) => without !== undefined);
    for (const oldest of withoutProgram.slice(0, -this.#maxIdle)) this.#retire(oldest);
  }

  #retire(lease: Lease): void {
    this.#idle = this.#idle.filter((other) => other !== lease);
    void lease.worker.close().then(() => this.#workers.delete(lease.worker));
  }
}
