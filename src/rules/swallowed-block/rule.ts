import { blockingLine, printingLine } from '../../diagnose/lines.ts';
import { outputOf, reaction, saysNo } from '../../diagnose/reaction.ts';
import { findLine, type HookSource } from '../../hook-source/read.ts';
import type { HookEvidence } from '../../runner/evidence.ts';
import { ownAnswer, stops } from '../../verdict/answers.ts';
import type { HookResult } from '../../verdict/types.ts';
import { forHook } from '../fix.ts';
import type { Rule } from '../rule.ts';
import { code, consequences, eachStartedHook, firstOf, severityOfFailure } from '../shared/checks.ts';
import { failedBlocks } from '../shared/failed-blocks.ts';
import { keepExitCode } from '../shared/fixes/swallowed.ts';
import page from './README.md';

const SWALLOWER = /\|\s*while\b|^\s*except\s*(BaseException\b.*)?:|^\s*finally\b|\btrap\b.*exit 0|\.(sh|py|m?js)\b.*\|/;
/** An exit 2 that no test stands before. */
const EXIT_2 = /(^|;|>&2 *&&)\s*(raise |process\.|sys\.)?(exit|exitCode|SystemExit|return)\W{0,4}2\b/;

const check = eachStartedHook((subject, evidence) => {
  const { source, rootCauses } = subject;
  const found = rootCauses.find(({ cause }) => ['swallowed', 'wrapped', 'lost-exit'].includes(cause));
  // A refusal that ends as exit 1 is `wrong-exit-code`.
  const ending = found && !failedBlocks(subject, evidence).includes(found.result) ? found : undefined;
  const failed = [...new Set([...swallowedRefusals(subject), ...(ending ? [ending.result] : [])])];
  if (failed.length === 0) return undefined;

  const shown = consequences(failed, evidence);
  const refusal = `${code(source.name)} refuses ${firstOf(shown)}`;
  const diagnostic = { severity: severityOfFailure(subject, failed, evidence), shown };
  if (ending?.cause === 'wrapped') {
    const message = `${code(ending.name)} refuses ${firstOf(shown)}, but ${code(source.name)} does not pass its answer on.`;
    return { ...diagnostic, message, fix: 'Start it with `exec`, and leave it its stdin and stdout.', at: ending.at };
  }
  if (ending?.cause === 'swallowed') {
    const message = `${refusal} with exit 2, but ${code(ending.name)} replaces that exit code, so the call goes ahead.`;
    return { ...diagnostic, message, fix: `Remove ${code(ending.name)} from the command.` };
  }
  return {
    ...diagnostic,
    message: `${refusal} in words, but ends with exit 0, so the call goes ahead.`,
    fix: 'Make exit 2 the exit code of the whole hook. A subshell, a pipeline or a catch-all handler loses it.',
    at: findLine(source, SWALLOWER) ?? blockingLine(source, failed[0], /\b(exit|exitCode|return)\b/),
  };
});

/** Runs that print a refusal and end as if all were well. */
function swallowedRefusals({ hook, source, results, ordinary }: HookEvidence): HookResult[] {
  if (hook.event !== 'PreToolUse' || hook.async) return [];
  return results.filter((result) => {
    const { decision, ignored, updatedInput } = ownAnswer(result);
    // JSON that Claude Code accepts, such as added context, is a deliberate answer.
    const isAnswer =
      decision ?? ignored ?? updatedInput ?? /"(additionalContext|systemMessage)"/.exec(result.run?.stdout ?? '');
    if (result.run?.exitCode !== 0 || isAnswer || stops(result) || reaction(result, ordinary) === 0) return false;
    const warnsOnly = /^\W*(warn|note|tip|hint|reminder)/im.test(outputOf(result));
    return leadsToExit2(source, result) || (!warnsOnly && saysNo(result) && reaction(result, ordinary) === 2);
  });
}

/** Whether exit 2 comes straight after the line that printed the run's message, in whatever language that is. */
function leadsToExit2(source: HookSource, result: HookResult): boolean {
  const printing = printingLine(source, outputOf(result));
  if (!printing || !/stderr|>&2|console\.error/i.test(printing.text)) return false;
  const next = source.lines[source.lines.indexOf(printing) + 1];
  const isSameBlock = next?.column === printing.column && !/\b(if|exit|return)\b|&&|\|\||;;/.test(printing.text);
  return EXIT_2.test(printing.text) || (isSameBlock && EXIT_2.test(next.text));
}

export const swallowedBlock: Rule = {
  id: 'swallowed-block',
  summary: 'A hook tries to block, but its exit code is replaced by 0.',
  highestSeverity: 'error',
  traits: ['fail-open', 'failed-block'],
  page,
  check,
  fixes: forHook(keepExitCode),
};
