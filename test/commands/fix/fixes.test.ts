import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { read } from '../../../src/catalogue/calls.ts';
import { fixRepository } from '../../../src/commands/fix/fix.ts';
import { tryCalls } from '../../../src/commands/try/try.ts';
import { targetOf, withHook } from '../../support/audit.ts';

const cases = parse(readFileSync('test/commands/fix/fixes.yaml', 'utf8'));

test.concurrent.for(cases)('fixes $name', async ({ name: _, scripts, files, fixed, ...hook }) => {
  const target = await targetOf({ ...withHook({ matcher: 'Read', ...hook }, scripts), ...files });
  const { changes } = await fixRepository(target);
  const project = target.project.withChanges(changes);

  const text = project.list().map(project.read).join('\n');
  for (const piece of fixed) expect(text).toContain(piece);
  const judgements = await tryCalls({ ...target, project }, [{ call: read('.env') }, { call: read('README.md') }]);
  expect(judgements.map(({ verdict }) => verdict)).toEqual(['blocked', 'passed']);
});
