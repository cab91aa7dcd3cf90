import { expect, test } from 'vitest';
import { replies } from '../../support/fake-github/index.ts';
import { commit } from '../../support/repository.ts';
import { GUARDED, organisationOf, PLAIN, UNGUARDED } from './support.ts';

const CREATE = 'POST /repos/{owner}/{repo}/issues';
const writes = ({ requests }) => requests.filter(({ route }) => /^(POST|PATCH) \/repos/.test(route)).length;

test('one issue follows a repository as it fails, changes, passes and fails again', async () => {
  const { scan, fake, issues, folders, pushed } = await organisationOf({
    open: UNGUARDED,
    ruled: GUARDED,
    plain: PLAIN,
  });
  const push = async (files) => {
    commit(folders.open, files);
    pushed(folders.open);
    await scan({ issues: true });
  };
  await scan();
  expect(issues).toEqual([]);

  await scan({ issues: true });
  expect(issues).toMatchObject([
    { repository: 'acme/open', state: 'open', body: expect.stringContaining('env-files') },
  ]);
  expect(issues[0].body).not.toContain('ruled');
  expect(fake.requests.filter(({ route, params }) => route.includes('issues') && params.repo !== 'open')).toEqual([]);

  await push({ 'README.md': 'Unrelated' });
  expect(writes(fake)).toBe(1);

  await push({ '.claude/settings.json': '{,}' });
  expect(issues).toMatchObject([{ body: expect.stringContaining('settings-unreadable') }]);

  await push(GUARDED);
  expect(issues).toMatchObject([{ state: 'closed' }]);

  await push({ '.claude/settings.json': '{}' });
  expect(issues).toMatchObject([{ state: 'open' }]);

  fake.repositories.delete('acme/open');
  await push(GUARDED);
  expect(issues).toMatchObject([{ state: 'open' }]);
});

test('a creation that times out makes no twin, and a pasted marker is not taken for ours', async () => {
  const { scan, fake, issues } = await organisationOf({ open: UNGUARDED });
  const pasted = {
    repository: 'acme/open',
    number: 1,
    author: 'dev',
    title: '',
    body: '<!-- hookproof:organisation -->',
    state: 'open',
  };
  issues.push({ ...pasted });
  fake.fail({ on: CREATE, reply: replies.serverError(), lands: true });
  await scan({ issues: true });
  expect(issues).toMatchObject([pasted, { author: 'github-actions[bot]' }]);
});

test('a missing permission is a warning, which changes no result and names no private repository in public', async () => {
  const { scan, fake, create } = await organisationOf({ secret: UNGUARDED });
  create('site', UNGUARDED, { visibility: 'PUBLIC' });
  fake.fail({ on: CREATE, reply: replies.forbidden, times: 2 });
  const warnings = [];
  const report = await scan({ issues: true, withholdsPrivate: true, onWarning: (text) => warnings.push(text) });
  expect(report.status).toBe('fail');
  expect(warnings).toEqual([
    'Could not update the issue in a private repository.',
    expect.stringMatching(/acme\/site: .*issues: write/),
  ]);
});
