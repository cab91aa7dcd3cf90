import { canBlock } from '../../agents/claude/hooks/events.ts';
import { blockingLine, printingLine } from '../../diagnose/lines.ts';
import { EXIT_2 } from '../../diagnose/wording.ts';
import { stops } from '../../verdict/answers.ts';
import { givenOf } from '../../verdict/results.ts';
import type { HookResult } from '../../verdict/types.ts';
import { forHook } from '../fix.ts';
import type { Rule } from '../rule.ts';
import { eachStartedHook } from '../shared/checks.ts';
import { code, firstOf } from '../shared/messages.ts';
import { reasonToStderr } from './fixes.ts';
import page from './README.md';

const WRITES_TO_STDOUT = /\b(echo|printf?|console\.log|puts|stdout|cat)\b(?!.*(stderr|>&2|\|))/i;

const check = eachStartedHook(({ hook, source, results }) => {
  if (hook.async || !(canBlock(hook.event) || hook.event === 'PostToolUse')) return undefined;
  const first = results.find(
    (result) =>
      stops(result) && result.answer.decision === 'deny' && !result.answer.reason?.trim() && !showsFake(result),
  );
  if (!first?.run) return undefined;

  const isJson = first.answer.via === 'json';
  const misplaced = isJson ? '' : first.run.stdout.trim();
  const cause = misplaced ? 'its reason goes to stdout, which the model never sees' : 'gives no reason';
  const printing = misplaced
    ? (blockingLine(source, first, WRITES_TO_STDOUT) ?? printingLine(source, misplaced))
    : undefined;
  return {
    severity: misplaced ? 'warning' : 'note',
    message: `${code(source.name)} blocks ${firstOf([first])}, but ${cause}. The model is likely to try another way.`,
    fix: isJson
      ? 'Add a reason to the JSON: `permissionDecisionReason`, or `reason` beside `decision`.'
      : 'Print the reason to stderr.',
    at: printing ?? blockingLine(source, first, isJson ? /deny|block/ : EXIT_2),
    shown: [first],
  };
});

export const silentBlock: Rule = {
  id: 'silent-block',
  summary: 'A hook blocks a call, but the model is not told why.',
  highestSeverity: 'warning',
  traits: ['failed-block'],
  page,
  check,
  fixes: forHook(reasonToStderr),
};

/** The real command may print to stderr, where its fake does not. */
function showsFake({ input, run }: HookResult): boolean {
  return Object.values(givenOf(input)?.commands ?? {}).some(({ prints }) => prints && run?.stdout.includes(prints));
}
