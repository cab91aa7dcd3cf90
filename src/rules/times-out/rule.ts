import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import type { Hook } from '../../agents/claude/types.ts';
import { duration } from '../../core/text/phrase.ts';
import { code, eachStartedHook, firstOf, isGuard, outcomeOf } from '../shared/rule.ts';

export const timesOut = eachStartedHook((subject, evidence) => {
  const { hook, program, trials, matrix } = subject;
  const late = [...new Set([...trials, ...Object.values(matrix)])].filter((trial) => trial?.answer.timedOut);
  const onRealInput = late.filter(({ probe }) => !probe.scenario && !probe.condition);
  if (late.length === 0) return undefined;
  const matters =
    isGuard(subject) ||
    hook.blocksOnFailure ||
    onRealInput.some(
      (trial) => outcomeOf(trial, evidence)?.required && !subject.ordinary.some(({ answer }) => answer.timedOut),
    );
  return {
    severity:
      gatesCalls(hook.event) && hook.active === 'always' && !hook.async && matters && onRealInput.length > 0
        ? 'error'
        : 'warning',
    message: `${code(program.name)} runs past its timeout of ${duration(hook.timeoutMs)} on ${onRealInput.length > 0 ? firstOf(onRealInput) : 'broken input'}. ${effectOfTimeout(hook)}`,
    repair: 'Take the slow work out of the hook, or raise `timeout`, which is in seconds.',
    at: hook.fields.timeout,
    shown: late.slice(0, 3),
  };
});

export function effectOfTimeout({ event, blocksOnFailure, async }: Hook): string {
  if (blocksOnFailure && !async) return 'With `onFailure`, a timeout locks the user out.';
  return gatesCalls(event) ? 'A timeout lets the call through.' : 'A timeout cuts its work short.';
}
