import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { loadPolicy } from '../../src/commands/load-policy.ts';
import { filesOf } from '../../src/io/project/memory.ts';
import { isRemotePolicy } from '../../src/policy/load.ts';
import { FakeGitHub, replies, shaped } from '../support/fake-github/index.ts';
import { commit, git, writeFiles, writeRepository } from '../support/repository.ts';

const FILES = {
  'team/hookproof.yml': {
    content:
      'baseline:\n  settings: managed.json\n  files: { /opt/acme: hooks, ~/.acmerc: ../rc }\n  plugins: plugin\n',
  },
  'team/managed.json': { content: '{}' },
  'team/hooks/lib/guard.sh': { content: '#!/bin/sh\n# ß\n', mode: '755' },
  'team/hooks-old/unused.sh': { content: 'unused' },
  'team/plugin/hooks/hooks.json': { content: '{ "hooks": {} }' },
  rc: { content: 'rc' },
};

const BASELINE = {
  settings: '/etc/claude-code/managed-settings.json',
  plugins: ['/etc/claude-code/plugins/1'],
  files: {
    '/etc/claude-code/managed-settings.json': { content: '{}', mode: '644' },
    '/etc/claude-code/plugins/1/hooks/hooks.json': { content: '{ "hooks": {} }', mode: '644' },
    '/home/dev/.acmerc': { content: 'rc', mode: '644' },
    '/opt/acme/lib/guard.sh': { content: '#!/bin/sh\n# ß\n', mode: '755' },
  },
};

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
    const folder = writeRepository(FILES);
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
    const folder = writeRepository({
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

test('readLocal stands in for the disk, with no falling back to it', async () => {
  const readLocal = filesOf(FILES);
  expect(await loadPolicy('./team/hookproof.yml', { readLocal })).toMatchObject({
    baseline: BASELINE,
    localPaths: ['team/hookproof.yml', 'team/hooks', 'rc', 'team/plugin', 'team/managed.json'],
  });
  await expect(loadPolicy('package.json', { readLocal })).rejects.toThrow('has no file package.json');
});

describe('from GitHub', () => {
  const CONTENTS = 'GET /repos/{owner}/{repo}/contents/{path}';
  let github: FakeGitHub;
  let folder: string;
  const load = (reference = 'acme/policy/team/hookproof.yml@feature/work', token = github.token) =>
    loadPolicy(reference, { token, apiUrl: github.apiUrl });
  const blob = (name) => {
    const bytes = execFileSync('git', ['cat-file', 'blob', name], { cwd: folder, stdio: 'pipe' });
    return { encoding: 'base64', content: bytes.toString('base64').replace(/.{60}/g, '$&\n'), size: bytes.length };
  };

  beforeEach(async () => {
    folder = writeRepository(FILES);
    github = await FakeGitHub.start({ enterprise: true });
    github.route(CONTENTS, ({ params: { ref, path }, viewer }) =>
      viewer && path in FILES
        ? { body: shaped('content-file', { type: 'file', ...blob(`${ref}:${path}`) }) }
        : replies.notFound,
    );
    github.route('GET /repos/{owner}/{repo}/git/blobs/{file_sha}', ({ params }) => ({
      body: shaped('blob', blob(params.file_sha)),
    }));
    github.route('GET /repos/{owner}/{repo}/git/trees/{tree_sha}', ({ params }) => {
      const entries = git(folder, 'ls-tree', '-rt', params.tree_sha)
        .split('\n')
        .map((line) => line.split(/\s/));
      const tree = entries.map(([mode, type, sha, path]) => ({ mode, type, sha, path }));
      return { body: shaped('git-tree', { tree, truncated: false }) };
    });
  });
  afterEach(() => github.close());

  test('is the same policy as on disk, modes included', async () => {
    const [remote, local] = [await load(), await loadPolicy(`${folder}/team/hookproof.yml`)];
    expect(remote).toMatchObject({
      source: 'acme/policy/team/hookproof.yml@feature/work',
      digest: local.digest,
      baseline: BASELINE,
    });
  });

  test('one that the token cannot see is an error', async () => {
    await expect(load(undefined, '')).rejects.toThrow('a private repository needs a token');
    await expect(load('acme/policy/gone.yml@main')).rejects.toThrow('Cannot read the policy acme/policy/gone.yml@main');
  });

  test('a refusal is an error', async () => {
    github.fail({ on: CONTENTS, reply: replies.forbidden });
    await expect(load()).rejects.toThrow('Cannot read the policy');
  });

  test('a link in the baseline is refused', async () => {
    commit(folder, { 'team/hooks/link': { link: '../../rc' } });
    await expect(load()).rejects.toThrow('team/hooks/link is a link');
  });
});
