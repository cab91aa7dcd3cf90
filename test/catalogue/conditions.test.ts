import fc from 'fast-check';
import { expect, test } from 'vitest';
import { conditionName, parseCondition, STATE_GROUPS } from '../../src/catalogue/conditions.ts';
import { allOf, PERMISSION_MODES, PLAIN_CONDITIONS } from '../../src/core/conditions.ts';

const part = fc.oneof(
  fc.constantFrom(...PLAIN_CONDITIONS).map((kind) => ({ kind })),
  fc.stringMatching(/^[\w.+-]+$/).map((program) => ({ kind: 'without', program })),
  fc.integer({ min: 2, max: 100 }).map((times) => ({ kind: 'repeated', times })),
  fc.stringMatching(/^[\w./-]+$/).map((path) => ({ kind: 'with-file', path })),
);

test('every condition that a finding names is read back by `try`', () => {
  const readsBack = (parts) => {
    expect(parseCondition(conditionName(allOf(parts)))).toEqual(allOf(parts));
  };
  fc.assert(fc.property(fc.array(part, { minLength: 1, maxLength: 4 }), readsBack), { seed: 11 });
});

test.for(['', 'worktree,', 'repeated-1', 'repeated-101', 'without-', 'Worktree'])('"%s" is no condition', (text) => {
  expect(parseCondition(text)).toBeUndefined();
});

test('the groups of states hold each mode but the usual one', () => {
  const modes = STATE_GROUPS.flat().flatMap(({ mode }) => mode ?? []);
  expect(['default', ...modes].sort()).toEqual([...PERMISSION_MODES].sort());
});
