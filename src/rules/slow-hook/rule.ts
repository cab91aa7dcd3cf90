import { isToolEvent } from '../../agents/claude/hooks/events.ts';
import { duration } from '../../core/text/phrase.ts';
import { findLine } from '../../hook-source/search.ts';
import type { Policy } from '../../policy/types.ts';
import type { Evidence } from '../../runner/evidence.ts';
import { delaysOf, slowest } from '../../verdict/timing.ts';
import type { Check, Diagnostic, Rule } from '../rule.ts';
import { eachStartedHook, isProtective } from '../shared/checks.ts';
import { code, firstOf } from '../shared/messages.ts';
import page from './README.md';

const eachAlone = eachStartedHook((subject, _, { budgets }) => {
  const { hook, source, results } = subject;
  const worst = slowest(results);
  // A hook that runs once a session or a turn may take its time.
  const delaysWork = isToolEvent(hook.event) || ['UserPromptSubmit', 'PostToolBatch'].includes(hook.event);
  if (hook.async || !delaysWork || !worst?.run || worst.run.ms <= budgets.hookMs) return undefined;
  return {
    severity: 'warning',
    message: `${code(source.name)} delays ${firstOf([worst])} by ${duration(worst.run.ms)}; the budget is ${duration(budgets.hookMs)}.`,
    fix: isProtective(subject)
      ? 'Move the slow work out of the hook.'
      : 'Make it faster, or add `"async": true` so that nothing waits for it.',
    at: findLine(source, /\bsleep\b|setTimeout|Atomics\.wait/),
    shown: [worst],
  };
});

const check: Check = (evidence, policy) => {
  const alone = eachAlone(evidence, policy);
  return alone.length > 0 ? alone : allTogether(evidence, policy).slice(0, 1);
};

export const slowHook: Rule = {
  id: 'slow-hook',
  summary: 'A hook delays each call by more than 3 s.',
  highestSeverity: 'warning',
  traits: ['timing'],
  page,
  check,
  fixes: [],
};

function allTogether({ hooks }: Evidence, { budgets: { callMs = Number.POSITIVE_INFINITY } }: Policy): Diagnostic[] {
  return ['Bash', 'Edit', 'Write', 'Read'].flatMap((tool): Diagnostic[] => {
    const delays = delaysOf(hooks, tool).sort((a, b) => b.ms - a.ms);
    const totalMs = delays.reduce((sum, { ms }) => sum + ms, 0);
    if (totalMs <= callMs) return [];
    const message = `Together, the hooks delay each ${tool} call by ${duration(totalMs)}; the budget is ${duration(callMs)}.`;
    const fix = 'Make the slowest of them faster or, if it never blocks, `async`.';
    return [{ severity: 'warning', message, fix, hook: delays[0]?.hook }];
  });
}
