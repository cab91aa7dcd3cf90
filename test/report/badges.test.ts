import { readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { saveBadges } from '../../src/report/formats/save.ts';
import { markChanges } from '../../src/report/model/compare.ts';
import { inShard } from '../../src/report/model/shard.ts';
import { scratchFolder, writeFiles } from '../support/repository.ts';
import { report, repository } from './samples.ts';

const scan = (names, scope = {}) =>
  report(
    names.map((name) => repository(name)),
    { scope: { owner: 'acme', listed: names.length, filteredOut: 0, digest: '', ...scope } },
  );
const textOf = (folder, file) => readFileSync(path.join(folder, 'repositories', file), 'utf8');

async function after(...reports) {
  const folder = scratchFolder();
  for (const each of reports) await saveBadges(folder, each);
  return folder;
}

test('the badge of a repository that has left turns grey', async () => {
  const folder = await after(scan(['acme/a', 'acme/b']), scan(['acme/a']));
  expect(textOf(folder, 'acme/a.svg')).toContain('passing');
  for (const file of ['acme/b.svg', 'acme/b.json']) expect(textOf(folder, file)).toMatch(/not in the audit.*6e7781/s);
});

test('a comparison gives one in an empty folder too, to be copied over the published one', async () => {
  const folder = await after(markChanges(scan(['acme/a']), scan(['acme/a', 'acme/b'])));
  expect(textOf(folder, 'acme/b.svg')).toContain('not in the audit');
});

test("a file that is not hookproof's stays as it is, and so does a link", async () => {
  const folder = await after(scan(['acme/a']));
  const foreign = { 'acme/b.svg': '<svg/>', 'acme/b.json': '{"schemaVersion": 1, "label": "tests"}', 'notes.md': 'x' };
  writeFiles(path.join(folder, 'repositories'), foreign);
  symlinkSync('a.svg', path.join(folder, 'repositories/acme/alias.svg'));
  await saveBadges(folder, markChanges(scan(['acme/a']), scan(['acme/a', 'acme/b'])));
  for (const [file, text] of Object.entries(foreign)) expect(textOf(folder, file)).toBe(text);
  expect(textOf(folder, 'acme/alias.svg')).toContain('passing');
});

test('a report leaves alone the badges of other owners, other shards and other audits', async () => {
  const names = [...'abcdef'].map((name) => `acme/${name}`);
  const shards = [1, 2].map((index) => {
    const shard = { index, of: 2 };
    return scan(
      names.filter((name) => inShard(name, shard)),
      { shard },
    );
  });
  const folder = await after(scan(['other/a'], { owner: 'other' }), ...shards, report([repository('acme/a')]));
  for (const name of [...names, 'other/a']) expect(textOf(folder, `${name}.svg`)).toContain('passing');
});
