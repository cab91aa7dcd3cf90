import { expect, test } from 'vitest';
import { fixRepository } from '../../../src/commands/fix/fix.ts';
import { attachPatches } from '../../../src/commands/fix/patches.ts';
import { auditWithEvidence } from '../../../src/commands/pipeline/repository.ts';
import { targetOf } from '../../support/audit.ts';

const SETTINGS = '.claude/settings.json';

test("a nested project's files are named from the root", async () => {
  const files = { [`apps/api/${SETTINGS}`]: '{"permissions":{"deny":["Write(.env)"]}}' };
  const target = await targetOf(files, { projects: ['apps/api'] });
  expect((await fixRepository(target)).changes).toEqual({
    [`apps/api/${SETTINGS}`]: { content: '{"permissions":{"deny":["Edit(.env)"]}}', mode: '644' },
  });
  const { findings } = await attachPatches(await auditWithEvidence({ ...target, name: 'sample' }), target.project);
  expect(findings.find(({ rule }) => rule === 'dead-rule')?.patch).toContain(`+++ b/apps/api/${SETTINGS}`);
});
