import { printingLine, refusalLine } from '../../diagnose/lines.ts';
import { outputOf, ownAnswer, reaction, saysNo, stops } from '../../diagnose/reaction.ts';
import { findLine, type Program } from '../../hook-source/read.ts';
import type { HookEvidence, Trial } from '../../verdict/types.ts';
import { code, consequences, eachStartedHook, firstOf, harmOf } from '../shared/rule.ts';
import { failedRefusals } from '../wrong-exit-code/rule.ts';

const SWALLOWER = /\|\s*while\b|^\s*except\s*(BaseException\b.*)?:|^\s*finally\b|\btrap\b.*exit 0|\.(sh|py|m?js)\b.*\|/;
/** An exit 2 that no test stands before. */
const EXIT_2 = /(^|;|>&2 *&&)\s*(raise |process\.|sys\.)?(exit|exitCode|SystemExit|return)\W{0,4}2\b/;

export const swallowedBlock = eachStartedHook((subject, evidence) => {
  const { program, discoveries } = subject;
  const found = discoveries.find(({ cause }) => ['swallowed', 'wrapped', 'lost-exit'].includes(cause));
  // A refusal that ends as exit 1 is `wrong-exit-code`.
  const ending = found && !failedRefusals(subject, evidence).includes(found.trial) ? found : undefined;
  const failed = [...new Set([...swallowedRefusals(subject), ...(ending ? [ending.trial] : [])])];
  if (failed.length === 0) return undefined;

  const shown = consequences(failed, evidence);
  const refusal = `${code(program.name)} refuses ${firstOf(shown)}`;
  const complaint = { severity: harmOf(subject, failed, evidence), shown };
  if (ending?.cause === 'wrapped') {
    const message = `${code(ending.name)} refuses ${firstOf(shown)}, but ${code(program.name)} does not pass its answer on.`;
    return { ...complaint, message, repair: 'Start it with `exec`, and leave it its stdin and stdout.', at: ending.at };
  }
  if (ending?.cause === 'swallowed') {
    const message = `${refusal} with exit 2, but ${code(ending.name)} replaces that exit code, so the call goes ahead.`;
    return { ...complaint, message, repair: `Remove ${code(ending.name)} from the command.` };
  }
  return {
    ...complaint,
    message: `${refusal} in words, but ends with exit 0, so the call goes ahead.`,
    repair: 'Make exit 2 the exit code of the whole hook. A subshell, a pipeline or a catch-all handler loses it.',
    at: findLine(program, SWALLOWER) ?? refusalLine(program, failed[0], /\b(exit|exitCode|return)\b/),
  };
});

/** Runs that print a refusal and end as if all were well. */
function swallowedRefusals({ hook, program, trials, ordinary }: HookEvidence): Trial[] {
  if (hook.event !== 'PreToolUse' || hook.async) return [];
  return trials.filter((trial) => {
    const { decision, ignored, updatedInput } = ownAnswer(trial);
    // JSON that Claude Code accepts, such as added context, is a deliberate answer.
    const isAnswer =
      decision ?? ignored ?? updatedInput ?? /"(additionalContext|systemMessage)"/.exec(trial.run?.stdout ?? '');
    if (trial.run?.exitCode !== 0 || isAnswer || stops(trial) || reaction(trial, ordinary) === 0) return false;
    const warnsOnly = /^\W*(warn|note|tip|hint|reminder)/im.test(outputOf(trial));
    return leadsToExit2(program, trial) || (!warnsOnly && saysNo(trial) && reaction(trial, ordinary) === 2);
  });
}

/** Whether exit 2 comes straight after the line that printed the run's message, in whatever language that is. */
function leadsToExit2(program: Program, trial: Trial): boolean {
  const printing = printingLine(program, outputOf(trial));
  if (!printing || !/stderr|>&2|console\.error/i.test(printing.text)) return false;
  const next = program.lines[program.lines.indexOf(printing) + 1];
  const isSameBlock = next?.column === printing.column && !/\b(if|exit|return)\b|&&|\|\||;;/.test(printing.text);
  return EXIT_2.test(printing.text) || (isSameBlock && EXIT_2.test(next.text));
}
