import { duration } from '../../core/text/phrase.ts';
import { findLine } from '../../hook-source/search.ts';
import { slowest, typicalMs } from '../../verdict/timing.ts';
import type { Rule } from '../rule.ts';
import { eachStartedHook } from '../shared/checks.ts';
import { code, firstOf } from '../shared/messages.ts';
import { effectOfTimeout, LOOP_OVER_LINES } from '../shared/timeouts.ts';
import page from './README.md';

const check = eachStartedHook(({ hook, source, results, large, failOpen }, _, { budgets }) => {
  if (hook.async || results.some(({ answer }) => answer.timedOut)) return undefined;
  const riskyMs = hook.timeoutMs * budgets.timeoutShare;
  const timeout = `its timeout is ${duration(hook.timeoutMs)}. ${effectOfTimeout(hook)}`;

  const worst = slowest(results);
  if (worst?.run && worst.run.ms > riskyMs) {
    const message = `${code(source.name)} takes ${duration(worst.run.ms)} on ${firstOf([worst])}, and ${timeout}`;
    const fix = 'Make it faster, or raise `timeout`: a busy laptop takes several times as long.';
    return { severity: 'warning', message, fix, at: hook.fields.timeout, shown: [worst] };
  }

  // Where the large input is seen to get through, that is the finding.
  const usualMs = typicalMs(results);
  if (!large?.run || usualMs === undefined || failOpen.some(({ result }) => result.answer.timedOut)) return undefined;
  const { ms, ending } = large.run;
  if (ms <= riskyMs && ending !== 'cut-off') return undefined;
  const grown = `${ending === 'cut-off' ? 'over ' : ''}${duration(ms)}`;
  return {
    severity: 'warning',
    message: `${code(source.name)} slows from ${duration(usualMs)} to ${grown} on a 256 KiB input, and ${timeout}`,
    fix: 'Check the whole input in one pass, not with a process for each line or a pattern that backtracks.',
    at: findLine(source, ...LOOP_OVER_LINES) ?? hook.fields.timeout,
    shown: [large],
  };
});

export const timeoutRisk: Rule = {
  id: 'timeout-risk',
  summary: 'A hook runs close to its timeout, on ordinary input or on large input.',
  highestSeverity: 'warning',
  traits: ['broken-hook', 'timing', 'near-timeout'],
  page,
  check,
  fixes: [],
};
