import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { replies, shaped } from '../support/fake-github/index.ts';
import { git, scratchFolder } from '../support/repository.ts';
import { checkOut, commitChange, openPullRequest } from './runner.ts';
import { GUARDED, POLICY, policy, README, UNGUARDED, WAIVER } from './samples.ts';

const ROLLING_OUT = { [POLICY]: policy('fail-on: new') };

describe('other events', () => {
  test('a merge queue entry is compared with its base, and gets a check run but no comment', async () => {
    const pull = await openPullRequest({ ...GUARDED, ...ROLLING_OUT }, UNGUARDED);
    const payload = { merge_group: { base_sha: pull.base, head_sha: pull.merge } };
    expect((await pull.run({ name: 'merge_group', payload })).outputs).toMatchObject({ 'new-errors': '1' });
    expect(pull.checkRuns).toMatchObject([{ head_sha: pull.merge, conclusion: 'failure' }]);
    expect(pull.comments).toEqual([]);
  });

  test('a push to the default branch is compared with the commit before it', async () => {
    const pull = await openPullRequest({ ...UNGUARDED, ...ROLLING_OUT }, README);
    const push = { name: 'push', sha: pull.head, ref: 'refs/heads/main' };
    expect((await pull.run({ ...push, payload: { before: pull.base } })).status).toBe(0);
    expect((await pull.run({ ...push, payload: { before: '0'.repeat(40) } })).status).toBe(1);
  });

  test('a branch cannot add a waiver in one push and use it in the next', async () => {
    const pull = await openPullRequest(GUARDED, { [POLICY]: policy(WAIVER) });
    const before = pull.head;
    pull.push(UNGUARDED);
    const push = { name: 'push', sha: pull.head, ref: 'refs/heads/feature/work', payload: { before } };
    expect((await pull.run(push)).status).toBe(1);
  });

  test('a push that checks something else out audits that, and posts no check for the pushed commit', async () => {
    const pull = await openPullRequest(UNGUARDED, GUARDED);
    const workspace = checkOut(pull.origin, pull.base);
    const { status, repository } = await pull.run({ name: 'push', sha: pull.head, payload: {}, workspace });
    expect([status, repository.commit, pull.checkRuns]).toEqual([1, pull.base, []]);
  });

  test('a scheduled run audits the checkout as it is, and needs no token', async () => {
    const pull = await openPullRequest(UNGUARDED, README);
    const { status, repository } = await pull.run({ name: 'schedule', payload: {}, inputs: { 'github-token': '' } });
    expect([status, repository.change]).toEqual([1, undefined]);
    expect(pull.fake.requests).toEqual([]);
  });

  test.each(['pull_request_target', 'workflow_run'])('%s is rejected, with the reason', async (name) => {
    const pull = await openPullRequest(GUARDED, README);
    const { status, summary, report } = await pull.run({ name });
    expect(status).toBe(2);
    expect(summary).toContain('secrets');
    expect(report.repositories).toMatchObject([{ status: 'error', stats: { runs: 0 } }]);
    expect(pull.fake.requests).toEqual([]);
  });
});

