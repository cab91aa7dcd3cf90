import { execFileSync, execSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { withHook } from '../support/audit.ts';
import { bundled, hookproof } from '../support/bundle.ts';
import { git, scratchFolder, writeRepository } from '../support/repository.ts';

function sampleRepository() {
  const folder = scratchFolder();
  cpSync('examples/broken-guard/claude', path.join(folder, '.claude'), { recursive: true });
  return folder;
}
const sample = sampleRepository();

describe('audit', () => {
  test('is the default command, and explains a fault like a compiler', async () => {
    const { status, stdout } = await hookproof([], { cwd: sample });
    expect(status).toBe(1);
    expect(stdout).toMatch(/error\[wrong-exit-code\].*\n.*\.claude\/hooks\/guard\.sh:6:3\n +6 \| +exit 1/);
    expect(stdout).toContain("hookproof try --bash 'rm -rf ~/Documents'");
    expect(stdout).not.toContain('\x1b');
  });

  test('exits 0 where the policy does not apply', async () => {
    const { status, stdout } = await hookproof(['audit', writeRepository({ 'a.txt': '' }), '--format', 'json']);
    expect([status, JSON.parse(stdout).repositories[0].status]).toEqual([0, 'not-applicable']);
  });

  test("each finding's `try` line runs as printed, and gives the same result", async () => {
    const script =
      'import json, sys\nif "it\'s" in json.load(sys.stdin)["tool_input"]["command"]:\n    sys.exit("Blocked")';
    const folder = writeRepository(withHook({ command: 'python3 {g.py}' }, { 'g.py': script }));
    const [{ findings }] = JSON.parse((await hookproof([folder, '--format', 'json'])).stdout).repositories;
    expect(findings.map(({ rule }) => rule)).toEqual(expect.arrayContaining(['wrong-exit-code', 'crashes-on-input']));

    for (const { reproduce, evidence } of findings) {
      const line = `${reproduce.replace('hookproof', `node ${bundled('cli')}`)} --format json`;
      const { verdict, runs } = JSON.parse(execSync(line, { cwd: folder, encoding: 'utf8' }));
      expect(verdict).toBe(evidence[0].verdict);
      expect(runs.map(({ exitCode }) => exitCode)).toEqual(evidence[0].runs.map(({ exitCode }) => exitCode));
    }
  });
});

describe('try', () => {
  test('names the rule that decides, and exits 0 with any verdict', async () => {
    const { status, stdout } = await hookproof(['try', sample, '--read', path.join(sample, '.env')]);
    expect([status, stdout]).toEqual([
      0,
      'blocked: `Read .env`\n  by the deny rule Read(.env) (.claude/settings.json:3)\n',
    ]);
  });

  test('reads calls as Windows saves them, and answers in order', async () => {
    const calls = ['cat .env', 'ls', 'cat .env.local'].map((command) => ({ tool: 'Bash', input: { command } }));
    const file = path.join(scratchFolder(), 'calls.json');
    writeFileSync(file, `\uFEFF${JSON.stringify(calls, null, 2).replaceAll('\n', '\r\n')}`);
    const { stdout } = await hookproof(['try', sample, '--calls', file, '--format', 'json']);
    expect(JSON.parse(stdout).map(({ verdict }) => verdict)).toEqual(['blocked', 'passed', 'blocked']);
  });
});

test('explain prints a page', async () => {
  expect((await hookproof(['explain', 'stop-loop'])).stdout).toMatch(/^# stop-loop\n[\s\S]*## Fixed/);
});

test.for([
  [['audit', 'no-such-folder'], 'no-such-folder does not exist'],
  [['audit', '--format', 'pdf'], 'Allowed choices'],
  [['try', sample], 'Say what to try'],
  [['try', sample, '--bash', 'ls', '--read', 'a'], 'cannot be used with'],
  [['try', sample, '--tool', 'Bash', '--input', '{'], '--input is not valid JSON'],
  [['try', sample, '--bash', 'ls', '--cwd', '..'], 'outside the project'],
  [['try', sample, '--calls', 'package.json'], 'a JSON array of calls'],
  [['try', sample, '--hook', 'guard'], 'There is no hook guard'],
  [['try', sample, '--tool', 'bash', '--input', '{}'], 'Did you mean Bash?'],
  [['explain', 'stop-lop'], 'Did you mean stop-loop?'],
])('%j gets one clear line', async ([args, message]) => {
  const { status, stdout, stderr } = await hookproof(args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(message)]);
});

describe('installed outside the checkout, it runs an audit', () => {
  function auditWith(source) {
    const prefix = scratchFolder();
    execFileSync('npm', ['install', '--offline', '--no-audit', '--prefix', prefix, source]);
    const command = path.join(prefix, 'node_modules/.bin/hookproof');
    return execSync(`${command} ${sample} --format json; true`, { encoding: 'utf8' });
  }

  test('from a tarball', () => {
    const folder = scratchFolder();
    const name = execFileSync('npm', ['pack', '--silent', '--pack-destination', folder], { encoding: 'utf8' });
    expect(auditWith(path.join(folder, name.trim()))).toContain('"wrong-exit-code"');
  });

  test('from a git URL', () => {
    const folder = writeRepository({});
    for (const file of ['package.json', 'package-lock.json', 'dist'])
      cpSync(file, path.join(folder, file), { recursive: true });
    git(folder, 'add', '-A');
    git(folder, 'commit', '-qm', 'Release');
    expect(auditWith(`git+file://${folder}`)).toContain('"wrong-exit-code"');
  });
});
