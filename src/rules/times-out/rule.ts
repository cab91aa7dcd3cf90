import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import { duration } from '../../core/text/phrase.ts';
import type { Rule } from '../rule.ts';
import { callResultOf, code, eachStartedHook, firstOf, isGuard } from '../shared/checks.ts';
import { effectOfTimeout } from '../shared/timeouts.ts';
import page from './README.md';

const check = eachStartedHook((subject, evidence) => {
  const { hook, source, results, matrix } = subject;
  const late = [...new Set([...results, ...Object.values(matrix)])].filter((result) => result?.answer.timedOut);
  const onRealInput = late.filter(({ input }) => !input.scenario && !input.condition);
  if (late.length === 0) return undefined;
  const matters =
    isGuard(subject) ||
    hook.blocksOnFailure ||
    onRealInput.some(
      (result) => callResultOf(result, evidence)?.required && !subject.ordinary.some(({ answer }) => answer.timedOut),
    );
  return {
    severity:
      gatesCalls(hook.event) && hook.active === 'always' && !hook.async && matters && onRealInput.length > 0
        ? 'error'
        : 'warning',
    message: `${code(source.name)} runs past its timeout of ${duration(hook.timeoutMs)} on ${onRealInput.length > 0 ? firstOf(onRealInput) : 'broken input'}. ${effectOfTimeout(hook)}`,
    fix: 'Take the slow work out of the hook, or raise `timeout`, which is in seconds.',
    at: hook.fields.timeout,
    shown: late.slice(0, 3),
  };
});

export const timesOut: Rule = {
  id: 'times-out',
  summary: 'A hook runs longer than its timeout.',
  highestSeverity: 'error',
  traits: ['broken-hook'],
  page,
  check,
  fixes: [],
};