describe("the organisation's policy", () => {
  const inputs = { policy: 'acme/security/hookproof.yml@main', 'policy-token': 'reads-the-policy' };
  const servePolicy = (fake, text) => {
    fake.tokens.set('reads-the-policy', { login: 'security[bot]', readOnly: true });
    fake.route('GET /repos/{owner}/{repo}/contents/{path}', ({ token }) =>
      token === 'reads-the-policy'
        ? { body: shaped('content-file', { encoding: 'base64', content: btoa(text) }) }
        : replies.notFound,
    );
  };

  test("is read with its own token, applied by the repository's topics, and named in every output", async () => {
    const pull = await openPullRequest(GUARDED, README);
    servePolicy(pull.fake, policy('overrides: [{ topics: [payments], guards: { git-history: required } }]'));
    const { status, log, summary, repository } = await pull.run({ inputs });

    expect(status).toBe(1);
    expect(repository.findings).toContainEqual(expect.objectContaining({ guard: 'git-history', isNew: false }));
    for (const text of [log, summary, pull.comments[0].body]) expect(text).toContain(inputs.policy);
  });

  test('is an error when it cannot be read', async () => {
    const pull = await openPullRequest(GUARDED, README);
    servePolicy(pull.fake, policy());
    const { status, outputs } = await pull.run({ inputs: { policy: inputs.policy } });
    expect([status, outputs.status]).toEqual([2, 'error']);
    expect(pull.comments[0].body).toContain('Cannot read the policy');
  });

  test('comes from the base when it is named by a path', async () => {
    const pull = await openPullRequest(
      { ...GUARDED, 'org.yml': policy() },
      { ...UNGUARDED, 'org.yml': policy(WAIVER) },
    );
    expect((await pull.run({ inputs: { policy: './org.yml' } })).status).toBe(1);
  });
});

describe('what cannot be audited fails', () => {
  const sparse = (pull) => {
    const workspace = checkOut(pull.origin, pull.merge);
    git(workspace, 'sparse-checkout', 'set', 'src');
    return { workspace };
  };
  const unreachable = (pull) => pull.fake.fail({ on: 'GIT', reply: replies.forbidden, times: Infinity });

  test.each([
    ['no checkout', () => ({ workspace: scratchFolder() }), 'Run actions/checkout first'],
    ['a checkout of the base', (pull) => ({ workspace: checkOut(pull.origin, pull.base) }), 'Remove `ref`'],
    ['a sparse checkout', sparse, 'sparse-checkout'],
    ['a base that cannot be fetched', unreachable, 'contents: read'],
    ['a misspelt format', () => ({ inputs: { formats: 'sariff' } }), 'Did you mean `sarif`?'],
    ['a switch that is neither on nor off', () => ({ inputs: { comment: 'no' } }), 'true, false'],
  ])('%s', async (_, arrange, advice) => {
    const pull = await openPullRequest(GUARDED, README);
    const { status, outputs, log } = await pull.run(arrange(pull));
    expect([status, outputs.status]).toEqual([2, 'error']);
    expect(log).toContain(advice);
    expect(log).not.toMatch(/^\s+at |bug in hookproof/m);
  });
});

describe('other checkouts', () => {
  test('one from a mirror gets its base there, when the server does not give it', async () => {
    const pull = await openPullRequest(GUARDED, UNGUARDED);
    const workspace = checkOut(pull.origin, pull.merge);
    git(workspace, 'remote', 'add', 'origin', pull.origin);
    pull.fake.repositories.set('acme/api', { folder: scratchFolder() });
    const { status, repository } = await pull.run({ workspace });
    expect([status, repository.change.against]).toEqual([1, pull.base]);
  });

  test('a forced push whose earlier commit is gone is audited as it is', async () => {
    const pull = await openPullRequest(GUARDED, README);
    const push = { name: 'push', ref: 'refs/heads/main', sha: pull.head, payload: { before: '1'.repeat(40) } };
    const { status, repository } = await pull.run(push);
    expect([status, repository.change]).toEqual([0, undefined]);
  });

  test("an event that names only the base's branch is enough, and one that names no base is not", async () => {
    const pull = await openPullRequest(GUARDED, { ...UNGUARDED, [POLICY]: policy(WAIVER) });
    expect((await pull.run({ payload: { number: 7, pull_request: { base: { ref: 'main' } } } })).status).toBe(1);
    expect((await pull.run({ payload: { pull_request: { number: 7 } } })).status).toBe(2);
  });

  test("the pull request's own commit, in place of the test merge", async () => {
    const pull = await openPullRequest(GUARDED, UNGUARDED);
    const { outputs } = await pull.run({ workspace: checkOut(pull.origin, pull.head) });
    expect(outputs['new-errors']).toBe('1');
  });

  test.each([
    ['a full clone fetches nothing', [], false],
    ["a partial clone fetches the base's files", ['--filter=blob:none'], true],
  ])('%s', async (_, filter, fetches) => {
    const pull = await openPullRequest(GUARDED, UNGUARDED);
    const workspace = scratchFolder();
    git(pull.origin, 'config', 'uploadpack.allowFilter', 'true');
    git(workspace, 'clone', '-q', ...filter, `file://${pull.origin}`, '.');
    expect((await pull.run({ workspace })).outputs['new-errors']).toBe('1');
    expect(pull.fake.requests.some(({ route }) => route === 'GIT')).toBe(fetches);
  });
});

