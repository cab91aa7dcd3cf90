import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TimeBudget } from '../../src/runner/time-budget.ts';

const seed = 20270102;

test('whatever its timeout, a hook that never answers costs under 30 s', () => {
  fc.assert(
    fc.property(fc.integer({ min: 100, max: 10_000_000 }), (timeoutMs) => {
      const budget = new TimeBudget();
      let waitedMs = 0;
      for (let run = 0; run < 500; run++) {
        const ms = budget.limitMs(timeoutMs);
        if (ms === undefined) break;
        waitedMs += ms;
        budget.record({ ending: 'cut-off', ms }, budget.lostMs);
      }
      expect(waitedMs).toBeLessThan(28_000);
    }),
    { seed },
  );
});

test('a hook that has answered is still tried after its hangs have used up the allowance', () => {
  const budget = new TimeBudget();
  budget.record({ ending: 'exit', ms: 20 }, 0);
  for (const lostBeforeMs of [0, 11_500]) budget.record({ ending: 'cut-off', ms: 11_500 }, lostBeforeMs);
  expect(budget.limitMs(11_500)).toBe(1000);
});

test('runs that hang in parallel count once', () => {
  const budget = new TimeBudget();
  for (const ms of [2000, 2000, 1500]) budget.record({ ending: 'cut-off', ms }, 0);
  expect(budget.lostMs).toBe(2000);
});
