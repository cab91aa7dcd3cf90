import { describe, expect, test } from 'vitest';
import { bucketOf, modelledJudgements } from '../../../scripts/conformance/modelled.ts';
import { entriesOf, readRecordings, recordingFiles, trialOf } from '../../../scripts/conformance/recordings.ts';
import { createSandbox } from '../../../src/io/sandbox/sandbox.ts';
import { readCases } from '../../support/repository.ts';

const sandbox = createSandbox({ sandbox: 'bubblewrap' });

describe('the hook contract, end to end', () => {
  test.concurrent.each(readCases('verdicts'))('$id', async ({ id, files, call, verdict }) => {
    const [judgement] = await modelledJudgements({ name: id, files, calls: [call] }, sandbox);
    expect(judgement.verdict).toBe(verdict);
  });
});

describe.each(recordingFiles())('%s', (file) => {
  test.concurrent.each(readRecordings(file))('$about', async (recording) => {
    const judgements = await modelledJudgements(trialOf(recording), sandbox);
    const differences = entriesOf(recording)
      .map(({ shorthand, bucket }, index) => ({ call: shorthand, real: bucket, modelled: bucketOf(judgements[index]) }))
      .filter(({ real, modelled }) => real !== modelled);
    expect(differences).toEqual([]);
  });
});
