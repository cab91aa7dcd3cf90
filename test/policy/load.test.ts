import { chmodSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadPolicy } from '../../src/commands/load-policy.ts';
import { filesOf } from '../../src/io/project/memory.ts';
import { isRemotePolicy } from '../../src/policy/load.ts';
import { scratchFolder, writeFiles } from '../support/repository.ts';
import { BASELINE, FILES } from './baseline-sample.ts';

test('none named is the default', async () => {
  expect(await loadPolicy(undefined)).toEqual({ source: 'default', digest: 'default', rules: expect.any(Array) });
});

test.each([
  ['acme/.github/a/hookproof.yml@release/v1', true],
  ['./acme/policy/hookproof.yml@main', false],
  ['acme/policy/hookproof.yml', false],
  ['node_modules/@acme/policy/hookproof.yml', false],
])('%s is remote: %s', (reference, expected) => {
  expect(isRemotePolicy(reference)).toBe(expected);
});

describe('from disk', () => {
  test("the digest follows the baseline's content and modes, and not the policy's comments", async () => {
    const folder = scratchFolder();
    writeFiles(folder, FILES);
    const load = () => loadPolicy(`${folder}/team/hookproof.yml`);
    const first = await load();
    expect(first.baseline).toEqual(BASELINE);

    writeFiles(folder, { 'team/hookproof.yml': `# Ours\n${FILES['team/hookproof.yml'].content}` });
    expect((await load()).digest).toBe(first.digest);
    chmodSync(`${folder}/team/hooks/lib/guard.sh`, 0o644);
    const second = await load();
    writeFiles(folder, { rc: 'changed' });
    expect(new Set([first.digest, second.digest, (await load()).digest]).size).toBe(3);
  });

  test.each([
    ['gone.yml', 'there is no such file'],
    ['folder', 'is a folder'],
    ['empty.yml', 'is empty'],
    ['baseline.yml', /baseline.yml:2:1: cannot read the baseline: there is nothing at .*gone.json/],
    ['settings.yml', 'folder is a folder, not a settings file'],
  ])('%s is an error', async (name, message) => {
    const folder = scratchFolder();
    writeFiles(folder, {
      'folder/x': '',
      'empty.yml': '# Soon\n',
      'baseline.yml': '\nbaseline: { settings: gone.json }',
      'settings.yml': 'baseline: { settings: folder }',
    });
    await expect(loadPolicy(`${folder}/${name}`)).rejects.toThrow(message);
  });

  test('an empty name is an error', async () => {
    await expect(loadPolicy('')).rejects.toThrow('The name of the policy is empty');
  });
});

test('readLocal replaces the disk, with no falling back to it', async () => {
  const readLocal = filesOf(FILES);
  expect(await loadPolicy('./team/hookproof.yml', { readLocal })).toMatchObject({
    baseline: BASELINE,
    localPaths: ['team/hookproof.yml', 'team/hooks', 'rc', 'team/plugin', 'team/managed.json'],
  });
  await expect(loadPolicy('package.json', { readLocal })).rejects.toThrow('has no file package.json');
});
