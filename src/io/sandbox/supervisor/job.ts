import { existsSync } from 'node:fs';
import { JOB_LIMITS } from '../limits.ts';
import type { Launch, Run } from '../types.ts';
import { SAMPLE_MS } from './clock.ts';
import { kill, listPids, type Process, readProcesses, reapedCpuMs, residentBytes } from './processes.ts';
import { RunningHook } from './running-hook.ts';
import { start } from './start.ts';

export interface JobContext {
  cwd: string;
  isDiskFull(): boolean;
  /** Whether the job has used a path that was not copied, and so will run again in any case. */
  hasMissed(): boolean;
}

/** Starts a job's launches together, and watches their time and their limits until each has a result. */
export async function runTogether(launches: Launch[], context: JobContext): Promise<Run[]> {
  const hooks: RunningHook[] = [];
  let claimedMs = reapedCpuMs();
  const claimCpuMs = (exited: RunningHook): number => {
    const unclaimedMs = reapedCpuMs() - claimedMs;
    const cpuMs = shareOf(unclaimedMs, exited, hooks);
    claimedMs += Math.min(cpuMs, unclaimedMs);
    return cpuMs;
  };
  const results = launches.map(async (launch): Promise<Run> => {
    const child = start(launch.argv, context.cwd, launch.env);
    if (child instanceof Promise) {
      return { ending: 'not-started', exitCode: null, stdout: '', stderr: await child, ms: 0, cpuMs: 0 };
    }
    const hook = new RunningHook(child, launch, claimCpuMs);
    hooks.push(hook);
    return hook.result;
  });
  const timer = setInterval(() => sample(hooks, context), SAMPLE_MS);
  return Promise.all(results).finally(() => clearInterval(timer));
}

/**
 * The kernel gives one total for all reaped children, and Node may reap several hooks before it reports any.
 * Each then gets what it was last seen to have used, and an equal share of the rest.
 */
function shareOf(unclaimedMs: number, exited: RunningHook, hooks: RunningHook[]): number {
  const others = hooks.filter((other) => other !== exited && !other.hasExited && !existsSync(`/proc/${other.pid}`));
  const seenMs = [exited, ...others].reduce((sum, { sampledCpuMs }) => sum + sampledCpuMs, 0);
  return exited.sampledCpuMs + Math.round(Math.max(0, unclaimedMs - seenMs) / (others.length + 1));
}

function sample(hooks: RunningHook[], context: JobContext): void {
  const pids = listPids();
  // Counted before any is read: under a fork bomb, this process gets little time.
  const processes = pids.length > JOB_LIMITS.processes ? undefined : readProcesses(pids);
  const exceeded = processes ? exceededLimit(processes, context) : 'processes';
  if (!processes || exceeded || context.hasMissed()) {
    for (const hook of hooks) hook.stop(exceeded);
    kill(-1);
    return;
  }
  let secondReading: Process[] | undefined;
  for (const hook of hooks) {
    const own = processTreeOf(hook.pid, processes);
    // /proc is not read in one instant, so a busy process can slip through a single reading.
    if (allAsleep(own)) secondReading ??= readProcesses();
    hook.sample(own, allAsleep(own) && allAsleep(processTreeOf(hook.pid, secondReading ?? []), own));
  }
}

function exceededLimit(processes: Process[], { isDiskFull }: JobContext): Run['exceeded'] {
  const total = (measure: (process: Process) => number): number => processes.reduce((sum, p) => sum + measure(p), 0);
  if (total(({ threads }) => threads) > JOB_LIMITS.threads) return 'processes';
  if (total(residentBytes) > JOB_LIMITS.memoryBytes) return 'memory';
  return isDiskFull() ? 'disk' : undefined;
}

function allAsleep(processes: Process[], earlier = processes): boolean {
  return (
    processes.length === earlier.length && processes.every(({ pid, busy }, at) => !busy && pid === earlier[at]?.pid)
  );
}

/** The processes in a hook's session, and their descendants. */
function processTreeOf(leader: number, processes: Process[]): Process[] {
  const tree = new Set(processes.filter(({ session }) => session === leader));
  for (const { pid } of tree) {
    for (const process of processes) if (process.parent === pid) tree.add(process);
  }
  return [...tree];
}
