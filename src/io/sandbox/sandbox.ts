import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { UserError } from '../../core/errors.ts';
import { explainingSystemErrors } from '../system-errors.ts';
import type { chooseBackend } from './backends/choose.ts';
import type { Pool } from './pool.ts';
import {
  type Job,
  NoSandboxError,
  type Run,
  type Sandbox,
  type SandboxIdentity,
  type SandboxOptions,
} from './types.ts';

/** The back ends are loaded on first use, so that a repository with no hooks pays nothing for them. */
export function createSandbox(options: SandboxOptions = {}): Sandbox {
  const capacity = availableParallelism();
  const enqueue = pLimit(capacity);
  let chosen: ReturnType<typeof chooseBackend> | undefined;
  let identity: Promise<SandboxIdentity> | undefined;

  function choose(): ReturnType<typeof chooseBackend> {
    chosen ??= import('./backends/choose.ts')
      .then((module) => module.chooseBackend(options))
      .catch((error: unknown) => {
        throw error instanceof UserError ? new NoSandboxError(error.message) : error;
      });
    return chosen;
  }

  return {
    capacity,
    identify() {
      identity ??= choose().then(({ backend, driver }) => ({
        backend,
        ...(options.image === undefined ? {} : { image: options.image }),
        toolsDigest: (programs) =>
          explainingSystemErrors("read this machine's programs", () => driver.toolsDigest(programs)),
      }));
      return identity;
    },
    open(project, scene = {}) {
      let pool: Promise<Pool> | undefined;
      let closed = false;
      const createPool = async (): Promise<Pool> => {
        const [{ driver }, { Pool }] = await Promise.all([choose(), import('./pool.ts')]);
        return new Pool(driver, project, scene, capacity);
      };
      const run = (job: Job): Promise<Run[]> =>
        enqueue(async () => {
          if (closed) throw new Error('the sandbox was closed');
          if (job.launches.length === 0) return [];
          pool ??= createPool();
          return (await pool).run(job);
        });
      // Taking a program away needs a sandbox of its own, which costs more than the few jobs that it serves.
      const oneAtATime = pLimit(1);
      return {
        run: (job) => (job.without === undefined ? run(job) : oneAtATime(run, job)),
        async close() {
          closed = true;
          await (await pool?.catch(() => undefined))?.close();
        },
      };
    },
  };
}
