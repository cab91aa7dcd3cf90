import { canBlock } from '../../agents/claude/hooks/events.ts';
import { printingLine, refusalLine } from '../../diagnose/lines.ts';
import { stops } from '../../diagnose/reaction.ts';
import { code, eachStartedHook, firstOf } from '../shared/rule.ts';

export const silentBlock = eachStartedHook(({ hook, program, trials }) => {
  if (hook.async || !(canBlock(hook.event) || hook.event === 'PostToolUse')) return undefined;
  const silent = trials.filter(
    (trial) => stops(trial) && trial.answer.decision === 'deny' && !trial.answer.reason?.trim(),
  );
  const [first] = silent;
  if (!first?.run) return undefined;

  const isJson = first.answer.via === 'json';
  const misplaced = isJson ? '' : first.run.stdout.trim();
  const cause = misplaced ? 'its reason goes to stdout, which the model never sees' : 'gives no reason';
  return {
    severity: misplaced ? 'warning' : 'note',
    message: `${code(program.name)} blocks ${firstOf(silent)}, but ${cause}. The model is likely to try another way.`,
    repair: isJson
      ? 'Add a reason to the JSON: `permissionDecisionReason`, or `reason` beside `decision`.'
      : 'Print the reason to stderr.',
    at:
      (misplaced &&
        (refusalLine(program, first, /\b(echo|printf?|console\.log|puts|stdout|cat)\b(?!.*(stderr|>&2|\|))/i) ??
          printingLine(program, misplaced))) ||
      refusalLine(program, first, isJson ? /deny|block/ : /(exit\w*|return)\W{0,4}2\b/),
    shown: [first],
  };
});