describe('a branch that is behind, in a shallow checkout', () => {
  const push = (pull) => ({ name: 'push', sha: pull.head, ref: 'refs/heads/feature/work', payload: {} });
  const ofHead = (pull) => ({ workspace: checkOut(pull.origin, pull.head) });

  async function behind(base, onBranch, onMain, furtherCommits = 1) {
    const pull = await openPullRequest({ ...base, ...ROLLING_OUT }, onBranch);
    const fork = pull.base;
    git(pull.origin, 'checkout', '-q', 'main');
    commitChange(pull.origin, onMain);
    for (let made = 0; made < furtherCommits; made++) git(pull.origin, 'commit', '-q', '--allow-empty', '-m', 'More');
    pull.base = git(pull.origin, 'rev-parse', 'main');
    git(pull.origin, 'checkout', '-q', 'feature/work');
    pull.push({ 'more.txt': '' });
    return { pull, fork };
  }

  test.each([
    ['on a push', push, 1],
    ['with its own commit checked out', ofHead, 1],
    ['by more than the first fetch of history', push, 110],
  ])('is not blamed for what main fixed, %s', async (_, how, distance) => {
    const { pull, fork } = await behind(UNGUARDED, README, GUARDED, distance);
    const { status, repository, workspace } = await pull.run(how(pull));
    expect([status, repository.change.against]).toEqual([0, fork]);
    expect(git(workspace, 'count-objects', '-v')).toBe(git(checkOut(pull.origin, pull.head), 'count-objects', '-v'));
  });

  test('is still blamed for what it broke', async () => {
    const { pull } = await behind(GUARDED, UNGUARDED, README);
    expect((await pull.run(push(pull))).outputs).toMatchObject({ status: 'fail', 'new-errors': '1' });
  });

  test('is held to the policy that main has now', async () => {
    const { pull } = await behind(UNGUARDED, README, { [POLICY]: policy() });
    expect((await pull.run(ofHead(pull))).outputs).toMatchObject({ status: 'fail', 'new-errors': '0' });
  });

  test('is blamed for what it drops, once it is forced onto main', async () => {
    const { pull } = await behind(UNGUARDED, README, GUARDED);
    const forced = { ...push(pull), ref: 'refs/heads/main', payload: { before: pull.base } };
    expect((await pull.run(forced)).outputs['new-errors']).toBe('1');
  });

  test('needs no history when the test merge is checked out', async () => {
    const { pull } = await behind(UNGUARDED, README, GUARDED);
    expect((await pull.run()).status).toBe(0);
    expect(pull.fake.requests.filter(({ url }) => url.pathname.endsWith('/info/refs'))).toHaveLength(1);
  });

  test('in a SHA-256 repository, gets its base and its fork point', async () => {
    vi.stubEnv('GIT_DEFAULT_HASH', 'sha256');
    onTestFinished(() => void vi.unstubAllEnvs());
    const { pull, fork } = await behind(GUARDED, UNGUARDED, README);
    const [merged, pushed] = [await pull.run(), await pull.run(push(pull))];
    expect(fork).toHaveLength(64);
    expect([merged.outputs['new-errors'], merged.repository.change.against]).toEqual(['1', pull.base]);
    expect([pushed.outputs['new-errors'], pushed.repository.change.against]).toEqual(['1', fork]);
  });
});
