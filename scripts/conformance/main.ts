// Compares hookproof's verdicts with those of real Claude Code, run offline. See docs/contract.md.
import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import type { Call } from '../../src/core/call.ts';
import { CLAUDE_CODE_VERSION } from '../../src/core/version.ts';
import { createSandbox } from '../../src/io/sandbox/sandbox.ts';
import { claudeProgram, versionOf } from './install.ts';
import { bucketOf, modelledJudgements } from './modelled.ts';
import { randomTrials } from './random.ts';
import { realJudge } from './real.ts';
import {
  BUCKETS,
  entriesOf,
  readRecordings,
  recordingFiles,
  type Trial,
  trialOf,
  writeRecordings,
} from './recordings.ts';
import { starterTrial } from './starter.ts';

const SUITES = ['recorded', 'random', 'starter'] as const;

const options = new Command('npm run conformance --')
  .addOption(new Option('--suite <names...>', 'what to compare on').choices(SUITES).default(SUITES))
  .option('--release <version>', 'the release to install, unless CLAUDE_BIN names a program', 'latest')
  .option('--seed <number>', 'for the random trials', Number, 1)
  .option('--trials <number>', 'how many random repositories, of 100 calls each', Number, 30)
  .option('--record <file>', 'write the real verdicts into a file of recordings, and compare nothing')
  .parse()
  .opts<{ suite: (typeof SUITES)[number][]; release: string; seed: number; trials: number; record?: string }>();

const claude = claudeProgram(options.release);
const judge = realJudge(claude);
const cases = (name: string): (Pick<Trial, 'files'> & { id: string; call: Call })[] =>
  JSON.parse(readFileSync(`test/cases/${name}.json`, 'utf8'));

const trialsOf = {
  recorded: async () => [
    ...cases('verdicts').map(({ id, files, call }) => ({ name: id, files, calls: [call] })),
    ...recordingFiles().flatMap(readRecordings).map(trialOf),
  ],
  random: async () =>
    randomTrials(
      options.seed,
      options.trials,
      cases('calls').map(({ call }) => call),
    ),
  starter: async () => [await starterTrial()],
};

function record(file: string): void {
  const recordings = readRecordings(file).map((recording) => {
    const { files, calls } = trialOf(recording);
    const buckets = judge(files, calls).map((real) => bucketOf(real) ?? 'calls');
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

/** Random commands reach corners of Claude Code's own prompts that the model leaves out. A stop must always agree. */
const isStop = (bucket?: string): boolean => bucket === 'blocked' || bucket === 'asked';

async function compare(suite: keyof typeof trialsOf): Promise<void> {
  const sandbox = createSandbox({ sandbox: 'bubblewrap' });
  const tally = {
    agree: 0,
    differ: 0,
    'differ only in a prompt of its own': 0,
    unverified: 0,
    'rejected by Claude Code itself': 0,
  };
  for (const trial of await trialsOf[suite]()) {
    const modelled = await modelledJudgements(trial, sandbox);
    const differences = judge(trial.files, trial.calls).flatMap((real, index) => {
      const { verdict, builtInPrompt, rule } = modelled[index] ?? {};
      const [theirs, ours] = [bucketOf(real), bucketOf({ verdict, builtInPrompt })];
      const outcome = !theirs
        ? 'rejected by Claude Code itself'
        : ours === 'unverified'
          ? ours
          : ours === theirs
            ? 'agree'
            : suite === 'random' && ![ours, theirs].some(isStop)
              ? 'differ only in a prompt of its own'
              : 'differ';
      tally[outcome]++;
      const { tool, input } = trial.calls[index] as Call;
      const call = `${tool} ${JSON.stringify(input.command ?? input)}`;
      return outcome.startsWith('differ')
        ? `  ${call}\n    Claude Code: ${theirs} (${real.detail})  hookproof: ${ours} ${rule?.text ?? ''}`
        : [];
    });
    const settings = trial.files['.claude/settings.json'];
    if (differences.length > 0)
      console.log(
        [`${trial.name}: ${settings && 'content' in settings ? settings.content : ''}`, ...differences].join('\n'),
      );
  }
  console.log(
    `${suite}: ${Object.entries(tally)
      .map(([outcome, count]) => `${count} ${outcome}`)
      .join(', ')}`,
  );
  if (tally.differ > 0 || tally.agree === 0) process.exitCode = 1;
}

console.log(`Claude Code ${versionOf(claude)}, against a model of ${CLAUDE_CODE_VERSION}`);
if (options.record) record(options.record);
else for (const suite of options.suite) await compare(suite);
