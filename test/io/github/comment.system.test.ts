import fc from 'fast-check';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { connect } from '../../../src/io/github/client.ts';
import { upsertComment } from '../../../src/io/github/comment.ts';
import { FakeGitHub, replies } from '../../support/fake-github/index.ts';
import { servePullRequests } from '../../support/fake-github/pull-requests.ts';

const BOT = 'github-actions[bot]';
const MARKER = '<!-- hookproof:root -->\n';
let fake: FakeGitHub;
let pulls: ReturnType<typeof servePullRequests>;

beforeEach(async () => {
  fake = await FakeGitHub.start();
  pulls = servePullRequests(fake);
});
afterEach(() => fake.close());

const keep = (text, { token = fake.token, ...options } = {}) =>
  upsertComment(
    connect({ token, apiUrl: fake.apiUrl }),
    { owner: 'acme', repo: 'api', issue_number: 7 },
    { key: 'root', render: () => text, isNews: true, ...options },
  );
const bodies = () => pulls.comments.map(({ body }) => body);

test("finds its comment on a late page, past a pasted marker and another workflow's comments", async () => {
  pulls.addComment(7, 'mallory', `${MARKER}Pasted`);
  pulls.addComment(7, 'github-actions', `${MARKER}A user with a like name`);
  pulls.addComment(7, BOT, `Quoting ${MARKER}`);
  pulls.addComment(7, BOT, '<!-- hookproof:apps%2Fweb%2F -->\nAnother folder');
  for (let n = 0; n < 230; n++) pulls.addComment(7, 'someone', 'Chatter');
  const others = bodies();
  pulls.addComment(7, BOT, `${MARKER}Old`);

  await keep('New');
  expect(bodies()).toEqual([...others, `${MARKER}New`]);
});

test.each([
  ['a user', 'ada', 'ada'],
  ['an App', 'audit[bot]', 'audit[bot]'],
])('knows its comment with the token of %s', async (_, login, author) => {
  fake.tokens.set('other', { login });
  pulls.addComment(7, BOT, `${MARKER}Not ours`);
  pulls.addComment(7, author, `${MARKER}Old`);
  await keep('New', { token: 'other' });
  expect(bodies()).toEqual([`${MARKER}Not ours`, `${MARKER}New`]);
});

test('without news, starts no comment but updates an old one', async () => {
  await keep('Fine', { isNews: false });
  expect(bodies()).toEqual([]);
  pulls.addComment(7, BOT, `${MARKER}Broken`);
  await keep('Fine', { isNews: false });
  expect(bodies()).toEqual([`${MARKER}Fine`]);
});

test('writes nothing when nothing changed', async () => {
  pulls.addComment(7, BOT, `${MARKER}Same`);
  await keep('Same');
  expect(fake.requests.filter(({ route }) => /^(POST|PATCH) \/repos/.test(route))).toEqual([]);
});

test('fills the room that it is given, and no more', async () => {
  await keep('', { render: (maxBytes) => 'x'.repeat(maxBytes) });
  expect(bodies()[0]).toHaveLength(65_536);
});

test('removes the twin left by a write that landed late', async () => {
  let attempts = 0;
  const landsLate = ({ route }) => {
    if (!/^POST.*comments/.test(route)) return false;
    if (++attempts === 2) pulls.addComment(7, BOT, `${MARKER}New`);
    return attempts === 1;
  };
  fake.fail({ on: landsLate, reply: replies.serverError(504), times: 2 });
  await keep('New');
  expect([attempts, bodies()]).toEqual([2, [`${MARKER}New`]]);
});

test('starts again when its comment is deleted under it', async () => {
  pulls.addComment(7, BOT, `${MARKER}Old`);
  fake.fail({ on: ({ route }) => route.startsWith('PATCH') && pulls.comments.pop(), reply: replies.notFound });
  await keep('New');
  expect(bodies()).toEqual([`${MARKER}New`]);
});

test('leaves exactly one comment, whichever requests fail and whether or not they land', async () => {
  const reply = fc.constantFrom(replies.serverError(), replies.dropped, replies.secondaryLimit());
  const failures = fc.array(fc.record({ at: fc.nat(4), reply, lands: fc.boolean() }), { maxLength: 2 });
  await fc.assert(
    fc.asyncProperty(failures, fc.nat(2), async (plan, existing) => {
      pulls.comments.length = 0;
      for (let n = 0; n < existing; n++) pulls.addComment(7, BOT, `${MARKER}Old`);
      let isRunning = true;
      const start = fake.requests.length + 1;
      for (const { at, ...failure } of plan) {
        fake.fail({ ...failure, on: () => isRunning && fake.requests.length === start + at });
      }
      await keep('New');
      isRunning = false;
      expect(bodies()).toEqual([`${MARKER}New`]);
    }),
    { seed: 4, numRuns: 15 },
  );
});
