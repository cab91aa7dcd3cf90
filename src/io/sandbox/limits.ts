import { MEBIBYTE } from '../units.ts';

/** What one job may use. The supervisor ends a job that exceeds one of these, and says which. */
export const JOB_LIMITS = {
  memoryBytes: 2048 * MEBIBYTE,
  processes: 200,
  threads: 400,
  diskBytes: 256 * MEBIBYTE,
  newFiles: 100_000,
  /** On each stream, beyond twice the size of the input. */
  outputBytes: MEBIBYTE,
};

/** How much of what a job wrote is carried over to later ones. */
export const STATE_LIMITS = { entries: 1000, bytes: MEBIBYTE };

/** What the kernel enforces, in case a job is faster than the supervisor. */
export const HARD_LIMITS = {
  tasks: 512,
  processMemoryBytes: 4096 * MEBIBYTE,
  containerMemoryBytes: 8192 * MEBIBYTE,
  scratchBytes: 512 * MEBIBYTE,
  /** The largest project, its git objects, and the pristine copy of both. */
  homeBytes: 5120 * MEBIBYTE,
};

/** The wall-clock time after which a run is cut off, however little of it the run was given a core. */
export function wallCapMs(limitMs: number): number {
  return limitMs * 20 + 60_000;
}
