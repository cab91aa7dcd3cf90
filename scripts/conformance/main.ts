// Compares hookproof's verdicts with those of real Claude Code, run offline. See docs/contract.md.
import { Command, Option } from 'commander';
import type { Call } from '../../src/core/call.ts';
import { CLAUDE_CODE_VERSION } from '../../src/core/version.ts';
import { readCases } from '../../test/support/cases.ts';
import { compare } from './compare.ts';
import { claudeProgram, versionOf } from './install.ts';
import { POWERSHELL_HOME, usesPowerShell } from './job.ts';
import { randomSamples } from './random.ts';
import { realJudge } from './real.ts';
import {
  BUCKETS,
  bucketOf,
  entriesOf,
  readRecordings,
  recordingFiles,
  type Sample,
  sampleOf,
  writeRecordings,
} from './recordings.ts';
import { starterSample } from './starter.ts';
import { suggestedPowerShellSample, suggestedSamples } from './suggested.ts';

const SUITES = ['recorded', 'random', 'starter', 'suggested'] as const;

const options = new Command('npm run conformance --')
  .addOption(new Option('--suite <names...>', 'what to compare on').choices(SUITES).default(SUITES))
  .option('--release <version>', 'the release to install, unless CLAUDE_BIN names a program', 'latest')
  .option('--seed <number>', 'for the random repositories', Number, 1)
  .option('--trials <number>', 'how many random repositories, of 100 calls each', Number, 30)
  .option('--record <file>', 'write the real verdicts into a file of recordings, and compare nothing')
  .parse()
  .opts<{ suite: (typeof SUITES)[number][]; release: string; seed: number; trials: number; record?: string }>();

const claude = claudeProgram(options.release);
const judge = realJudge(claude);
const cases = (name: 'verdicts' | 'calls'): (Pick<Sample, 'files'> & { id: string; call: Call })[] => readCases(name);

const samplesOf = {
  recorded: async () => [
    ...cases('verdicts').map(({ id, files, call }) => ({ name: id, files, calls: [call] })),
    ...recordingFiles().flatMap(readRecordings).map(sampleOf),
  ],
  random: async () =>
    randomSamples(
      options.seed,
      options.trials,
      cases('calls').map(({ call }) => call),
    ),
  starter: async () => [await starterSample()],
  suggested: async () => [...suggestedSamples(), suggestedPowerShellSample()],
};

function runnable(samples: Sample[]): Sample[] {
  const kept = samples.filter((sample) => POWERSHELL_HOME || !usesPowerShell(sample));
  const leftOut = samples.length - kept.length;
  if (leftOut > 0) console.log(`${leftOut} samples are left out: set POWERSHELL_HOME to the folder of pwsh.`);
  return kept;
}

function record(file: string): void {
  const samples = readRecordings(file).map(sampleOf);
  if (runnable(samples).length < samples.length) throw new Error(`${file} cannot be recorded without PowerShell.`);
  const recordings = readRecordings(file).map((recording) => {
    const buckets = judge(sampleOf(recording)).map((real) => bucketOf(real) ?? 'calls');
    const lists = BUCKETS.map((bucket) => {
      const shorthands = entriesOf(recording).flatMap(({ shorthand }, index) =>
        buckets[index] === bucket ? [shorthand] : [],
      );
      return [bucket, shorthands.length > 0 ? shorthands : undefined];
    });
    return { ...recording, ...Object.fromEntries(lists) };
  });
  writeRecordings(file, recordings);
}

console.log(`Claude Code ${versionOf(claude)}, against a model of ${CLAUDE_CODE_VERSION}`);
if (options.record) {
  record(options.record);
} else {
  for (const name of options.suite) {
    const conforms = await compare(
      { name, samples: runnable(await samplesOf[name]()), onlyStopsMustAgree: name === 'random' },
      judge,
    );
    if (!conforms) process.exitCode = 1;
  }
}
