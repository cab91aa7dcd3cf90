import { expect, test } from 'vitest';
import { GUARD_IDS, STARTER_GUARD_FILE } from '../../../src/core/guard-ids.ts';
import { hookproof } from '../../support/bundle.ts';
import { writeRepository } from '../../support/repository.ts';

test('an empty repository then passes with every guard on strict, with no error or warning', async () => {
  const folder = writeRepository({
    '.github/hookproof.yml': `
version: 1
guards: { ${GUARD_IDS.map((id) => `${id}: strict`).join(', ')} }
`,
  });
  const { status, stdout } = await hookproof(['init', folder]);
  expect(stdout).toContain(`created   ${STARTER_GUARD_FILE}`);
  for (const id of GUARD_IDS) expect(stdout).toMatch(new RegExp(`${id} +strict +✓ held`));
  expect(stdout).toContain('The policy is met: no findings.');
  expect(status).toBe(0);
});
