// A run as it is recorded: without what changes from one recording to the next.
import type { Launch, Run } from '../../../src/io/sandbox/types.ts';

export type RecordedRun = Omit<Run, 'ms' | 'cpuMs' | 'stalledMs'> & { ms?: number };

const TIME_STEP_MS = 250;
/** The time of every quick run. Slower runs get it on top of a whole number of steps, so `sleep 3` is over 3 s. */
const QUICK_MS = 10;

export function toRecorded({ ms, cpuMs, stalledMs, ...run }: Run): RecordedRun {
  const stepsMs = ms - (ms % TIME_STEP_MS);
  const isWorthKeeping = stepsMs > 0 && run.ending !== 'cut-off';
  return { ...run, ms: isWorthKeeping ? stepsMs + QUICK_MS : undefined };
}

/** A run that was cut off lasts for as long as it is allowed to. */
export function toRun(recorded: RecordedRun, { limitMs }: Launch): Run {
  const ms = recorded.ms ?? (recorded.ending === 'cut-off' ? limitMs : QUICK_MS);
  return { ...recorded, ms, cpuMs: QUICK_MS };
}

/** What must be the same on every machine. The wording of errors differs between versions of Python, jq and Node. */
export function essentials({ ending, exitCode, exceeded, wanted, stdout, stderr }: RecordedRun) {
  const output = { hasStdout: stdout !== '', hasStderr: stderr !== '', answer: jsonIn(stdout) };
  return { ending, exitCode, exceeded, wanted, ...output };
}

function jsonIn(stdout: string) {
  try {
    return stdout.trimStart().startsWith('{') ? JSON.parse(stdout) : undefined;
  } catch {
    return undefined;
  }
}
