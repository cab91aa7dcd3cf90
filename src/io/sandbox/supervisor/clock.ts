import { TICK_MS } from './processes.ts';

export const SAMPLE_MS = 25;

/**
 * Tells how long a run would take on an idle machine: the CPU time of its processes, plus the time in which all of
 * them slept. Time spent queueing for a core is in neither, so load does not move it.
 */
export class Clock {
  cpuMs = 0;
  readonly #started: number;
  #sampled: number;
  #liveCpuMs = 0;
  #asleepMs = 0;
  #asleep = false;

  constructor(now: number) {
    this.#started = now;
    this.#sampled = now;
  }

  /** `liveCpuMs` is the total of the processes alive now. It falls when one leaves that no other waited for. */
  sample(now: number, liveCpuMs: number, asleep: boolean): void {
    this.cpuMs += Math.max(0, liveCpuMs - this.#liveCpuMs);
    if (asleep) this.#asleepMs += now - this.#sampled;
    this.#liveCpuMs = liveCpuMs;
    this.#asleep = asleep;
    this.#sampled = now;
  }

  wallMs(now: number): number {
    return now - this.#started;
  }

  ms(now: number, cpuMs = this.cpuMs): number {
    const sinceSample = this.#asleep ? Math.min(SAMPLE_MS, now - this.#sampled) : 0;
    // CPU time comes in whole ticks, which would make a quick run take no time at all.
    return Math.min(this.wallMs(now), cpuMs + TICK_MS / 2 + this.#asleepMs + sinceSample);
  }
}
