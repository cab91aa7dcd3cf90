import { setTimeout as sleep } from 'node:timers/promises';

/** What GitHub asks of a client that writes. The pause also keeps it below the limit of 80 writes a minute. */
export const WRITE_LIMITS = { pauseMs: 1000, perHour: 500 };

/** Spaces out writes that are made one at a time. `shares` is the number of clients that use the same token at once. */
export class WritePace {
  readonly #shares: number;
  #writes = 0;
  #nextAt = 0;

  constructor(shares = 1) {
    this.#shares = shares;
  }

  get isUsedUp(): boolean {
    return this.#writes >= Math.max(1, Math.floor(WRITE_LIMITS.perHour / this.#shares));
  }

  async write<T>(request: () => Promise<T>): Promise<T> {
    // A timer can fire a little early.
    while (performance.now() < this.#nextAt) await sleep(this.#nextAt - performance.now());
    this.#writes++;
    return request().finally(() => {
      this.#nextAt = performance.now() + WRITE_LIMITS.pauseMs * this.#shares;
    });
  }
}
