import { expect, test } from 'vitest';
import { saved } from '../../report/saved.ts';
import { org, readJson, run } from './entry-points.ts';
import { entry, GUARDED, organisationOf, PLAIN, UNGUARDED } from './support.ts';

test("a scan records each repository's owners and topics", async () => {
  const { scan, create } = await organisationOf({
    plain: { ...PLAIN, CODEOWNERS: '* @acme/docs' },
    unowned: UNGUARDED,
  });
  create(
    'api',
    { ...GUARDED, '.github/CODEOWNERS': '* @acme/all\n/.claude/ @acme/security' },
    { topics: ['payments'] },
  );
  const report = await scan();
  expect(['api', 'plain', 'unowned'].map((name) => [entry(report, name).owners, entry(report, name).topics])).toEqual([
    [['@acme/security'], ['payments']],
    [['@acme/docs'], undefined],
    [undefined, undefined],
  ]);
});

test('given a previous report that is the newer one, the command stops and the Action compares nothing', async () => {
  const { fake, scan } = await organisationOf({ api: GUARDED });
  const previous = saved(JSON.stringify({ ...(await scan()), createdAt: '2999-01-01T00:00:00Z' }));
  expect(await org(fake, ['--previous', previous])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is the newer one'),
  });
  const { status, log, output } = await run(fake, { org: 'acme', previous });
  expect([status, readJson(`${output}/hookproof.json`).previous]).toEqual([0, undefined]);
  expect(log).toContain('Nothing is marked as new or fixed. The previous report is the newer one');
});
