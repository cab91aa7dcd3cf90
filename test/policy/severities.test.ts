import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { NEVER_ERRORS } from '../../src/policy/loosening.ts';
import { RULE_IDS } from '../../src/rules/index.ts';

// Were a rule that can give errors on the list, a repository could lower it to a warning without leave.
test('the rules that are taken never to give an error are those whose code cannot', () => {
  const mild = RULE_IDS.filter(
    (rule) => !/'error'|\bseverityOfFailure\(/.test(readFileSync(`src/rules/${rule}/rule.ts`, 'utf8')),
  );
  expect(new Set(NEVER_ERRORS)).toEqual(new Set(mild));
});
