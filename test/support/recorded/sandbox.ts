import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import type { Job, Sandbox, Session } from '../../../src/io/sandbox/types.ts';
import { jobDigest, projectDigest } from './digests.ts';
import type { Recording, Result } from './recording.ts';
import { essentials, toRecorded, toRun } from './result.ts';

/**
 * - `replay` answers from the recording alone.
 * - `record` runs every job in the real sandbox, and adds it to the recording.
 * - `verify` replays, and runs for real the first job behind each result that a project gives.
 */
export type Mode = 'replay' | 'record' | 'verify';

const ADVICE = 'If you changed a sample or what the runner tries, run `npm run test:record -- TEST_FILE`.';

/** Serves one job at a time, first in, first out, so that an audit makes the same jobs in every mode. */
export function recordedSandbox(mode: Mode, recording: Recording, real: Sandbox): Sandbox {
  const recordedNow = new Map<string, Promise<Result>>();
  const verified = new Map<string, Set<Result>>();

  function replay(project: string, job: Job) {
    const result = recording.get(project, jobDigest(job));
    if (!result) throw new Error(`No recorded run of ${describe(project, job)}\n${ADVICE}`);
    return result;
  }

  async function record(project: string, job: Job, live: Session) {
    const key = `${project} ${jobDigest(job)}`;
    const result = recordedNow.get(key) ?? live.run(job).then((runs) => runs.map(toRecorded));
    recordedNow.set(key, result);
    recording.set(project, jobDigest(job), await result);
    return result;
  }

  async function verify(project: string, job: Job, live: Session) {
    const result = replay(project, job);
    const seen = verified.get(project) ?? new Set();
    if (seen.has(result)) return result;
    verified.set(project, seen.add(result));

    const now = (await live.run(job)).map(toRecorded);
    if (isDeepStrictEqual(now.map(essentials), result.map(essentials))) return result;
    const difference = `recorded: ${excerpt(result)}\nnow: ${excerpt(now)}`;
    throw new Error(`Found a stale recording of ${describe(project, job)}\n${difference}\n${ADVICE}`);
  }

  const answer = { replay, record, verify }[mode];
  return {
    capacity: 1,
    identify: async () => ({ backend: 'bubblewrap', toolsDigest: () => 'recorded' }),
    open(project, scene) {
      const digest = projectDigest(project, scene);
      const inTurn = pLimit(1);
      let opened: Session | undefined;
      const live: Session = {
        run(job) {
          opened ??= real.open(project, scene);
          return opened.run(job);
        },
        close: async () => opened?.close(),
      };
      return {
        run: (job) =>
          inTurn(async () => {
            // The caller reacts to one result before the next arrives, as it would with real processes.
            await setImmediate();
            const result = await answer(digest, job, live);
            return result.map((run, index) => toRun(run, job.launches[index] ?? job.launches[0]));
          }),
        close: () => inTurn(live.close),
      };
    },
  };
}

function describe(project: string, job: Job) {
  return `job ${jobDigest(job)} in project ${project}: ${excerpt(job)}`;
}

function excerpt(value: unknown) {
  return JSON.stringify(value, (_, each) => (typeof each === 'string' ? each.slice(0, 600) : each));
}
