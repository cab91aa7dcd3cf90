import { expect, test } from 'vitest';
import { preloading } from '../support/bundle.ts';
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
