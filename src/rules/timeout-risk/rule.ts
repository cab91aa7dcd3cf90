import { duration } from '../../core/text/phrase.ts';
import { findLine } from '../../hook-source/read.ts';
import { slowest, typicalMs } from '../../verdict/timing.ts';
import { LOOP_OVER_LINES } from '../open-on-large-input/rule.ts';
import { code, eachStartedHook } from '../shared/rule.ts';
import { effectOfTimeout } from '../times-out/rule.ts';

export const timeoutRisk = eachStartedHook(({ hook, program, trials, large, openings }, { policy }) => {
  if (hook.async || trials.some(({ answer }) => answer.timedOut)) return undefined;
  const riskyMs = hook.timeoutMs * policy.budgets.timeoutShare;
  const against = `its timeout is ${duration(hook.timeoutMs)}. ${effectOfTimeout(hook)}`;

  const worst = slowest(trials);
  if (worst?.run && worst.run.ms > riskyMs) {
    const message = `${code(program.name)} takes ${duration(worst.run.ms)}, and ${against}`;
    const repair = 'Make it quicker, or raise `timeout`: a busy laptop takes several times as long.';
    return { severity: 'warning', message, repair, at: hook.fields.timeout, shown: [worst] };
  }

  // Where the large input is seen to get through, that is the finding.
  const usualMs = typicalMs(trials);
  if (!large?.run || usualMs === undefined || openings.some(({ trial }) => trial.answer.timedOut)) return undefined;
  const { ms, ending } = large.run;
  if (ms <= riskyMs && ending !== 'cut-off') return undefined;
  const grown = `${ending === 'cut-off' ? 'over ' : ''}${duration(ms)}`;
  return {
    severity: 'warning',
    message: `${code(program.name)} slows from ${duration(usualMs)} to ${grown} on a 256 KiB input, and ${against}`,
    repair: 'Check the whole input in one pass, not with a process for each line or a pattern that backtracks.',
    at: findLine(program, ...LOOP_OVER_LINES) ?? hook.fields.timeout,
    shown: [large],
  };
});
