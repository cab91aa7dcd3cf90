import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchesName } from '../src/wildcards.ts';

test('wildcards match as they do in a shell', () => {
  const holds = (pattern, name) => {
    const expression = new RegExp(`^${pattern.join('').replaceAll('*', '.*').replaceAll('?', '.')}$`);
    expect(matchesName(pattern.join(''), name.join(''))).toBe(expression.test(name.join('')));
  };
  const patterns = fc.array(fc.constantFrom('a', 'b', '*', '?', '[ab]', '[^a]', '[b-c]'), { maxLength: 5 });
  fc.assert(fc.property(patterns, fc.array(fc.constantFrom(...'abc'), { maxLength: 5 }), holds), {
    seed: 1,
    numRuns: 1000,
  });
});
