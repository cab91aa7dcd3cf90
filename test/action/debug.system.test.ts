import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { hookproof, preloading } from '../support/bundle.ts';
import { serveOrganisation } from '../support/fake-github/organisation.ts';
import { scratchFolder, writeFiles, writeRepository } from '../support/repository.ts';
import { openPullRequest } from './runner.ts';
import { GUARDED, README } from './samples.ts';

const STACK = /^::debug:: +at src\/action\/main\.ts:\d+:\d+$/m;

test("a bug is the repository's reason, and its stack is logged only with debug logging", async () => {
  const pull = await openPullRequest(GUARDED, README);
  const env = preloading("process.chdir = () => { throw new TypeError('Injected'); };");
  const { status, repository, log } = await pull.run({ env });
  expect([status, repository.reason]).toEqual([2, expect.stringContaining('bug in hookproof: TypeError: Injected')]);
  expect(log).not.toContain('::debug');
  expect((await pull.run({ env: { ...env, RUNNER_DEBUG: '1' } })).log).toMatch(STACK);
});

test('an uncaught error is an error, not a failed audit', async () => {
  const pull = await openPullRequest(GUARDED, README);
  const env = preloading("setImmediate(() => { throw new Error('Injected\\n::warning::'); });");
  const { status, outputs, commands } = await pull.run({ env });
  expect([status, outputs]).toEqual([2, { status: 'error' }]);
  expect(commands).toEqual([expect.stringMatching(/^::error .*bug in hookproof/)]);
});

test("an output folder that cannot be made is the user's mistake", async () => {
  const pull = await openPullRequest(GUARDED, README);
  const { status, outputs, log } = await pull.run({ inputs: { output: 'README.md/reports' } });
  expect([status, outputs.status]).toEqual([2, 'error']);
  expect(log).toContain('Cannot write');
  expect(log).not.toContain('bug in hookproof');
});

describe.each([false, true])('the debug log of a scan in a public workflow (show-private: %s)', (showPrivate) => {
  async function publicWorkflow() {
    const pull = await openPullRequest(GUARDED, README);
    serveOrganisation(pull.fake).add('skunkworks', writeRepository(GUARDED), { visibility: 'PRIVATE' });
    const folder = scratchFolder();
    writeFiles(folder, { 'event.json': JSON.stringify({ repository: { private: false } }) });
    return { pull, env: { GITHUB_EVENT_PATH: path.join(folder, 'event.json') } };
  }
  const detailsIn = (log) => ({ name: log.includes('skunkworks'), steps: /debug:+ ?git /.test(log) });
  const expected = { name: showPrivate, steps: showPrivate };

  test('shows details only if asked, in the Action', async () => {
    const { pull, env } = await publicWorkflow();
    const inputs = { org: 'acme', 'show-private': String(showPrivate) };
    const { status, log } = await pull.run({ name: 'schedule', inputs, env: { ...env, RUNNER_DEBUG: '1' } });
    expect([status, detailsIn(log)]).toEqual([0, expected]);
  });

  test('shows details only if asked, in the CLI', async () => {
    const { pull, env } = await publicWorkflow();
    const { status, stdout, stderr } = await hookproof(
      ['org', 'acme', '--debug', ...(showPrivate ? ['--show-private'] : [])],
      {
        env: { PATH: process.env.PATH, ...pull.fake.env, ...env, GITHUB_TOKEN: pull.fake.token },
      },
    );
    expect([status, detailsIn(stdout + stderr)]).toEqual([0, expected]);
  });
});
