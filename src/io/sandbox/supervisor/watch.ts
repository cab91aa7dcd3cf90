import { existsSync } from 'node:fs';
import { JOB_LIMITS } from '../limits.ts';
import type { Launch, Run } from '../types.ts';
import { Attempt } from './attempt.ts';
import { SAMPLE_MS } from './clock.ts';
import { kill, listPids, type Process, readProcesses, reapedCpuMs, residentBytes } from './processes.ts';
import { start } from './start.ts';

export interface Surroundings {
  cwd: string;
  env: Record<string, string>;
  isDiskFull(): boolean;
  /** Whether the job will have to be run again in any case. */
  isVoid(): boolean;
}

/** Starts a job's launches together, and watches their time and their limits until each has a result. */
export async function runTogether(launches: Launch[], surroundings: Surroundings): Promise<Run[]> {
  const attempts: Attempt[] = [];
  let claimedMs = reapedCpuMs();
  const claimCpuMs = (exited: Attempt): number => {
    const unclaimedMs = reapedCpuMs() - claimedMs;
    const cpuMs = shareOf(unclaimedMs, exited, attempts);
    claimedMs += Math.min(cpuMs, unclaimedMs);
    return cpuMs;
  };
  const results = launches.map(async (launch): Promise<Run> => {
    const child = start(launch.argv, surroundings.cwd, { ...surroundings.env, ...launch.env });
    if (child instanceof Promise) {
      return { ending: 'not-started', exitCode: null, stdout: '', stderr: await child, ms: 0, cpuMs: 0 };
    }
    const attempt = new Attempt(child, launch, claimCpuMs);
    attempts.push(attempt);
    return attempt.result;
  });
  const timer = setInterval(() => sample(attempts, surroundings), SAMPLE_MS);
  return Promise.all(results).finally(() => clearInterval(timer));
}

/**
 * The kernel gives one total for all reaped children, and Node may reap several hooks before it reports any.
 * Each then gets what it was last seen to have used, and an equal share of the rest.
 */
function shareOf(unclaimedMs: number, exited: Attempt, attempts: Attempt[]): number {
  const others = attempts.filter((other) => other !== exited && !other.hasExited && !existsSync(`/proc/${other.pid}`));
  const seenMs = [exited, ...others].reduce((sum, { sampledCpuMs }) => sum + sampledCpuMs, 0);
  return exited.sampledCpuMs + Math.round(Math.max(0, unclaimedMs - seenMs) / (others.length + 1));
}

function sample(attempts: Attempt[], surroundings: Surroundings): void {
  const pids = listPids();
  // Counted before any is read: under a fork bomb, this process gets little time.
  const processes = pids.length > JOB_LIMITS.processes ? undefined : readProcesses(pids);
  const exceeded = processes ? limitPassed(processes, surroundings) : 'processes';
  if (!processes || exceeded || surroundings.isVoid()) {
    for (const attempt of attempts) attempt.stop(exceeded);
    kill(-1);
    return;
  }
  let secondLook: Process[] | undefined;
  for (const attempt of attempts) {
    const own = familyOf(attempt.pid, processes);
    // /proc is not read in one instant, so a busy process can slip through a single look.
    if (allAsleep(own)) secondLook ??= readProcesses();
    attempt.sample(own, allAsleep(own) && allAsleep(familyOf(attempt.pid, secondLook ?? []), own));
  }
}

function limitPassed(processes: Process[], { isDiskFull }: Surroundings): Run['exceeded'] {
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
function familyOf(leader: number, processes: Process[]): Process[] {
  const family = new Set(processes.filter(({ session }) => session === leader));
  for (const { pid } of family) {
    for (const process of processes) if (process.parent === pid) family.add(process);
  }
  return [...family];
}
