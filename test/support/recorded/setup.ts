// Runs before each test file in record mode.
import { afterAll, beforeEach } from 'vitest';
import { currentRecording, currentTestFile } from './current.ts';
import { Recording, recordingFileOf } from './recording.ts';

const allPassed = (task) => task.tasks?.every(allPassed) ?? task.result?.state === 'pass';

let testFile: object | undefined;
beforeEach(({ task }) => {
  testFile = task.file;
});

afterAll(() => {
  const file = recordingFileOf(currentTestFile());
  // A test that was skipped or that failed may still need its old runs.
  const recording = testFile && allPassed(testFile) ? new Recording() : Recording.load(file);
  recording.addAll(currentRecording());
  recording.save(file);
});
