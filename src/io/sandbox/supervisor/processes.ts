import { openSync, readdirSync, readFileSync, readSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';

/** The unit of CPU time in /proc, on every architecture that Node runs on. */
export const TICK_MS = 10;

export interface Process {
  pid: number;
  parent: number;
  session: number;
  threads: number;
  /** Its own, and that of the children that it has waited for. */
  cpuMs: number;
  dead: boolean;
  /** On a core, or queueing for one or for the disk. */
  busy: boolean;
}

/** Those of /proc/PID/stat, numbered as in proc(5). */
type Fields = (number: number) => string | undefined;

/** Dead orphans. This process inherits them, and Node reaps only the children that it started. */
const zombies = new Set<number>();
const readOwnStat = keepOpen('/proc/self/stat');

/** Every process in the sandbox that the current job has made. */
export function listPids(): number[] {
  return readdirSync('/proc')
    .map(Number)
    .filter((pid) => pid > 1 && !zombies.has(pid));
}

export function readProcesses(pids = listPids()): Process[] {
  return pids.flatMap((pid) => {
    const field = statFields(`/proc/${pid}`);
    if (!field) return [];
    const threads = Number(field(20));
    return {
      pid,
      parent: Number(field(4)),
      session: Number(field(6)),
      threads,
      cpuMs: milliseconds(field, [14, 15, 16, 17]),
      dead: field(3) === 'Z' && threads <= 1,
      busy: isBusy(field(3)) || (threads > 1 && hasBusyThread(pid)),
    };
  });
}

export function residentBytes({ pid }: Process): number {
  const kibibytes = /^VmRSS:\s*(\d+)/m.exec(unlessExited(() => readFileSync(`/proc/${pid}/status`, 'utf8')) ?? '')?.[1];
  return Number(kibibytes ?? 0) * 1024;
}

/** The CPU time of all the children that this process has reaped, and of theirs. */
export function reapedCpuMs(): number {
  return milliseconds(fieldsOf(readOwnStat()), [16, 17]);
}

/** Keeps a small file of /proc open, for what is read after every run. */
export function keepOpen(file: string): () => string {
  const [descriptor, buffer] = [openSync(file, 'r'), Buffer.alloc(8192)];
  return () => buffer.toString('latin1', 0, readSync(descriptor, buffer, 0, buffer.length, 0));
}

/** Gives false if there was no such process. -1 is every other process in the sandbox, all at once. */
export function kill(pid: number): boolean {
  return unlessExited(() => process.kill(pid, 'SIGKILL')) ?? false;
}

/** Ends whatever a job left running, and gives the number of zombies that the sandbox now holds. */
export async function killLeftovers(): Promise<number> {
  if (!kill(-1)) return 0;
  while (readProcesses().some(({ dead }) => !dead)) await delay(1);
  for (const pid of listPids()) zombies.add(pid);
  return zombies.size;
}

function statFields(folder: string): Fields | undefined {
  const text = unlessExited(() => readFileSync(`${folder}/stat`, 'utf8'));
  return text ? fieldsOf(text) : undefined;
}

/** The second field, the program's name, may hold any character. */
function fieldsOf(stat: string): Fields {
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return (number) => fields[number - 3];
}

function milliseconds(field: Fields, numbers: number[]): number {
  return numbers.reduce((sum, number) => sum + Number(field(number)) * TICK_MS, 0);
}

function isBusy(state: string | undefined): boolean {
  return state === 'R' || state === 'D';
}

function hasBusyThread(pid: number): boolean {
  const threads = unlessExited(() => readdirSync(`/proc/${pid}/task`)) ?? [];
  return threads.some((thread) => isBusy(statFields(`/proc/${pid}/task/${thread}`)?.(3)));
}

function unlessExited<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (['ENOENT', 'ESRCH'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}
