import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';

export interface Row {
  name: string;
  value: number;
  goal?: { atLeast?: number; atMost?: number };
  detail?: string;
}

export const CLI = path.resolve(process.env.HOOKPROOF_CLI ?? 'dist/cli.js');

/** Runs a program to its end, and gives its stdout. Status 1 is an audit's verdict; anything above is a failure. */
export async function execute([program = '', ...args]: string[], env?: Record<string, string>): Promise<string> {
  // Loading extra certificates slows every start of Node alike, which would flatter each ratio.
  const { NODE_EXTRA_CA_CERTS: _, ...inherited } = process.env;
  const child = spawn(program, args, { env: { ...inherited, ...env }, stdio: ['ignore', 'pipe', 'inherit'] });
  const chunks: Buffer[] = [];
  child.stdout.on('data', (chunk) => chunks.push(chunk));
  const [status] = await once(child, 'close');
  if (status !== 0 && status !== 1) throw new Error(`${program} ended with status ${status}`);
  return Buffer.concat(chunks).toString();
}

/** The median milliseconds of each task. Tasks take turns, so that a change in load falls on all alike. */
export async function race<Name extends string>(
  tasks: Record<Name, () => Promise<unknown>>,
  rounds: number,
): Promise<Record<Name, number>> {
  const timed = Object.entries<() => Promise<unknown>>(tasks).map(([name, task]) => ({
    name,
    task,
    ms: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { task, ms } of timed) {
      const started = performance.now();
      await task();
      ms.push(performance.now() - started);
    }
  }
  const medians = timed.map(({ name, ms }) => [name, median(ms)]);
  return Object.fromEntries(medians);
}

/** A row for one time divided by another. */
export function ratio(name: string, ms: number, otherMs: number, goal?: Row['goal']): Row {
  return { name, value: ms / otherMs, goal, detail: `${ms.toFixed(1)} ms / ${otherMs.toFixed(1)} ms` };
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}
