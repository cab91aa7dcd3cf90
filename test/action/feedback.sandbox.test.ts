import { expect, test } from 'vitest';
import { visibleLines } from '../report/visible.ts';
import { replies } from '../support/fake-github/index.ts';
import { openPullRequest } from './runner.ts';
import { HOOK, HOOKED, hook, POLICY, policy, README } from './samples.ts';

const CREATE = 'POST /repos/{owner}/{repo}/pulls/{pull_number}/comments';
const BASE = { ...HOOKED, [POLICY]: policy('platforms: [linux]', 'contact: https://wiki.example.com/hooks') };

test('`exit 1` gets a short comment, and one suggestion however often the check runs', async () => {
  const pull = await openPullRequest(BASE, hook({ exit: 1 }));
  pull.fake.fail({ on: CREATE, reply: replies.serverError(), lands: true });
  await pull.run();

  const [{ body }] = pull.comments;
  expect(visibleLines(body).length).toBeLessThanOrEqual(25);
  expect(visibleLines(body).join('\n')).toMatch(
    /wrong-exit-code[\s\S]*secrets.sh:8[\s\S]*`env-files`[\s\S]*hookproof try[\s\S]*^\+ +exit 2/m,
  );
  expect(body.split('Existing findings')[0]).not.toContain('hookproof init');
  expect(pull.reviewComments).toMatchObject([
    {
      commit_id: pull.head,
      path: HOOK,
      line: 8,
      side: 'RIGHT',
      body: expect.stringContaining('```suggestion\n    exit 2 ;;\n```'),
    },
  ]);

  pull.push(README);
  await pull.run();
  expect(pull.reviewComments).toHaveLength(1);
});

test('a suggestion that is refused costs only a notice', async () => {
  const pull = await openPullRequest(BASE, hook({ exit: 1 }));
  pull.fake.fail({ on: CREATE, reply: replies.invalid('line must be part of the diff') });
  const { status, commands } = await pull.run();
  expect([status, pull.comments.length, pull.checkRuns.length, pull.reviewComments.length]).toEqual([1, 1, 1, 0]);
  expect(commands).toContainEqual(expect.stringMatching(/^::notice.*The suggestion was not posted/));
});
