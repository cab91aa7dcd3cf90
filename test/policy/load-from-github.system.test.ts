import { afterEach, beforeEach, expect, test } from 'vitest';
import { loadPolicy } from '../../src/commands/load-policy.ts';
import { serveContents } from '../support/fake-github/contents.ts';
import { FakeGitHub, replies } from '../support/fake-github/index.ts';
import { commit, writeRepository } from '../support/repository.ts';
import { BASELINE, FILES } from './baseline-sample.ts';

const CONTENTS = 'GET /repos/{owner}/{repo}/contents/{path}';
let github: FakeGitHub;
let folder: string;
const load = (reference = 'acme/policy/team/hookproof.yml@feature/work', token = github.token, onWait = undefined) =>
  loadPolicy(reference, { token, githubUrl: github.serverUrl, onWait });
const digestOnDisk = async () => (await loadPolicy(`${folder}/team/hookproof.yml`)).digest;

beforeEach(async () => {
  folder = writeRepository(FILES);
  github = await FakeGitHub.start({ enterprise: true });
  github.repositories.set('acme/policy', { folder });
  serveContents(github);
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

test('a baseline costs two REST requests, and a query for each hundred files', async () => {
  commit(
    folder,
    Object.fromEntries(Array.from({ length: 120 }, (_, index) => [`team/hooks/${index}.sh`, `# ${index}`])),
  );
  expect((await load()).digest).toBe(await digestOnDisk());
  const queries = github.requests.filter(({ route }) => route === 'POST /graphql');
  const others = github.requests.filter(({ route }) => !/graphql|blobs/.test(route));
  const blobs = github.requests.filter(({ route }) => route.includes('blobs'));
  const binary = Object.values(FILES).filter((file) => (file.content ?? file).includes('\0'));
  expect([queries.length, others.length, blobs.length]).toEqual([2, 2, binary.length]);
});

test('a file that GraphQL cuts short is read whole', async () => {
  commit(folder, { 'team/hooks/long.sh': `${'# é\n'.repeat(150_000)}exit 2\n` });
  expect((await load()).digest).toBe(await digestOnDisk());
});

test('a public one needs no token', async () => {
  github.repositories.set('acme/policy', { folder, isPublic: true });
  expect((await load(undefined, '')).digest).toBe(await digestOnDisk());
});

test('a short rate limit is waited out aloud, and the hourly one is an error at once', async () => {
  const said = [];
  github.fail({ on: CONTENTS, reply: replies.secondaryLimit() });
  await load(undefined, undefined, (text) => said.push(text));
  github.requestsLeft = 0;
  await expect(load(undefined, undefined, (text) => said.push(text))).rejects.toThrow('rate limit is used up');
  expect(said).toEqual(["Waiting 0 s for GitHub's rate limit"]);
});

test('a token with a line break in it is refused, and not quoted', async () => {
  const error = await load(undefined, 'first\nsecond').catch(String);
  expect(error).toContain('a character that no token has');
  expect(error).not.toContain('second');
});
