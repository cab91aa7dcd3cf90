import { canBlock, gatesCalls } from '../../agents/claude/hooks/events.ts';
import type { Location } from '../../agents/claude/types.ts';
import { printingLine } from '../../diagnose/lines.ts';
import { stops } from '../../diagnose/reaction.ts';
import { findLine, type Program } from '../../hook-source/read.ts';
import type { Trial } from '../../verdict/types.ts';
import { lateRefusals } from '../cannot-block/rule.ts';
import { code, consequences, eachStartedHook, firstOf, harmOf } from '../shared/rule.ts';

export const ignoredDecision = eachStartedHook((subject, evidence) => {
  const { hook, program, trials } = subject;
  const ignored = trials.filter((trial) => trial.answer.ignored && !trial.unobserved && !stops(trial));
  const refusals = ignored.filter(({ answer }) => answer.ignored?.meant !== 'allow');
  const failed = refusals.length > 0 ? refusals : ignored;
  const [first] = failed;
  if (!first?.answer.ignored || hook.async) return undefined;
  // An answer that is right for PreToolUse is mended by moving the hook there.
  if (first.run?.stdout.includes('"PreToolUse"') && lateRefusals(subject, evidence).length > 0) return undefined;

  const { meant, why, repair } = first.answer.ignored;
  const shown = meant === 'allow' ? [first] : consequences(failed, evidence);
  const isRefusal = meant !== 'allow' && (canBlock(hook.event) || gatesCalls(hook.event));
  return {
    // A lost approval only costs a prompt.
    severity: isRefusal ? harmOf(subject, failed, evidence) : meant === 'allow' ? 'note' : 'warning',
    message: `${code(program.name)} means to ${meant} ${firstOf(shown)}, but Claude Code ignores its answer: ${why.replace(/\.$/, '')}.`,
    repair,
    at: answerLine(program, first),
    shown,
  };
});

function answerLine(program: Program, { run }: Trial): Location | undefined {
  const stdout = run?.stdout.trim() ?? '';
  const start = stdout.indexOf('{');
  const stray = start < 0 ? '' : stdout.slice(0, start) + stdout.slice(stdout.lastIndexOf('}') + 1);
  const keys = [
    'permissionDecision',
    'decision',
    'behavior',
    'continue',
    'block',
    /"(\w+)"/.exec(stdout)?.[1] ?? 'deny',
  ];
  const printed = keys.filter((key) => new RegExp(`\\b${key}["']?\\s*:`).test(`${stdout}${run?.stderr}`));
  return (
    printingLine(program, stray) ??
    findLine(program, ...printed.map((key) => new RegExp(`\\b${key}\\\\?["']?\\]?\\s*(:|=>?)`)))
  );
}
