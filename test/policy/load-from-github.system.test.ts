import { execFileSync } from 'node:child_process';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { loadPolicy } from '../../src/commands/load-policy.ts';
import { FakeGitHub, replies, shaped } from '../support/fake-github/index.ts';
import { commit, git, writeRepository } from '../support/repository.ts';
import { BASELINE, FILES } from './baseline-sample.ts';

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

test('a missing permission is an error', async () => {
  github.fail({ on: CONTENTS, reply: replies.forbidden });
  await expect(load()).rejects.toThrow('Cannot read the policy');
});

test('a link in the baseline is rejected', async () => {
  commit(folder, { 'team/hooks/link': { link: '../../rc' } });
  await expect(load()).rejects.toThrow('team/hooks/link is a link');
});
