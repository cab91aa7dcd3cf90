import type { Judgement } from '../../src/agents/claude/types.ts';
import type { Call } from '../../src/core/call.ts';
import { createSandbox } from '../../src/io/sandbox/sandbox.ts';
import { modelledJudgements } from './modelled.ts';
import type { RealJudge } from './real.ts';
import { bucketOf, claimsTooMuch, type Sample } from './recordings.ts';

const LABELS = {
  agree: 'agree',
  differ: 'differ',
  tolerated: 'differ, but neither side stops the call',
  unverified: 'unverified',
  rejected: 'rejected by Claude Code itself',
};
type Agreement = keyof typeof LABELS;

interface Comparison {
  agreement: Agreement;
  description: string;
}

export interface Suite {
  name: string;
  samples: Sample[];
  /** Random commands reach corners of Claude Code's own prompts that the model leaves out. A stop must always agree. */
  onlyStopsMustAgree: boolean;
}

/** Prints each difference and a summary, and returns whether the model conforms. */
export async function compare(suite: Suite, judge: RealJudge): Promise<boolean> {
  const sandbox = createSandbox({ sandbox: 'bubblewrap' });
  const all: Comparison[] = [];
  for (const sample of suite.samples) {
    const modelled = await modelledJudgements(sample, sandbox);
    const comparisons = judge(sample).map((real, index): Comparison => {
      const judgement = modelled[index] as Judgement;
      const [theirs, ours] = [bucketOf(real), bucketOf(judgement)];
      const { tool, input } = sample.calls[index] as Call;
      const call = `${tool} ${JSON.stringify(input.command ?? input)}`;
      return {
        agreement: theirs && claimsTooMuch(judgement, theirs) ? 'differ' : agreementOf(theirs, ours, suite),
        description: `  ${call}\n    Claude Code: ${theirs} (${real.detail})  hookproof: ${ours} ${judgement.rule?.text ?? ''}`,
      };
    });
    printDifferences(sample, comparisons);
    all.push(...comparisons);
  }

  const count = (kind: string): number => all.filter(({ agreement }) => agreement === kind).length;
  const summary = Object.entries(LABELS).map(([kind, label]) => `${count(kind)} ${label}`);
  console.log(`${suite.name}: ${summary.join('; ')}`);
  return count('differ') === 0 && count('agree') > 0;
}

function agreementOf(theirs: string | undefined, ours: string | undefined, { onlyStopsMustAgree }: Suite): Agreement {
  if (!theirs) return 'rejected';
  if (ours === 'unverified') return 'unverified';
  if (ours === theirs) return 'agree';
  const eitherStops = [ours, theirs].some((bucket) => bucket === 'blocked' || bucket === 'asked');
  return onlyStopsMustAgree && !eitherStops ? 'tolerated' : 'differ';
}

function printDifferences({ name, files }: Sample, comparisons: Comparison[]): void {
  const differences = comparisons.filter(({ agreement }) => agreement === 'differ' || agreement === 'tolerated');
  if (differences.length === 0) return;
  console.log(`${name}:`);
  for (const [file, entry] of Object.entries(files)) {
    if (/settings|register/.test(file) && 'content' in entry) console.log(`  ${file}: ${entry.content}`);
  }
  for (const { description } of differences) console.log(description);
}
