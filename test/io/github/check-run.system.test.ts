import { afterEach, beforeEach, expect, test } from 'vitest';
import { postCheckRun } from '../../../src/io/github/check-run.ts';
import { connect } from '../../../src/io/github/client.ts';
import { FakeGitHub, replies } from '../../support/fake-github/index.ts';
import { servePullRequests } from '../../support/fake-github/pull-requests.ts';

let fake: FakeGitHub;
let checkRuns: ReturnType<typeof servePullRequests>['checkRuns'];

beforeEach(async () => {
  fake = await FakeGitHub.start();
  ({ checkRuns } = servePullRequests(fake));
});
afterEach(() => fake.close());

const annotation = (line, more) => ({ level: 'error', file: 'a.sh', line, title: 'rule', message: 'Why', ...more });
const post = (annotations = [], more = {}) =>
  postCheckRun(
    connect({ token: fake.token, apiUrl: fake.apiUrl }),
    { owner: 'acme', repo: 'api' },
    {
      name: 'Hooks',
      commit: 'abc',
      passed: false,
      title: 'No',
      detailsUrl: fake.serverUrl,
      render: () => '',
      annotations,
      ...more,
    },
  );

test('sends annotations fifty at a time, in order', async () => {
  const lines = Array.from({ length: 120 }, (_, index) => index + 1);
  await post(lines.map((line) => annotation(line)));
  expect(checkRuns[0].output.annotations.map(({ start_line }) => start_line)).toEqual(lines);
});

test('cuts what is too long, and leaves out what has no file', async () => {
  const long = '語'.repeat(70_000);
  const annotations = [annotation(1, { title: long, message: long, column: 3 }), annotation(2, { file: undefined })];
  await post(annotations, { title: long, render: (maxBytes) => 'x'.repeat(maxBytes) });
  expect(checkRuns[0].output.annotations).toMatchObject([{ start_line: 1, start_column: 3, end_column: 3 }]);
});

test.each([true, false])("is not fooled by an earlier run's check when a failed write landed: %s", async (lands) => {
  await post();
  fake.fail({ on: 'POST /repos/{owner}/{repo}/check-runs', reply: replies.serverError(), lands });
  await post([], { passed: true });
  expect(checkRuns.map(({ conclusion }) => conclusion)).toEqual(['failure', 'success']);
});
