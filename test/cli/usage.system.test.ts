import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { findProgram } from '../../src/io/programs.ts';
import { hookproof, preloading } from '../support/bundle.ts';
import { scratchFolder, writeRepository } from '../support/repository.ts';
import { brokenGuard } from './sample.ts';

const COMMANDS = ['audit', 'try', 'org', 'report', 'init', 'fix', 'advise', 'explain'];

test('the help says fail-open, and lists the commands', async () => {
  const { status, stdout } = await hookproof(['--help']);
  expect(status).toBe(0);
  for (const word of ['fail-open', 'docs/troubleshooting.md', ...COMMANDS]) expect(stdout).toContain(word);
});

test.each(COMMANDS)('the help of %s offers --debug and the troubleshooting page', async (command) => {
  expect((await hookproof([command, '--debug', '--help'])).stdout).toMatch(/--debug[\s\S]*docs\/troubleshooting\.md/);
});

test('explain prints a page', async () => {
  expect((await hookproof(['explain', 'stop-loop'])).stdout).toMatch(/^# stop-loop\n[\s\S]*## Fixed/);
});

test('audit exits 0 where the policy does not apply', async () => {
  const { status, stdout } = await hookproof(['audit', writeRepository({ 'a.txt': '' }), '--format', 'json']);
  expect([status, JSON.parse(stdout).repositories[0].status]).toEqual([0, 'not-applicable']);
});

describe("a user's mistake gets one clear line", () => {
  const sample = brokenGuard();
  const cwd = writeRepository({
    '.claude/settings.json': '{}',
    'bad.json': '{',
    'bad.yml': 'a: [',
    'object.json': '{}',
  });
  const withNoPrograms = { PATH: scratchFolder() };
  const withGitOnly = { PATH: scratchFolder() };
  symlinkSync(findProgram('git'), path.join(withGitOnly.PATH, 'git'));

  test.for([
    ['audit no-such-folder', 'no-such-folder does not exist'],
    ['audit --format pdf', 'Allowed choices'],
    ['audit --shard 3/2', 'such as 2/4'],
    ['audit --policy .claude', 'is a folder'],
    ['audit --policy bad.yml', 'bad.yml:1'],
    ['audit --output bad.json/report', 'Cannot write'],
    ['audit --previous bad.json', 'not JSON'],
    ['audit', 'git is not installed', withNoPrograms],
    ['try SAMPLE --bash ls', 'no sandbox', withGitOnly],
    ['try SAMPLE', 'Say what to try'],
    ['try SAMPLE --bash ls --read a', 'cannot be used with'],
    ['try SAMPLE --tool Bash --input {', '--input is not valid JSON'],
    ['try SAMPLE --bash ls --cwd ..', 'outside the project'],
    ['try SAMPLE --calls object.json', 'a JSON array of calls'],
    ['try SAMPLE --hook guard', 'There is no hook guard'],
    ['try SAMPLE --tool bash --input {}', 'Did you mean Bash?'],
    ['org acme --github-url https://github.invalid', 'GITHUB_TOKEN', withNoPrograms],
    ['report no-such.json', 'no such file'],
    ['init bad.json', 'bad.json'],
    ['fix no-such-folder', 'does not exist'],
    ['advise no-such-folder', 'does not exist'],
    ['explain stop-lop', 'Did you mean stop-loop?'],
  ])('%s', async ([command, message, env]) => {
    const args = command.split(' ').map((word) => (word === 'SAMPLE' ? sample : word));
    const { status, stdout, stderr } = await hookproof(args, { cwd, env });
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(message)]);
    expect(stderr).not.toContain('bug in hookproof');
  });
});

describe('a bug', () => {
  // `explain` pads the ids of the rules that it lists.
  const env = preloading("String.prototype.padEnd = () => { throw new TypeError('Injected'); };");

  test('says that it is one, on one line, and exits 2', async () => {
    const { status, stderr } = await hookproof(['explain'], { env });
    expect(status).toBe(2);
    expect(stderr).toMatch(/^error: This is a bug in hookproof: TypeError: Injected\. Please report .*--debug.*\n$/);
  });

  test.each(['--debug explain', 'explain --debug'])('shows its place in the source with %s', async (command) => {
    const { stderr } = await hookproof(command.split(' '), { env });
    expect(stderr).toMatch(/^debug: +at src\/cli\/explain\.ts:\d+:\d+$/m);
  });

  test.each([
    ['an uncaught exception', "setImmediate(() => { throw new Error('Injected'); });"],
    ['an unhandled rejection', "Promise.reject('Injected');"],
  ])('exits 2 as %s', async (_, code) => {
    const { status, stderr } = await hookproof(['explain'], { env: preloading(code) });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/bug in hookproof: .*Injected/)]);
  });
});
