// Holds the model to the verdicts that real Claude Code gave. `npm run conformance` checks those verdicts again.
import { describe, expect, test } from 'vitest';
import { separateBaseline } from '../../../scripts/conformance/modelled.ts';
import {
  bucketOf,
  entriesOf,
  readRecordings,
  recordingFiles,
  sampleOf,
} from '../../../scripts/conformance/recordings.ts';
import { tryCalls } from '../../../src/commands/try/try.ts';
import { targetOf } from '../../support/audit.ts';
import { readCases } from '../../support/cases.ts';

async function judge({ files, calls }) {
  const { projectFiles, baseline } = separateBaseline(files);
  const inputs = calls.map((call) => ({ call }));
  return tryCalls(await targetOf(projectFiles, { baseline }), inputs);
}

describe('the hook contract', () => {
  test.concurrent.each(readCases('verdicts'))('$id', async ({ files, call, verdict }) => {
    const [judgement] = await judge({ files, calls: [call] });
    expect(judgement.verdict).toBe(verdict);
  });
});

describe.each(recordingFiles())('%s', (file) => {
  test.concurrent.each(readRecordings(file))('$about', async (recording) => {
    const judgements = await judge(sampleOf(recording));
    const differences = entriesOf(recording)
      .map(({ shorthand, bucket }, index) => ({ call: shorthand, real: bucket, modelled: bucketOf(judgements[index]) }))
      .filter(({ real, modelled }) => real !== modelled);
    expect(differences).toEqual([]);
  });
});
