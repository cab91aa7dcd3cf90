import { expect, test } from 'vitest';
import { connect } from '../../../src/io/github/client.ts';
import { changedHunks, postReviewComments } from '../../../src/io/github/review-comments.ts';
import { openPullRequest, PULL } from '../../action/runner.ts';

const THREAD = { owner: 'acme', repo: 'api', pull_number: PULL };
const COMMENT = { key: 'k', path: 'a.sh', firstLine: 1, lastLine: 2, text: 'Text' };

async function opened() {
  const pull = await openPullRequest({ 'a.sh': 'a\nb\n' }, { 'a.sh': 'c\nd\n' });
  pull.fake.tokens.set('other', { login: 'dev' });
  const as = (token) => connect({ token, apiUrl: pull.fake.apiUrl });
  return { pull, github: as(pull.fake.token), other: as('other') };
}

test("a comment on several lines is posted once, and someone else's copy of its marker does not count", async () => {
  const { pull, github, other } = await opened();
  for (const client of [other, github, github]) await postReviewComments(client, THREAD, pull.head, [COMMENT]);
  expect(pull.reviewComments).toMatchObject([
    { user: { login: 'dev' } },
    { user: { login: 'github-actions[bot]' }, start_line: 1, start_side: 'RIGHT', line: 2, side: 'RIGHT' },
  ]);
});

test('the diff of a newer push is not taken for that of the audited commit', async () => {
  const { pull, github } = await opened();
  const audited = pull.head;
  expect((await changedHunks(github, THREAD, audited)).get('a.sh')).toMatch(/^@@.*\n-a\n-b\n\+c\n\+d$/);
  pull.push({ 'a.sh': 'e\n' });
  expect((await changedHunks(github, THREAD, audited)).size).toBe(0);
});
