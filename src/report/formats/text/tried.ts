import type { Call, Verdict } from '../../../agents/claude/types.ts';
import { describeCondition } from '../../../catalogue/describe.ts';
import type { Condition, Scenario } from '../../../catalogue/types.ts';
import { duration, plainPhrase } from '../../../core/text/phrase.ts';
import { withoutCommands } from '../../../core/text/plain.ts';
import type { RunRecord } from '../../model/schema.ts';
import type { RenderOptions } from '../render.ts';
import { describeInput, firstLines } from '../wording.ts';
import { createPen, type Pen, type Style } from './pen.ts';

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
  const pen = createPen(options);
  return withoutCommands(results.map((result) => `${linesOf(result, pen).join('\n')}\n`).join('\n'));
}

function linesOf(tried: Tried, pen: Pen): string[] {
  const { verdict, reason, builtInPrompt, condition, runs } = tried;
  const subject = [plainPhrase(describeInput(tried)), ...(condition ? [describeCondition(condition)] : [])].join(' ');
  const remarks = [reason, builtInPrompt && verdict !== 'blocked' && 'Claude Code itself still prompts for this call'];
  const details = runs.flatMap((run) => [
    pen.paint(
      `${run.name}: ${run.outcome} (${run.ending === 'exit' ? `exit ${run.exitCode}` : run.ending}, ${duration(run.ms)})`,
    ),
    ...(['stdout', 'stderr'] as const).flatMap((stream) =>
      run[stream].trim()
        ? firstLines(run[stream].trimEnd(), 12).map((line) => `  ${pen.paint(`${stream}  ${line}`, 'dim')}`)
        : [],
    ),
    ...(run.ignored ? [`  ${pen.paint(`Claude Code ignores this: ${run.ignored}`, 'yellow')}`] : []),
  ]);
  return [
    `${verdict ? pen.paint(verdict, 'bold', STYLES[verdict]) : 'given'}: ${pen.paint(subject)}`,
    ...[...remarks.flatMap((remark) => (remark ? pen.paint(remark) : [])), ...details].map((line) => `  ${line}`),
  ];
}
