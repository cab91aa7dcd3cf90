import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, cpSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { findProgram } from '../../src/io/programs.ts';
import { bundled, hookproof, preloading } from '../support/bundle.ts';
import { scratchFolder, writeFiles, writeRepository } from '../support/repository.ts';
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
    ['audit SAMPLE .', 'no sandbox', withGitOnly],
    ['audit --base no-such-branch', 'no-such-branch is not a commit', withGitOnly],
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

test.for([
  ['.claude', 2, 'Cannot read the folder .claude.'],
  ['.claude/hooks', 2, 'Cannot read the folder .claude/hooks.'],
  ['database', 1, ''],
])('an audit in which %s cannot be opened exits %i', ([locked, status, message], { onTestFinished }) => {
  // Root can open any folder, and an ordinary user cannot enter the tests' own.
  const user = process.getuid() === 0 ? { uid: 65_534, gid: 65_534 } : {};
  const folder = mkdtempSync(path.join(tmpdir(), 'test-user-'));
  const project = path.join(folder, 'project');
  writeFiles(project, { '.claude/settings.json': '{}', '.claude/hooks/guard.sh': '', 'database/data': '' });
  cpSync(path.dirname(bundled('cli')), path.join(folder, 'dist'), { recursive: true });
  execFileSync('chmod', ['-R', 'a+rX', folder]);
  chmodSync(path.join(project, locked), 0);
  onTestFinished(() => {
    chmodSync(path.join(project, locked), 0o755);
    rmSync(folder, { recursive: true });
  });

  const options = { cwd: folder, env: { PATH: process.env.PATH }, encoding: 'utf8', ...user };
  const result = spawnSync(process.execPath, ['dist/cli.js', 'audit', 'project'], options);
  expect([result.status, result.stderr]).toEqual([status, expect.stringContaining(message)]);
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
