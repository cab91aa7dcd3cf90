import { uniqueBy } from '../../core/collections.ts';
import { blockingLine, printingLine, writesToStderr } from '../../diagnose/lines.ts';
import { outputOf, reactionOf, saysBlocked } from '../../diagnose/reaction.ts';
import { LABELLED_AS_ADVICE } from '../../diagnose/wording.ts';
import { UNLESS_BLOCKED } from '../../hook-source/edit/fallbacks.ts';
import type { HookSource } from '../../hook-source/read.ts';
import { findLine } from '../../hook-source/search.ts';
import type { Evidence, HookEvidence, RootCause } from '../../runner/evidence.ts';
import { ownAnswer, stops } from '../../verdict/answers.ts';
import { includesInput, inputKey } from '../../verdict/results.ts';
import type { HookResult } from '../../verdict/types.ts';
import { forHook } from '../fix.ts';
import type { Rule } from '../rule.ts';
import { consequences, eachStartedHook, severityOfFailure } from '../shared/checks.ts';
import { failedBlocks } from '../shared/failed-blocks.ts';
import { keepExitCode } from '../shared/fixes/swallowed.ts';
import { code, firstOf } from '../shared/messages.ts';
import page from './README.md';

const SWALLOWER = /\|\s*while\b|^\s*except\s*(BaseException\b.*)?:|^\s*finally\b|\btrap\b.*exit 0|\.(sh|py|m?js)\b.*\|/;
const UNCONDITIONAL_EXIT_2 = /(^|;|>&2 *&&)\s*(raise |process\.|sys\.)?(exit|exitCode|SystemExit|return)\W{0,4}2\b/;

const check = eachStartedHook((subject, evidence) => {
  const { source } = subject;
  const cause = lostExitCode(subject, evidence);
  const failed = uniqueBy([...blocksInWordsOnly(subject), ...(cause ? [cause.result] : [])], inputKey);
  if (failed.length === 0) return undefined;

  const shown = consequences(failed, evidence);
  const [name, call] = [code(source.name), firstOf(shown)];
  const diagnostic = { severity: severityOfFailure(subject, failed, evidence), shown };
  if (cause?.kind === 'fallback') {
    return {
      ...diagnostic,
      message: `${name} blocks ${call} with exit 2, but that starts the fallback ${code(`|| ${cause.name}`)}, whose exit code replaces it, so the hook fails open.`,
      fix: `The first program has used up stdin, so do not fall back after a block: ${code(`FIRST || { ${UNLESS_BLOCKED}; SECOND; }`)}.`,
      at: cause.at,
    };
  }
  if (cause?.kind === 'wrapped') {
    const message = `${code(cause.name)} blocks ${call}, but ${name} does not pass its answer on.`;
    return {
      ...diagnostic,
      message,
      fix: 'Start it with `exec`, and do not redirect its stdin or stdout.',
      at: cause.at,
    };
  }
  if (cause?.kind === 'swallowed') {
    const message = `${name} blocks ${call} with exit 2, but ${code(cause.name)} replaces that exit code, so the hook fails open.`;
    return { ...diagnostic, message, fix: `Remove ${code(cause.name)} from the command.` };
  }
  return {
    ...diagnostic,
    message: `${name} says that it blocks ${call}, but ends with exit 0, so the hook fails open.`,
    fix: 'Make the whole hook exit with 2. A subshell, a pipeline or a catch-all handler loses the exit code.',
    at: findLine(source, SWALLOWER) ?? blockingLine(source, failed[0], /\b(exit|exitCode|return)\b/),
  };
});

export const swallowedBlock: Rule = {
  id: 'swallowed-block',
  summary: 'A hook tries to block, but its exit code is replaced by 0.',
  highestSeverity: 'error',
  traits: ['fail-open', 'failed-block', 'disarms'],
  page,
  check,
  fixes: forHook(keepExitCode),
};

function lostExitCode(subject: HookEvidence, evidence: Evidence): RootCause | undefined {
  const { rootCause } = subject;
  if (!rootCause || !['swallowed', 'fallback', 'wrapped', 'lost-exit'].includes(rootCause.kind)) return undefined;
  // A block that ends as exit 1 is `wrong-exit-code`.
  return includesInput(failedBlocks(subject, evidence), rootCause.result) ? undefined : rootCause;
}

/** Runs that print a block message and then exit with 0. */
function blocksInWordsOnly({ hook, source, results, ordinary }: HookEvidence): HookResult[] {
  if (hook.event !== 'PreToolUse' || hook.async) return [];
  return results.filter((result) => {
    const { decision, ignored, updatedInput } = ownAnswer(result);
    // JSON that Claude Code accepts, such as added context, is a deliberate answer.
    const isAnswer =
      decision ?? ignored ?? updatedInput ?? /"(additionalContext|systemMessage)"/.exec(result.run?.stdout ?? '');
    const reaction = reactionOf(result, ordinary);
    if (result.run?.exitCode !== 0 || isAnswer || stops(result) || reaction === 'none') return false;
    const warnsOnly = LABELLED_AS_ADVICE.test(outputOf(result));
    return leadsToExit2(source, result) || (!warnsOnly && saysBlocked(result) && reaction === 'attempt');
  });
}

/** Whether exit 2 comes straight after the line that printed the run's message, in whatever language that is. */
function leadsToExit2(source: HookSource, result: HookResult): boolean {
  const printing = printingLine(source, outputOf(result));
  if (!printing || !writesToStderr(printing)) return false;
  const next = source.lines[source.lines.indexOf(printing) + 1];
  const isSameBranch = next?.column === printing.column && !/\b(if|exit|return)\b|&&|\|\||;;/.test(printing.text);
  return UNCONDITIONAL_EXIT_2.test(printing.text) || (isSameBranch && UNCONDITIONAL_EXIT_2.test(next.text));
}
