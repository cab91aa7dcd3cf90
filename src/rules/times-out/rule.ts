import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import { uniqueBy } from '../../core/collections.ts';
import { duration } from '../../core/text/phrase.ts';
import type { Evidence, HookEvidence } from '../../runner/evidence.ts';
import { callResultOf, inputKey } from '../../verdict/results.ts';
import type { HookResult } from '../../verdict/types.ts';
import type { Rule } from '../rule.ts';
import { eachStartedHook, isProtective, MAX_SHOWN_RUNS } from '../shared/checks.ts';
import { code, firstOf } from '../shared/messages.ts';
import { effectOfTimeout } from '../shared/timeouts.ts';
import page from './README.md';

const check = eachStartedHook((subject, evidence) => {
  const { hook, source, results, matrix } = subject;
  const late = uniqueBy(
    [...results, ...Object.values(matrix)].filter(({ answer }) => answer.timedOut),
    inputKey,
  );
  if (late.length === 0) return undefined;
  const onRealInput = late.filter(({ input }) => !input.scenario && !input.condition);
  const gates = gatesCalls(hook.event) && hook.active === 'always' && !hook.async;
  const given = onRealInput.length > 0 ? firstOf(onRealInput) : 'broken input';
  return {
    severity: gates && onRealInput.length > 0 && matters(subject, onRealInput, evidence) ? 'error' : 'warning',
    message: `${code(source.name)} runs past its timeout of ${duration(hook.timeoutMs)} on ${given}. ${effectOfTimeout(hook)}`,
    fix: 'Move the slow work out of the hook, or raise `timeout`, which is in seconds.',
    at: hook.fields.timeout,
    shown: late.slice(0, MAX_SHOWN_RUNS),
  };
});

export const timesOut: Rule = {
  id: 'times-out',
  summary: 'A hook runs longer than its timeout.',
  highestSeverity: 'error',
  traits: ['no-answer', 'broken-hook', 'disarms'],
  page,
  check,
  fixes: [],
};

/** A hook that is slow on required calls alone is probably checking them, whatever its source looks like. */
function matters(subject: HookEvidence, late: HookResult[], evidence: Evidence): boolean {
  if (isProtective(subject) || subject.hook.blocksOnFailure) return true;
  const isAlwaysLate = subject.ordinary.some(({ answer }) => answer.timedOut);
  return !isAlwaysLate && late.some((result) => callResultOf(result, evidence)?.required);
}
