import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { enableDebug } from '../../../src/core/debug.ts';
import { connect, createOnce } from '../../../src/io/github/client.ts';
import { FakeGitHub, replies } from '../../support/fake-github/index.ts';
import { servePullRequests } from '../../support/fake-github/pull-requests.ts';

const LIST = 'GET /repos/{owner}/{repo}/issues/{issue_number}/comments';
const CREATE = 'POST /repos/{owner}/{repo}/issues/{issue_number}/comments';
const thread = { owner: 'acme', repo: 'api', issue_number: 7 };
const WHO = 'query { viewer { login } }';
const viewer = { viewer: { login: 'github-actions[bot]' } };

describe.each([false, true])('Enterprise Server: %s', (enterprise) => {
  let fake: FakeGitHub;
  let pulls: ReturnType<typeof servePullRequests>;
  const client = (options = {}) => connect({ token: fake.token, apiUrl: `${fake.apiUrl}/`, ...options });

  beforeEach(async () => {
    fake = await FakeGitHub.start({ enterprise });
    pulls = servePullRequests(fake);
    pulls.addComment(7, 'someone', 'First');
  });
  afterEach(() => fake.close());

  test.each([
    ['502', replies.serverError()],
    ['a dropped connection', replies.dropped],
    ['a body that breaks off', { body: [{ id: 1 }], drop: 'midway' }],
    ['a secondary limit', replies.secondaryLimit()],
    ['429', replies.secondaryLimit(0, 429)],
  ])('repeats a read after %s', async (_, reply) => {
    fake.fail({ on: LIST, reply });
    expect((await client().issues.listComments(thread)).data).toMatchObject([{ body: 'First' }]);
    expect(fake.requests).toHaveLength(2);
  });

  test.each([
    ['RATE_LIMITED', replies.queryLimit()],
    ['RATE_LIMIT', replies.queryLimit(0, 'RATE_LIMIT')],
    [
      'a secondary limit',
      { ...replies.secondaryLimit(), status: 200, body: { errors: [replies.secondaryLimit().body] } },
    ],
    ['504', replies.serverError(504)],
  ])('repeats a query after %s', async (_, reply) => {
    fake.fail({ on: 'POST /graphql', reply });
    expect(await client().graphql(WHO)).toEqual(viewer);
  });

  if (enterprise) return;

  test('waits for the primary limit to reset, and says so', async () => {
    const said = [];
    fake.fail({ on: CREATE, reply: replies.primaryLimit() });
    await client({ onWait: (text) => said.push(text) }).issues.createComment({ ...thread, body: 'Second' });
    expect(said).toEqual(["Waiting 1 s for GitHub's rate limit"]);
    expect(pulls.comments).toHaveLength(2);
  });

  test('gives up on a limit that lasts too long, or never ends', async () => {
    fake.fail({ on: LIST, reply: replies.primaryLimit(600) });
    await expect(client({ maxWaitMs: 5000 }).issues.listComments(thread)).rejects.toThrow('rate limit');
    fake.fail({ on: LIST, reply: replies.secondaryLimit(), times: Infinity });
    await expect(client().issues.listComments(thread)).rejects.toThrow('rate limit');
    expect(fake.requests).toHaveLength(7);
  });

  test.each([replies.forbidden, replies.notFound])(
    'does not repeat a read after $status, and gives a UserError',
    async (reply) => {
      fake.fail({ on: LIST, reply });
      await expect(client().issues.listComments(thread)).rejects.toMatchObject({
        name: 'UserError',
        status: reply.status,
      });
      expect(fake.requests).toHaveLength(1);
    },
  );

  test('repeats neither a POST nor a request that asks not to be', async () => {
    fake.fail({ on: () => true, reply: replies.serverError(), times: 2 });
    await expect(client().issues.createComment({ ...thread, body: 'x' })).rejects.toMatchObject({ status: 502 });
    await expect(client().graphql(WHO, { request: { retries: 0 } })).rejects.toMatchObject({ status: 502 });
    expect(fake.requests).toHaveLength(2);
  });

  test('logs each request, with no token and no name of a repository', async () => {
    const lines = [];
    enableDebug((line) => lines.push(line));
    fake.fail({ on: LIST, reply: replies.secondaryLimit() });
    const github = client();
    await github.paginate(github.issues.listComments, { ...thread, per_page: 100 });
    const request = 'GitHub GET /repos/{owner}/{repo}/issues/7/comments';
    expect(lines.map((line) => line.replace(/, \d+ ms$/, ''))).toEqual([`${request}: 403`, `${request}: 200`]);
  });

  test('asks for the token again before each attempt', async () => {
    const tokens = ['old', fake.token];
    fake.fail({ on: LIST, reply: replies.secondaryLimit() });
    await client({ token: async () => tokens.shift() }).issues.listComments(thread);
    expect(fake.requests.map(({ token }) => token)).toEqual(['old', fake.token]);
  });

  test.each([true, false])('creates one of a thing when the failed write landed: %s', async (lands) => {
    const github = client();
    fake.fail({ on: CREATE, reply: replies.serverError(), lands });
    await createOnce(
      async () => (await github.issues.createComment({ ...thread, body: 'Second' })).data,
      async () => (await github.issues.listComments(thread)).data[1],
    );
    expect(pulls.comments.map(({ body }) => body)).toEqual(['First', 'Second']);
  });

  test("the fake objects to requests and replies that do not fit GitHub's description", async () => {
    const github = client();
    fake.route('GET /repos/{owner}/{repo}', () => ({ body: { name: 'api' } }));
    await Promise.allSettled([
      github.issues.createComment({ ...thread, text: 'x' }),
      github.issues.listComments({ ...thread, pagesize: 5 }),
      github.repos.get({ owner: 'acme', repo: 'api' }),
      github.graphql('query { viewer { nickname } }'),
    ]);
    const violations = fake.violations.splice(0).join('\n');
    for (const problem of ["property 'body'", 'parameter pagesize', 'reply must have', 'field "nickname"']) {
      expect(violations).toContain(problem);
    }
  });
});
