import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Readable } from 'node:stream';
import { JOB_LIMITS, wallCapMs } from '../limits.ts';
import type { Launch, Run } from '../types.ts';
import { Clock } from './clock.ts';
import { kill, type Process } from './processes.ts';

/** How long Claude Code goes on reading once a hook has exited, if a child of it still holds its output open. */
const LINGER_MS = 500;

/** One started hook, from its first byte of input to its result. */
export class RunningHook {
  readonly pid: number;
  readonly result: Promise<Run>;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #limitMs: number;
  readonly #clock = new Clock(performance.now());
  #exit?: { times: Pick<Run, 'ms' | 'cpuMs' | 'stalledMs'>; clockMs: number };
  #cutOffAt?: number;
  #exceeded?: Run['exceeded'];
  #finished = false;

  /** `claimCpuMs` is called as the hook exits, and gives its CPU time. */
  constructor(
    child: ChildProcessWithoutNullStreams,
    { stdin, limitMs }: Launch,
    claimCpuMs: (exited: RunningHook) => number,
  ) {
    this.pid = child.pid as number;
    this.#child = child;
    this.#limitMs = limitMs;
    const maxBytes = JOB_LIMITS.outputBytes + 2 * Buffer.byteLength(stdin);
    const stdout = this.#collect(child.stdout, maxBytes);
    const stderr = this.#collect(child.stderr, maxBytes);
    child.stdin.on('error', () => {}).end(stdin);

    child.on('exit', () => {
      const now = performance.now();
      const cpuMs = claimCpuMs(this);
      const ms = this.#cutOffAt ?? this.#clock.ms(now, cpuMs);
      const times = { ms: Math.round(ms), cpuMs, stalledMs: Math.round(this.#clock.wallMs(now) - ms) };
      this.#exit = { times, clockMs: this.#clock.ms(now) };
    });
    this.result = new Promise((resolve) => {
      child.on('close', (exitCode, signal) => {
        this.#finished = true;
        const cutOff = this.#cutOffAt !== undefined && signal === 'SIGKILL';
        const ownEnding = signal ? 'signal' : 'exit';
        resolve({
          ending: cutOff ? 'cut-off' : ownEnding,
          exitCode,
          signal: cutOff ? undefined : (signal ?? undefined),
          exceeded: this.#exceeded,
          stdout: stdout(),
          stderr: stderr(),
          ...(this.#exit?.times ?? { ms: 0, cpuMs: 0 }),
        });
      });
    });
  }

  get hasExited(): boolean {
    return this.#exit !== undefined;
  }

  get sampledCpuMs(): number {
    return this.#clock.cpuMs;
  }

  /** Takes its own processes, as they are now. */
  sample(processes: Process[], asleep: boolean): void {
    if (this.#finished) return;
    const now = performance.now();
    const liveCpuMs = processes.reduce((sum, { cpuMs }) => sum + cpuMs, 0);
    // Once the hook has exited, a sleeping child counts. Until that exit is noticed, nothing does.
    const exitPending = !this.#exit && processes.some(({ pid, dead }) => pid === this.pid && dead);
    this.#clock.sample(now, liveCpuMs, asleep && !exitPending);
    const deadline = this.#exit ? this.#exit.clockMs + LINGER_MS : this.#limitMs;
    const late = this.#clock.ms(now) >= deadline || this.#clock.wallMs(now) >= wallCapMs(this.#limitMs);
    if (late && !exitPending) this.stop();
  }

  stop(exceeded?: Run['exceeded']): void {
    if (this.#finished) return;
    this.#exceeded ??= exceeded;
    if (!this.#exit) {
      this.#cutOffAt ??= this.#clock.ms(performance.now());
      kill(-this.pid);
    }
    // After the next poll, so that what is already in the sockets is read.
    setImmediate(() => {
      this.#child.stdout.destroy();
      this.#child.stderr.destroy();
    });
  }

  #collect(stream: Readable, maxBytes: number): () => string {
    const chunks: Buffer[] = [];
    let bytes = 0;
    stream.on('error', () => {});
    stream.on('data', (chunk: Buffer) => {
      if (bytes < maxBytes) chunks.push(chunk);
      bytes += chunk.length;
      if (bytes > maxBytes) this.stop('output');
    });
    return () => Buffer.concat(chunks).toString('utf8', 0, maxBytes);
  }
}
