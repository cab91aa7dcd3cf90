import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import { stops } from '../../diagnose/reaction.ts';
import { code, eachLoadedHook, isGuard } from '../shared/rule.ts';

export const cannotStart = eachLoadedHook((subject) => {
  const { hook, program, failedStart } = subject;
  if (!failedStart) return undefined;
  const { why, repair, at, trial } = failedStart;
  const gates = gatesCalls(hook.event);
  const blocksWork = stops(trial) && !hook.async && (gates || hook.event === 'UserPromptSubmit');
  // With no script to read, a hook that stands before a call must be taken for a guard.
  const isDeadGuard = gates && (isGuard(subject) || (program.script !== undefined && program.files.length === 0));
  const effect = blocksWork
    ? ' Claude Code takes that for a refusal, so harmless work is blocked too.'
    : gates
      ? ' Claude Code lets the call through.'
      : '';
  return {
    severity: hook.active === 'always' && (blocksWork || isDeadGuard) ? 'error' : 'warning',
    message: `${code(program.name)} cannot start: ${why.replace(/\.$/, '')}.${effect}`,
    repair,
    at,
    shown: [trial],
  };
});
