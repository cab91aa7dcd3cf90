import { describe, expect, onTestFinished, test } from 'vitest';
import { connect } from '../../../src/io/github/client.ts';
import { listRepositories } from '../../../src/io/github/listing.ts';
import { FakeGitHub, QueryError, replies } from '../../support/fake-github/index.ts';
import { serveOrganisation } from '../../support/fake-github/organisation.ts';
import { writeRepository } from '../../support/repository.ts';

const folder = writeRepository({ 'README.md': 'Hello' });
const failWith = (type) => () => {
  throw new QueryError(type, 'Not for you');
};

async function start(count, kind?) {
  const fake = await FakeGitHub.start();
  onTestFinished(() => fake.close());
  const served = serveOrganisation(fake, 'acme', kind);
  for (let index = 0; index < count; index++) served.add(`r${index}`, folder);
  const list = (owner = 'acme', token = fake.token) =>
    listRepositories(connect({ token, apiUrl: fake.apiUrl }), owner, { paths: ['README.md', '.claude'] });
  return { ...served, fake, list };
}

describe('the listing', () => {
  test.each(['Organization', 'User'])('reads the repositories of a %s, fifty to a request', async (kind) => {
    const { fake, list } = await start(120, kind);
    const { owner, repositories, errors } = await list('ACME');
    expect([owner, repositories.length, errors, fake.requests.length]).toEqual(['acme', 120, [], 3]);
  });

  test('says which of the given paths each repository has', async () => {
    const { list } = await start(1);
    expect([...(await list()).repositories[0].paths]).toEqual([['README.md', 'file']]);
  });

  test('rejects an answer from a server that is not GitHub', async () => {
    const { fake, list } = await start(1);
    fake.fail({ on: 'POST /graphql', reply: { body: '<html>Sign in</html>' } });
    await expect(list()).rejects.toMatchObject({ name: 'UserError', message: expect.stringContaining('address') });
  });

  test('halves a page that times out, and loses nothing', async () => {
    const { fake, list } = await start(60);
    fake.fail({ on: ({ body }) => body.variables.size > 20, reply: replies.serverError(504), times: Infinity });
    const { repositories, errors } = await list();
    expect(repositories.map(({ name }) => name)).toEqual(Array.from({ length: 60 }, (_, index) => `acme/r${index}`));
    expect(errors).toEqual([]);
  });

  test('halves a page that comes back with holes because it was too heavy', async () => {
    const { add, list } = await start(3);
    const object = (_, { body }) =>
      body.variables.size > 25 ? failWith('RESOURCE_LIMITS_EXCEEDED')() : { __typename: 'Tree' };
    add('heavy', folder, { object });
    const { paths, problem } = (await list()).repositories[3];
    expect([paths.get('.claude'), problem]).toEqual(['folder', undefined]);
  });

  test.each([
    ['a primary limit', replies.primaryLimit()],
    ['a secondary limit', replies.secondaryLimit()],
    ['a limit reported with status 200', replies.queryLimit(0, 'RATE_LIMIT')],
    ['a dropped connection', replies.dropped],
  ])('outlasts %s', async (_, reply) => {
    const { fake, list } = await start(60);
    fake.fail({ on: ({ body }) => body.variables.after, reply });
    expect(await list()).toMatchObject({ errors: [], repositories: { length: 60 } });
  });

  test('is an error when a later page cannot be had', async () => {
    const { fake, list } = await start(70);
    fake.fail({ on: ({ body }) => body.variables.after, reply: replies.badCredentials });
    expect(await list()).toMatchObject({
      repositories: { length: 50 },
      errors: [expect.stringMatching(/partial, with 50 of 70 repositories: Bad credentials/)],
    });
  });

  test('is an error when GitHub withholds a repository', async () => {
    const { add, list } = await start(2);
    add('hidden', folder, { nameWithOwner: failWith('FORBIDDEN') });
    expect((await list()).errors).toEqual(['The listing is partial, with 2 of 3 repositories: Not for you']);
  });

  test('takes a null under an error, or a hidden branch, as unknown', async () => {
    const { add, list } = await start(1);
    add('shy', folder, { object: failWith('FORBIDDEN') });
    add('branchless', folder, { defaultBranchRef: null });
    const problems = (await list()).repositories.map(({ problem }) => problem);
    expect(problems).toEqual([undefined, 'Not for you', expect.stringContaining('default branch')]);
  });

  test('rejects an unknown owner, a bad token and an empty list', async () => {
    const { list } = await start(0);
    await expect(list('amce')).rejects.toThrow('no organisation or user');
    await expect(list('acme', 'wrong')).rejects.toThrow('Bad credentials');
    expect(await list()).toMatchObject({ repositories: [], errors: [] });
  });
});
