// The recording of the test file that is running.
import { expect } from 'vitest';
import { Recording, recordingFileOf } from './recording.ts';
import type { Mode } from './sandbox.ts';

export const MODE = (process.env.RECORDED_RUNS || 'replay') as Mode;
if (!['replay', 'record', 'verify'].includes(MODE)) throw new Error('RECORDED_RUNS must be replay, record or verify.');

const recordings = new Map<string, Recording>();

export const currentTestFile = () => expect.getState().testPath ?? '';

export function currentRecording() {
  const file = currentTestFile();
  const recording =
    recordings.get(file) ?? (MODE === 'record' ? new Recording() : Recording.load(recordingFileOf(file)));
  recordings.set(file, recording);
  return recording;
}
