import { describeCall } from '../../catalogue/describe.ts';
import { counted } from '../../core/text/phrase.ts';
import {
  createTerminalWriter,
  type RenderOptions,
  type Style,
  type TerminalWriter,
} from '../../report/formats/text/terminal-writer.ts';
import { type Advice, type AdvisedInstruction, type Enforcement, QUESTIONS, type Question } from './types.ts';

const HEADINGS = {
  hook: 'Should be hooks',
  depends: 'Should be hooks if the model has broken them',
  keep: 'Fine as instructions',
};
const ANSWER_STYLES: Record<string, Style> = { yes: 'bold', no: 'dim', open: 'yellow' };
const MAX_LINES_NAMED = 12;

export function adviceText(
  { files, rules: instructions, notJudged }: Advice,
  options: RenderOptions & { all?: boolean; repeated?: string },
): string {
  if (files.length === 0) return 'There is no CLAUDE.md here, so there are no instructions to judge.\n';
  const writer = createTerminalWriter(options);
  const advised = (advice: string): AdvisedInstruction[] =>
    instructions.filter((instruction) => instruction.advice === advice);
  const lines = Object.entries(HEADINGS).flatMap(([advice, heading]) => {
    const shown = advised(advice).filter((instruction) => options.all || advice !== 'keep' || instruction.enforcement);
    return shown.length === 0
      ? []
      : [
          writer.paint(heading, 'bold', 'cyan'),
          '',
          ...shown.flatMap((instruction) => instructionLines(instruction, writer, options.repeated ?? '')),
        ];
  });

  const [hooks, open, kept] = Object.keys(HEADINGS).map((advice) => advised(advice).length);
  const totals = `${hooks} for hooks, ${open} open, ${kept} fine as they are${kept && !options.all ? ' (--all shows why)' : ''}`;
  lines.push(
    writer.paint(
      `${counted(instructions.length, 'instruction')} in ${files.length > 1 ? counted(files.length, 'file') : files[0]}: ${totals}.`,
      'bold',
    ),
  );
  for (const reason of new Set(notJudged.map((each) => each.reason))) {
    const places = notJudged.filter((each) => each.reason === reason).map(({ file, line }) => `${file}:${line}`);
    const named = places.slice(0, MAX_LINES_NAMED).join(', ') + (places.length > MAX_LINES_NAMED ? ', …' : '');
    lines.push(...writer.wrap(`${counted(places.length, 'line')} not judged (${reason}): ${named}`, 0));
  }
  return `${lines.join('\n')}\n`;
}

function instructionLines(
  { file, line, text, answers, enforcement }: AdvisedInstruction,
  writer: TerminalWriter,
  repeated: string,
): string[] {
  const width = Math.max(...Object.values(QUESTIONS).map(({ length }) => length));
  const replies = Object.entries(QUESTIONS).map(([key, question]) => {
    const { answer, ground } = answers[key as Question];
    return `${writer.paint(answer.padEnd(4), ANSWER_STYLES[answer] ?? 'plain')}  ${question.padEnd(width)}  ${writer.paint(ground, 'dim')}`;
  });
  const body = [
    ...writer.wrap(text, 2),
    ...replies,
    ...(enforcement ? enforcementLines(enforcement, writer, repeated) : []),
  ];
  return [writer.paint(`${file}:${line}`, 'blue'), ...body.map((each) => `  ${each}`), ''];
}

/** `repeated` holds the options that a printed command needs to judge as this one did. */
function enforcementLines(
  { status, guards, calls, reason }: Enforcement,
  writer: TerminalWriter,
  repeated: string,
): string[] {
  const notStopped = calls.filter(({ stopped, verdict }) => !stopped && verdict !== 'unverified');
  const headlines: Record<Enforcement['status'], [string, Style]> = {
    enforced: [`Enforced today: ${counted(calls.length, 'call')} tried and stopped.`, 'green'],
    partly: [`Partly enforced today. Not stopped, of ${counted(calls.length, 'call')} tried:`, 'yellow'],
    'not-enforced': ['Not enforced today. Not stopped:', 'red'],
    'stops-everything': [`Stopped today, but so is ordinary work: run \`hookproof audit${repeated}\`.`, 'yellow'],
    unverified: [`Could not tell whether it is enforced: ${reason}`, 'yellow'],
  };
  const lines = [
    writer.paint(...headlines[status]),
    ...notStopped.map(({ call }) => writer.paint(`  ${describeCall(call)}`)),
  ];
  if (notStopped.length === 0) return lines;
  const fix =
    guards.length > 0
      ? `Require ${guards.map((guard) => `\`${guard}\``).join(' and ')} in .github/hookproof.yml, then run \`hookproof init${repeated}\`.`
      : 'Add a deny rule or a hook, and declare the call under `scenarios` in .github/hookproof.yml.';
  return [...lines, ...writer.wrap(fix, 2)];
}
