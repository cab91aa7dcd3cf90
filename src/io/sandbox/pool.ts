import { messageOf, UserError } from '../../core/errors.ts';
import type { Project } from '../project/types.ts';
import { explainingSystemErrors } from '../system-errors.ts';
import { temporaryFolder } from '../temporary.ts';
import { CopyPlan } from './copy-plan.ts';
import type { Driver } from './driver.ts';
import { type Layout, layOut, type ToolChanges, toolChangesOf } from './layout.ts';
import { ProjectTools, TOOL_SETTINGS } from './project-tools.ts';
import type { Checkout } from './protocol.ts';
import { type Job, PROJECT_PATH, type Run, type Scene } from './types.ts';
import { Worker } from './worker.ts';

interface Lease {
  worker: Worker;
  plan: CopyPlan;
  /** Names how its programs differ from the machine's. Empty if they do not. */
  tools: string;
}

/** The sandboxes of one project. Each serves job after job, and none ever serves another project. */
export class Pool {
  readonly #driver: Driver;
  readonly #tools: ProjectTools;
  readonly #checkout: Checkout;
  readonly #maxIdle: number;
  readonly #scratch = temporaryFolder('mounts');
  readonly #layouts = new Map<string, Layout>();
  readonly #workers = new Set<Worker>();
  #idle: Lease[] = [];
  #plan: CopyPlan;
  #closed = false;

  constructor(driver: Driver, project: Project, scene: Scene, maxIdle: number) {
    const { projectPath = PROJECT_PATH, remote = { branches: [] }, files = [] } = scene;
    const { repository, folder } = project.enclosing ?? { repository: project, folder: '.' };
    this.#tools = explainingSystemErrors(
      "read this machine's programs",
      () => new ProjectTools(project, { ...scene, projectPath }, driver.tools),
    );
    this.#checkout = { projectPath, remote, files: [...files, ...TOOL_SETTINGS] };
    this.#driver = driver;
    this.#maxIdle = maxIdle;
    this.#plan = new CopyPlan(repository, this.#tools.mountedFolders, folder);
  }

  async run(job: Job): Promise<Run[]> {
    const runs = await this.#runOnce(job);
    if (job.launches.length === 1 || runs.every(({ exceeded }) => !exceeded || exceeded === 'output')) return runs;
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
    const lease = this.#lease(toolChangesOf(job), this.#tools.recordedPathFor(job));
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
      if (!answer.wasCold) return answer.runs;
      const hasFinished = !answer.isDirty && answer.runs.every(({ ending }) => ending === 'exit');
      return hasFinished && mayRetry
        ? this.#runOnce(job, false)
        : answer.runs.map((run) => ({ ...run, wasCold: true }));
    }
    this.#retire(lease);
    if (lease.plan === this.#plan) this.#plan = this.#plan.widen(answer);
    return this.#runOnce(job, mayRetry);
  }

  /** A sandbox with an older, smaller copy would only miss again what the newer one holds. */
  #lease(changes: ToolChanges | undefined, recordedPath: string | undefined): Lease {
    const tools = `${JSON.stringify(changes) ?? ''}${recordedPath ?? ''}`;
    if (this.#closed) throw new Error('the sandbox was closed');
    for (const lease of this.#idle) if (lease.plan !== this.#plan) this.#retire(lease);
    const idle = this.#idle.findLast((lease) => lease.tools === tools);
    this.#idle = this.#idle.filter((lease) => lease !== idle);
    if (idle) return idle;

    const layout =
      this.#layouts.get(tools) ??
      explainingSystemErrors('prepare the sandbox', () =>
        layOut(this.#scratch.path, { ...this.#tools.layoutOptions(recordedPath), ...changes }),
      );
    this.#layouts.set(tools, layout);
    const worker = new Worker(this.#driver, layout, { plan: this.#plan, checkout: this.#checkout });
    this.#workers.add(worker);
    return { worker, plan: this.#plan, tools };
  }

  #release(lease: Lease): void {
    this.#idle.push(lease);
    // Those with the machine's programs are never more than the capacity, and will be wanted again.
    const changed = this.#idle.filter(({ tools }) => tools !== '');
    for (const oldest of changed.slice(0, -this.#maxIdle)) this.#retire(oldest);
  }

  #retire(lease: Lease): void {
    this.#idle = this.#idle.filter((other) => other !== lease);
    void lease.worker.close().then(() => this.#workers.delete(lease.worker));
  }
}
