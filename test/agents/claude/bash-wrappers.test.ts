import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KNOWN_WRAPPERS, layersOf } from '../../../src/agents/claude/permissions/bash-wrappers.ts';
import { WRAPPERS } from '../../../src/core/shell/wrappers.ts';

test('core has the options of every wrapper that Claude Code sees through', () => {
  expect(KNOWN_WRAPPERS.filter((name) => !WRAPPERS.has(name))).toEqual([]);
});

test('a command is found behind any chain of known wrappers and their options', () => {
  const prefix = fc.constantFrom(...KNOWN_WRAPPERS).chain((name) => {
    const { valued, operands = 0 } = WRAPPERS.get(name);
    // These two come off only in the forms that recorded/edges.yaml has.
    return fc
      .subarray(['nice', 'stdbuf'].includes(name) ? [] : [...valued])
      .map((options) => [name, ...options.flatMap((option) => [option, 'value']), ...Array(operands).fill('5')]);
  });
  const property = fc.property(fc.array(prefix, { maxLength: 6 }), (prefixes) => {
    expect(layersOf([...prefixes.flat(), 'git', 'push']).at(-1)).toEqual(['git', 'push']);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
