import { isToolEvent } from '../../agents/claude/hooks/events.ts';
import { duration } from '../../core/text/phrase.ts';
import { findLine } from '../../hook-source/read.ts';
import { holdingUp, slowest } from '../../verdict/timing.ts';
import type { Evidence } from '../../verdict/types.ts';
import { type Complaint, code, eachStartedHook, firstOf, isGuard, type Rule } from '../shared/rule.ts';

export const slowHook: Rule = (evidence) => {
  const alone = eachAlone(evidence);
  return alone.length > 0 ? alone : allTogether(evidence);
};

const eachAlone = eachStartedHook((subject, { policy }) => {
  const { hook, program, trials } = subject;
  const worst = slowest(trials);
  // A hook that runs once a session or a turn may take its time.
  const holdsUpWork = isToolEvent(hook.event) || ['UserPromptSubmit', 'PostToolBatch'].includes(hook.event);
  if (hook.async || !holdsUpWork || !worst?.run || worst.run.ms <= policy.budgets.hookMs) return undefined;
  return {
    severity: 'warning',
    message: `${code(program.name)} holds up ${firstOf([worst])} for ${duration(worst.run.ms)}; the budget is ${duration(policy.budgets.hookMs)}.`,
    repair: isGuard(subject)
      ? 'Move the slow work out of the guard.'
      : 'Make it quicker, or add `"async": true` so that nothing waits for it.',
    at: findLine(program, /\bsleep\b|setTimeout|Atomics\.wait/),
    shown: [worst],
  };
});

function allTogether({ hooks, policy }: Evidence): Complaint[] {
  const { callMs = Number.POSITIVE_INFINITY } = policy.budgets;
  const complaints = ['Bash', 'Edit', 'Write', 'Read'].flatMap((tool): Complaint[] => {
    const parts = holdingUp(hooks, tool).sort((a, b) => b.ms - a.ms);
    const totalMs = parts.reduce((sum, { ms }) => sum + ms, 0);
    const message = `Together, the hooks hold up each ${tool} call for ${duration(totalMs)}; the budget is ${duration(callMs)}.`;
    const repair = 'Make the slowest of them quicker or, if it guards nothing, `async`.';
    return totalMs > callMs ? [{ severity: 'warning', message, repair, hook: parts[0]?.evidence.hook }] : [];
  });
  return complaints.slice(0, 1);
}
