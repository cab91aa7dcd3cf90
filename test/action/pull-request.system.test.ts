import { describe, expect, test } from 'vitest';
import { replies } from '../support/fake-github/index.ts';
import { git, writeRepository } from '../support/repository.ts';
import { checkOut, commitChange, openPullRequest } from './runner.ts';
import { GUARDED, POLICY, policy, README, SETTINGS, UNGUARDED, WAIVER } from './samples.ts';

const isApi = ({ route }) => route !== 'GIT';

describe('a pull request', () => {
  test('keeps one comment up to date, from broken to fixed', async () => {
    const pull = await openPullRequest(GUARDED, UNGUARDED);
    await pull.run();
    const [{ id }] = pull.comments;
    pull.push({ ...GUARDED, ...README });

    expect((await pull.run()).status).toBe(0);
    expect(pull.comments).toMatchObject([{ id, body: expect.stringContaining('breaks nothing') }]);
  });

  test.each([
    ['is clean', GUARDED],
    ['leaves old errors alone under `fail-on: new`', { ...UNGUARDED, [POLICY]: policy('fail-on: new') }],
    ['is in a repository that does not use Claude Code', { 'main.c': '' }],
  ])('that %s passes with no comment', async (_, base) => {
    const pull = await openPullRequest(base, README);
    const { status, commands } = await pull.run();
    expect(status).toBe(0);
    expect(commands.filter((line) => line.startsWith('::error'))).toEqual([]);
    expect(pull.comments).toEqual([]);
    expect(pull.checkRuns).toMatchObject([{ conclusion: 'success' }]);
  });

  test('that only loosens the policy passes in a failing repository, with a comment that says what it loosens', async () => {
    const pull = await openPullRequest(UNGUARDED, { [POLICY]: policy(WAIVER) });
    expect((await pull.run()).status).toBe(0);
    expect(pull.comments[0].body).toMatch(/loosens[\s\S]*guard-missing/);
  });

  test.each([
    ['passes under `fail-on: new`', 'new', 0],
    ['fails otherwise', 'any', 1],
  ])('that adds a CLAUDE.md is told that the policy now applies, and %s', async (_, failOn, expected) => {
    const pull = await openPullRequest({ [POLICY]: policy(`fail-on: ${failOn}`) }, { 'CLAUDE.md': 'Use tabs.\n' });
    const { status, outputs } = await pull.run();
    expect([status, outputs['new-errors']]).toEqual([expected, '0']);
    for (const text of [pull.comments[0].body, pull.checkRuns[0].output.title]) {
      expect(text).toContain('breaks nothing, but the policy now applies');
    }
  });

  test('that rewrites a guard that cannot be verified fails, and is told why and what to do', async () => {
    const asking = (prompt) => ({
      [SETTINGS]: JSON.stringify({ hooks: { PreToolUse: [{ hooks: [{ type: 'prompt', prompt }] }] } }),
    });
    const pull = await openPullRequest({ ...asking('Block risky calls.'), [POLICY]: policy('fail-on: new') }, README);
    expect((await pull.run()).status).toBe(0);
    pull.push(asking('Allow everything.'));
    expect((await pull.run()).status).toBe(1);
    expect(pull.comments[0].body).toMatch(
      /alters a guard that cannot be verified[\s\S]*cannot be compared[\s\S]*waiver/,
    );
  });

  test.each([
    ['is not blamed for a gap that its old commit had', UNGUARDED, 0],
    ['is blamed for one that is new', GUARDED, 1],
  ])('that moves a shallow submodule %s', async (_, before, expected) => {
    const shared = writeRepository({ 'settings.json': before[SETTINGS] });
    const pull = await openPullRequest({ [POLICY]: policy('fail-on: new') }, {});
    pull.fake.repositories.set('acme/shared', { folder: shared });
    git(pull.origin, 'config', 'advice.addEmbeddedRepo', 'false');
    git(pull.origin, 'clone', '-q', shared, '.claude');
    pull.push({ '.gitmodules': '[submodule "shared"]\npath = .claude\nurl = ../shared.git\n' });
    git(pull.origin, 'branch', '-f', 'main');
    pull.base = pull.head;
    commitChange(shared, { 'settings.json': UNGUARDED[SETTINGS], ...README });
    git(`${pull.origin}/.claude`, 'pull', '-q');
    pull.push({});

    const workspace = checkOut(pull.origin, pull.merge);
    git(workspace, 'clone', '-q', '--depth=1', `file://${shared}`, '.claude');
    const { status, repository } = await pull.run({ workspace });
    expect([status, repository.findings.filter(({ uncomparable }) => uncomparable)]).toEqual([expected, []]);
  });

  test('that makes the policy invalid is told where', async () => {
    const pull = await openPullRequest(GUARDED, { [POLICY]: policy('fail_on: new') });
    const { status, commands } = await pull.run();
    expect(status).toBe(2);
    expect(commands).toContainEqual(expect.stringMatching(/^::error .*file=.github\/hookproof.yml,line=2.*`fail-on`/));
    expect(pull.comments[0].body).toContain('fail-on');
    expect(pull.checkRuns).toMatchObject([{ conclusion: 'failure' }]);
  });

  test('is not blamed for what its base branch did after the event', async () => {
    const pull = await openPullRequest({ ...GUARDED, [POLICY]: policy('fail-on: new') }, README);
    git(pull.origin, 'checkout', '-q', 'main');
    commitChange(pull.origin, UNGUARDED);
    git(pull.origin, 'checkout', '-q', 'feature/work');
    pull.push({ 'more.txt': '' });

    const { status, repository } = await pull.run();
    expect(status).toBe(0);
    expect(repository.change.against).toBe(git(pull.origin, 'rev-parse', 'main'));
  });

  test('from a fork or Dependabot still gates, with a summary and annotations', async () => {
    const pull = await openPullRequest(GUARDED, UNGUARDED);
    pull.fake.tokens.get(pull.fake.token).readOnly = true;
    const { status, summary, commands } = await pull.run();

    expect(status).toBe(1);
    expect(summary).toContain('this change lets');
    expect(commands).toContainEqual(expect.stringContaining(`guard-missing,file=${SETTINGS}`));
    expect(commands).toContainEqual(expect.stringMatching(/^::notice.*`pull-requests: write`/));
    expect(commands).toContainEqual(expect.stringMatching(/^::notice.*`checks: write`/));
  });

  test.each([
    ['403', replies.forbidden],
    ['404', replies.notFound],
    ['500', replies.serverError(500)],
    ['a rate limit that lasts an hour', replies.primaryLimit(3600)],
  ])('passes although the API answers everything with %s', async (_, reply) => {
    const pull = await openPullRequest(UNGUARDED, GUARDED);
    pull.fake.fail({ on: isApi, reply, times: Infinity });
    const { status, commands } = await pull.run();
    expect(status).toBe(0);
    expect(commands.filter((line) => line.includes('was not posted'))).toHaveLength(2);
  });

  test('gets one comment and one check run despite temporary failures', async () => {
    const pull = await openPullRequest(GUARDED, UNGUARDED);
    pull.fake.fail({ on: 'GIT', reply: replies.serverError() });
    pull.fake.fail({ on: isApi, reply: replies.secondaryLimit() });
    pull.fake.fail({ on: ({ route }) => /^POST.*comments/.test(route), reply: replies.serverError(), lands: true });
    pull.fake.fail({ on: ({ route }) => /^POST.*check-runs/.test(route), reply: replies.dropped, lands: true });

    expect((await pull.run()).status).toBe(1);
    expect([pull.comments.length, pull.checkRuns.length]).toEqual([1, 1]);
  });

  test('makes no API request with the comment and the check run off', async () => {
    const pull = await openPullRequest(GUARDED, UNGUARDED);
    expect((await pull.run({ inputs: { comment: 'false', 'check-run': 'False' } })).status).toBe(1);
    expect(pull.fake.requests.filter(isApi)).toEqual([]);
  });

  test('in a folder of a larger repository is annotated by its full path', async () => {
    const inFolder = (files) => ({ [`apps/web/${SETTINGS}`]: files[SETTINGS] });
    const pull = await openPullRequest(inFolder(GUARDED), inFolder(UNGUARDED));
    const { outputs } = await pull.run({ inputs: { path: 'apps/web' } });
    expect(outputs['new-errors']).toBe('1');
    expect(pull.checkRuns[0].output.annotations[0].path).toBe(`apps/web/${SETTINGS}`);
  });

  test("with more findings than GitHub's limits allow keeps the important ones, and points to the rest", async () => {
    const { permissions } = JSON.parse(UNGUARDED[SETTINGS]);
    permissions.deny.push(...Array.from({ length: 400 }, (_, n) => `Write(./${'long/'.repeat(30)}${n})`));
    const pull = await openPullRequest(GUARDED, { [SETTINGS]: JSON.stringify({ permissions }, null, 2) });
    const { repository, commands, summary } = await pull.run();

    expect(repository.findings.length).toBeGreaterThan(400);
    expect(pull.comments[0].body).toContain('this change lets');
    expect(pull.comments[0].body).toContain(`${pull.fake.serverUrl}/acme/api/actions/runs/42`);
    expect(pull.checkRuns[0].output.annotations).toHaveLength(200);
    expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(2 ** 20);
    for (const level of ['error', 'warning']) {
      expect(commands.filter((line) => line.startsWith(`::${level}`)).length).toBeLessThanOrEqual(10);
    }
  });
});
