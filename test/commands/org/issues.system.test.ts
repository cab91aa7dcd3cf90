import { expect, onTestFinished, test, vi } from 'vitest';
import { WRITE_LIMITS } from '../../../src/io/github/write-pace.ts';
import { replies } from '../../support/fake-github/index.ts';
import { serveApp } from '../../support/fake-github/organisation.ts';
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

test('the report is handed over first, and writes keep to the pause that GitHub asks for', async () => {
  const { scan, fake, issues } = await organisationOf({ one: UNGUARDED, two: UNGUARDED });
  fake.writePauseMs = 1000;
  const writesAtReport = [];
  await scan({ issues: true, onReport: async () => writesAtReport.push(writes(fake)) });
  expect([writesAtReport, writes(fake), issues.length]).toEqual([[0], 2, 2]);
});

test("what the hour's limit has no room for is left to the next scan", async () => {
  const { scan, fake, issues } = await organisationOf({ one: UNGUARDED, two: UNGUARDED, three: UNGUARDED });
  const limit = vi.spyOn(WRITE_LIMITS, 'perHour', 'get').mockReturnValue(1);
  onTestFinished(() => limit.mockRestore());
  const warnings = [];
  const scanAgain = () => scan({ issues: true, onWarning: (text) => warnings.push(text) });
  await scanAgain();
  await scanAgain();
  fake.fail({ on: CREATE, reply: replies.secondaryLimit(), times: Infinity });
  await scanAgain();
  expect(issues).toHaveLength(2);
  expect(warnings.map((text) => /issues of (\d+)/.exec(text)?.[1])).toEqual(['2', '1', '1']);
});

test('an App is told which permission it lacks, and still audits if that is only for issues', async () => {
  const { scan, fake, access } = await organisationOf({ open: UNGUARDED });
  const warnings = [];
  const scanWith = (permissions) =>
    scan(
      { issues: true, onWarning: (text) => warnings.push(text) },
      access({ app: serveApp(fake, { permissions }), writesIssues: true }),
    );
  await expect(scanWith({ metadata: 'read', issues: 'write' })).rejects.toThrow('It lacks `contents: read`.');
  expect((await scanWith({ metadata: 'read', contents: 'read', issues: 'read' })).status).toBe('fail');
  expect([warnings, writes(fake)]).toEqual([[expect.stringContaining('`issues: write`')], 0]);
});

test("an issue gives the policy's contact, and follows it when it changes", async () => {
  const naming = (contact) => ({ '.github/hookproof.yml': `contact: ${contact}\n` });
  const { scan, issues, folders, pushed } = await organisationOf({ open: { ...UNGUARDED, ...naming('Security') } });
  await scan({ issues: true });
  expect(issues[0].body).toContain('**Help:** Security');

  commit(folders.open, naming('Platform'));
  pushed(folders.open);
  await scan({ issues: true });
  expect(issues[0].body).toContain('**Help:** Platform');
});
