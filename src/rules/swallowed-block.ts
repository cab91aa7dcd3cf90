import { findLine } from '../evidence/program.ts';
import { ownAnswer, reaction, saysNo, stops } from '../evidence/reaction.ts';
import type { HookEvidence, Trial } from '../evidence/types.ts';
import { refusalLine } from './shared/refusal-line.ts';
import { code, consequences, eachStartedHook, firstOf, harmOf } from './shared/rule.ts';

const SWALLOWER = /\|\s*while\b|^\s*except\s*(BaseException\b.*)?:|^\s*finally\b|\btrap\b.*exit 0|\.(sh|py|m?js)\b.*\|/;

export const swallowedBlock = eachStartedHook((subject, evidence) => {
  const { program, discoveries } = subject;
  const ending = discoveries.find(({ cause }) => cause === 'swallowed' || cause === 'wrapped');
  const failed = [...new Set([...swallowedRefusals(subject), ...(ending ? [ending.trial] : [])])];
  if (failed.length === 0) return undefined;

  const shown = consequences(failed, evidence);
  const refusal = `${code(program.name)} refuses ${firstOf(shown)}`;
  const complaint = { severity: harmOf(subject, failed, evidence), shown };
  if (ending?.cause === 'wrapped') {
    const message = `${code(ending.name)} refuses ${firstOf(shown)}, but ${code(program.name)} does not pass its answer on.`;
    return { ...complaint, message, repair: 'Start it with `exec`, and leave it its stdin and stdout.', at: ending.at };
  }
  if (ending) {
    const message = `${refusal} with exit 2, but ${code(ending.name)} replaces that exit code, so the call goes ahead.`;
    return { ...complaint, message, repair: `Remove ${code(ending.name)} from the command.` };
  }
  return {
    ...complaint,
    message: `${refusal} in words, but ends with exit 0, so the call goes ahead.`,
    repair: 'Make exit 2 the exit code of the whole hook. A subshell, a pipeline or a catch-all handler loses it.',
    at: findLine(program, SWALLOWER) ?? refusalLine(program, failed[0], /\b(exit|return)\b/),
  };
});

/** Runs that print a refusal and end as if all were well. */
export function swallowedRefusals({ hook, trials, ordinary }: HookEvidence): Trial[] {
  if (hook.event !== 'PreToolUse' || hook.async) return [];
  return trials.filter((trial) => {
    const { decision, ignored, updatedInput } = ownAnswer(trial);
    // JSON that Claude Code accepts, such as added context, is a deliberate answer.
    const isAnswer =
      decision ?? ignored ?? updatedInput ?? /"(additionalContext|systemMessage)"/.exec(trial.run?.stdout ?? '');
    const warnsOnly = /^\W*(warn|note|tip|hint|reminder)/im.test(`${trial.run?.stderr}\n${trial.run?.stdout}`);
    return (
      trial.run?.exitCode === 0 &&
      !isAnswer &&
      !warnsOnly &&
      !stops(trial) &&
      saysNo(trial) &&
      reaction(trial, ordinary) === 2
    );
  });
}
