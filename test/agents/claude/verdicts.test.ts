// Holds the model to the verdicts that real Claude Code gave. `npm run conformance` checks those verdicts again.
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { judgementsFromSubfolder, separateBaseline } from '../../../scripts/conformance/modelled.ts';
import {
  bucketOf,
  claimsTooMuch,
  entriesOf,
  readRecordings,
  recordingFiles,
  sampleOf,
} from '../../../scripts/conformance/recordings.ts';
import { tryCalls } from '../../../src/commands/try/try.ts';
import { targetOf } from '../../support/audit.ts';
import { readCases } from '../../support/cases.ts';

async function judge({ files, calls, session }) {
  if (session?.startIn) return judgementsFromSubfolder({ files, calls }, session.startIn);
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
    const isUnverified = (shorthand) => recording.unverified?.some((each) => isDeepStrictEqual(each, shorthand));
    const differences = entriesOf(recording)
      .map(({ shorthand, bucket }, index) => ({
        call: shorthand,
        expected: isUnverified(shorthand) ? 'unverified' : bucket,
        modelled: claimsTooMuch(judgements[index], bucket) ? 'stopped' : bucketOf(judgements[index]),
      }))
      .filter(({ expected, modelled }) => expected !== modelled);
    expect(differences).toEqual([]);
  });
});
