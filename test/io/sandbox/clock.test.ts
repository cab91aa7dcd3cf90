import { expect, test } from 'vitest';
import { Clock } from '../../../src/io/sandbox/supervisor/clock.ts';

test('the clock counts work and sleep, but not queueing for a core', () => {
  const clock = new Clock(0);
  clock.sample(1000, 20, false);
  expect(clock.ms(1000)).toBe(25);
  clock.sample(4000, 20, true);
  expect(clock.ms(4000)).toBe(3025);
  expect(clock.ms(4000, 9000)).toBe(4000);
});
