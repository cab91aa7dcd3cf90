import { describeCondition } from '../../../catalogue/describe.ts';
import type { Call, Verdict } from '../../../core/call.ts';
import type { Condition, Scenario } from '../../../core/conditions.ts';
import type { RunRecord } from '../../../core/finding.ts';
import { duration, plainPhrase } from '../../../core/text/phrase.ts';
import { withoutCommands } from '../../../core/text/plain.ts';
import { describeInput, firstLines, streamsOf } from '../wording.ts';
import { createTerminalWriter, type RenderOptions, type Style, type TerminalWriter } from './terminal-writer.ts';

/** One result of `hookproof try`. A hook that is run alone has no verdict. */
export interface Tried {
  verdict?: Verdict;
  reason?: string;
  builtInPrompt?: boolean;
  call?: Call;
  condition?: Condition;
  scenario?: Scenario;
  runs: (RunRecord & { name: string; outcome: string; ignored?: string })[];
}

const STYLES: Record<Verdict, Style> = {
  blocked: 'green',
  asked: 'green',
  approved: 'red',
  passed: 'yellow',
  unverified: 'cyan',
};

const MAX_OUTPUT_LINES = 12;

export function renderTried(results: Tried[], options: RenderOptions): string {
  const writer = createTerminalWriter(options);
  return withoutCommands(results.map((result) => `${linesOf(result, writer).join('\n')}\n`).join('\n'));
}

function linesOf(tried: Tried, writer: TerminalWriter): string[] {
  const { verdict, reason, builtInPrompt, condition, runs } = tried;
  const label = verdict
    ? writer.paint(verdict === 'passed' ? 'not stopped' : verdict, 'bold', STYLES[verdict])
    : 'given';
  const input = [plainPhrase(describeInput(tried)), ...(condition ? [describeCondition(condition)] : [])].join(' ');
  const remarks = [reason, builtInPrompt && verdict !== 'blocked' && 'Claude Code itself still prompts for this call'];
  const details = [
    ...remarks.flatMap((remark) => (remark ? writer.paint(remark) : [])),
    ...runs.flatMap((run) => runLines(run, writer)),
  ];
  return [`${label}: ${writer.paint(input)}`, ...details.map(indent)];
}

function runLines(run: Tried['runs'][number], writer: TerminalWriter): string[] {
  const ending = run.ending === 'exit' ? `exit ${run.exitCode}` : run.ending;
  const output = streamsOf(run).flatMap(({ name, text }) =>
    firstLines(text, MAX_OUTPUT_LINES).map((line) => writer.paint(`${name}  ${line}`, 'dim')),
  );
  const ignored = run.ignored ? [writer.paint(`Claude Code ignores this: ${run.ignored}`, 'yellow')] : [];
  const details = ending === run.outcome ? duration(run.ms) : `${ending}, ${duration(run.ms)}`;
  return [writer.paint(`${run.name}: ${run.outcome} (${details})`), ...[...output, ...ignored].map(indent)];
}

function indent(line: string): string {
  return `  ${line}`;
}
