import { describeCondition } from '../../../catalogue/describe.ts';
import type { Call, Verdict } from '../../../core/call.ts';
import type { Condition, Scenario } from '../../../core/conditions.ts';
import type { RunRecord } from '../../../core/finding.ts';
import { duration, plainPhrase } from '../../../core/text/phrase.ts';
import { withoutCommands } from '../../../core/text/plain.ts';
import { describeInput, firstLines } from '../wording.ts';
import type { RenderOptions } from './terminal-writer.ts';
import { createTerminalWriter, type Style, type TerminalWriter } from './terminal-writer.ts';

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

export function renderTried(results: Tried[], options: RenderOptions): string {
  const writer = createTerminalWriter(options);
  return withoutCommands(results.map((result) => `${linesOf(result, writer).join('\n')}\n`).join('\n'));
}

function linesOf(tried: Tried, writer: TerminalWriter): string[] {
  const { verdict, reason, builtInPrompt, condition, runs } = tried;
  const subject = [plainPhrase(describeInput(tried)), ...(condition ? [describeCondition(condition)] : [])].join(' ');
  const remarks = [reason, builtInPrompt && verdict !== 'blocked' && 'Claude Code itself still prompts for this call'];
  const details = runs.flatMap((run) => [
    writer.paint(
      `${run.name}: ${run.outcome} (${run.ending === 'exit' ? `exit ${run.exitCode}` : run.ending}, ${duration(run.ms)})`,
    ),
    ...(['stdout', 'stderr'] as const).flatMap((stream) =>
      run[stream].trim()
        ? firstLines(run[stream].trimEnd(), 12).map((line) => `  ${writer.paint(`${stream}  ${line}`, 'dim')}`)
        : [],
    ),
    ...(run.ignored ? [`  ${writer.paint(`Claude Code ignores this: ${run.ignored}`, 'yellow')}`] : []),
  ]);
  return [
    `${verdict ? writer.paint(verdict, 'bold', STYLES[verdict]) : 'given'}: ${writer.paint(subject)}`,
    ...[...remarks.flatMap((remark) => (remark ? writer.paint(remark) : [])), ...details].map((line) => `  ${line}`),
  ];
}
