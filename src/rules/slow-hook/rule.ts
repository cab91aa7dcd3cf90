import { isToolEvent } from '../../agents/claude/hooks/events.ts';
import { duration } from '../../core/text/phrase.ts';
import { findLine } from '../../hook-source/read.ts';
import type { Evidence } from '../../runner/evidence.ts';
import { holdingUp, slowest } from '../../verdict/timing.ts';
import type { Check, Diagnostic, Rule } from '../rule.ts';
import { code, eachStartedHook, firstOf, isGuard } from '../shared/checks.ts';
import page from './README.md';

const check: Check = (evidence, policy) => {
  const alone = eachAlone(evidence, policy);
  return alone.length > 0 ? alone : allTogether(evidence);
};

const eachAlone = eachStartedHook((subject, { policy }) => {
  const { hook, source, results } = subject;
  const worst = slowest(results);
  // A hook that runs once a session or a turn may take its time.
  const holdsUpWork = isToolEvent(hook.event) || ['UserPromptSubmit', 'PostToolBatch'].includes(hook.event);
  if (hook.async || !holdsUpWork || !worst?.run || worst.run.ms <= policy.budgets.hookMs) return undefined;
  return {
    severity: 'warning',
    message: `${code(source.name)} holds up ${firstOf([worst])} for ${duration(worst.run.ms)}; the budget is ${duration(policy.budgets.hookMs)}.`,
    fix: isGuard(subject)
      ? 'Move the slow work out of the guard.'
      : 'Make it quicker, or add `"async": true` so that nothing waits for it.',
    at: findLine(source, /\bsleep\b|setTimeout|Atomics\.wait/),
    shown: [worst],
  };
});

function allTogether({ hooks, policy }: Evidence): Diagnostic[] {
  const { callMs = Number.POSITIVE_INFINITY } = policy.budgets;
  const diagnostics = ['Bash', 'Edit', 'Write', 'Read'].flatMap((tool): Diagnostic[] => {
    const parts = holdingUp(hooks, tool).sort((a, b) => b.ms - a.ms);
    const totalMs = parts.reduce((sum, { ms }) => sum + ms, 0);
    const message = `Together, the hooks hold up each ${tool} call for ${duration(totalMs)}; the budget is ${duration(callMs)}.`;
    const fix = 'Make the slowest of them quicker or, if it guards nothing, `async`.';
    return totalMs > callMs ? [{ severity: 'warning', message, fix, hook: parts[0]?.evidence.hook }] : [];
  });
  return diagnostics.slice(0, 1);
}

export const slowHook: Rule = {
  id: 'slow-hook',
  summary: 'A hook delays each call by more than 3 s.',
  highestSeverity: 'warning',
  traits: ['timing'],
  page,
  check,
  fixes: [],
};
