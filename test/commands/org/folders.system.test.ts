import path from 'node:path';
import { expect, test } from 'vitest';
import { auditFolders } from '../../../src/commands/audit/folders.ts';
import { nameFolders } from '../../../src/commands/batch/clones.ts';
import { NO_ORGANISATION } from '../../../src/commands/load-policy.ts';
import { UserError } from '../../../src/core/errors.ts';
import { mergeReports } from '../../../src/report/model/merge.ts';
import { commit, git, scratchFolder, writeRepository } from '../../support/repository.ts';
import { GUARDED, PLAIN, policyOf, sandbox, statuses, UNGUARDED, untimed } from './support.ts';

const audit = (folders, more = {}) => auditFolders(folders, { organisation: NO_ORGANISATION, sandbox, ...more });

function cloneOf(origin, files = PLAIN) {
  const folder = writeRepository(files);
  git(folder, 'remote', 'add', 'origin', origin);
  return folder;
}

test.each([
  'https://host.invalid/acme/api.git',
  'https://user:secret@host.invalid:8443/acme/api/',
  'git@host.invalid:acme/api.git',
  'ssh://git@host.invalid:22/acme/api',
  'work-alias:acme/api',
])('a clone of %s is named acme/api', async (origin) => {
  expect(await nameFolders([cloneOf(origin)])).toMatchObject([{ name: 'acme/api' }]);
});

test('any other folder goes by its own name', async () => {
  const inside = `${cloneOf('git@host.invalid:acme/api', GUARDED)}/src`;
  for (const folder of [cloneOf('/srv/git/api.git'), cloneOf('file:///srv/git/api'), scratchFolder(), inside]) {
    expect(await nameFolders([folder])).toMatchObject([{ name: path.basename(folder) }]);
  }
});

test('two clones of one repository stay apart, and both get its waivers', async () => {
  const [first, second] = [1, 2].map(() => cloneOf('git@host.invalid:acme/api', UNGUARDED));
  const organisation = await policyOf(
    'waivers: [{ rule: guard-missing, repository: acme/api, reason: Soon, expires: 2999-01-01 }]',
  );
  const report = await audit([first, second, `${first}/.`], { organisation });
  expect(Object.values(statuses(report))).toEqual(['pass', 'pass']);
});

test('a missing folder is rejected alone, and an error entry among many', async () => {
  const missing = `${scratchFolder()}/missing`;
  await expect(audit([missing])).rejects.toThrow(UserError);
  const report = await audit([missing, cloneOf('git@host.invalid:acme/api', GUARDED)]);
  expect([report.status, statuses(report)]).toEqual(['error', { api: 'pass', missing: 'error' }]);
});

test('with a base, each folder is compared with it', async () => {
  const folder = writeRepository(GUARDED);
  const base = git(folder, 'rev-parse', 'HEAD');
  commit(folder, { '.claude/settings.json': '{}' });
  const [repository] = (await audit([folder], { base })).repositories;
  expect(repository).toMatchObject({ status: 'fail', change: { against: base } });
});

test('shards of local folders, merged, equal the whole', async () => {
  const folders = [GUARDED, UNGUARDED, PLAIN, GUARDED].map(writeRepository);
  const parts = [];
  for (const index of [3, 1, 2])
    parts.push({ name: `${index}`, report: await audit(folders, { shard: { index, of: 3 } }) });
  expect(untimed(mergeReports(parts), 'scope')).toEqual(untimed(await audit(folders), 'scope'));
});
