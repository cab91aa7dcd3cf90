import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openCache } from '../../../src/commands/batch/cache.ts';
import { scratchFolder } from '../../support/repository.ts';

test('an entry with any byte changed or cut off, or under another key, is a miss', async () => {
  const folder = scratchFolder();
  const cache = await openCache(folder);
  await cache.write('id', 'key', { status: 'fail' });
  expect(await cache.read('id', 'key')).toEqual({ status: 'fail' });
  expect(await cache.read('id', 'other')).toBeUndefined();

  const file = `${folder}/${readdirSync(folder)[0]}`;
  const whole = readFileSync(file);
  const damage = fc.asyncProperty(fc.nat(whole.length - 1), fc.boolean(), async (at, isCut) => {
    writeFileSync(file, isCut ? whole.subarray(0, at) : whole.map((byte, index) => (index === at ? ~byte : byte)));
    expect(await cache.read('id', 'key')).toBeUndefined();
  });
  await fc.assert(damage, { seed: 5 });
});
