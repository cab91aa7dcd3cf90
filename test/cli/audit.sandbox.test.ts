import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { withHook } from '../support/audit.ts';
import { bundled, hookproof } from '../support/bundle.ts';
import { scratchFolder, writeRepository } from '../support/repository.ts';
import { brokenGuard } from './sample.ts';

const sample = brokenGuard();

describe('audit', () => {
  test('is the default command, and explains a problem like a compiler', async () => {
    const { status, stdout } = await hookproof([], { cwd: sample });
    expect(status).toBe(1);
    expect(stdout).toMatch(/error\[wrong-exit-code\].*\n.*\.claude\/hooks\/guard\.sh:6:3\n +6 \| +exit 1/);
    expect(stdout).toContain("hookproof try --bash 'rm -rf ~/Documents'");
    expect(stdout).not.toContain('\x1b');
  });

  test("takes a base that does not exist for the user's mistake", async () => {
    const { status, stderr } = await hookproof([writeRepository({}), '--base', 'no-such-ref', '--debug']);
    expect(status).toBe(2);
    expect(stderr).toMatch(/^error: The base no-such-ref is not a commit/m);
  });

  test("each finding's `try` line runs as printed, and gives the same result", async () => {
    const script = `import json, sys
if "it's" in json.load(sys.stdin)["tool_input"]["command"]:
    sys.exit("Blocked")`;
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
  test('names the permission rule that decides, and exits 0 with any verdict', async () => {
    const { status, stdout } = await hookproof(['try', sample, '--read', path.join(sample, '.env')]);
    expect([status, stdout]).toEqual([
      0,
      'blocked: `Read .env`\n  by the deny rule Read(.env) (.claude/settings.json:3)\n',
    ]);
  });

  test('logs each hook run to standard error with --debug', async () => {
    const { stdout, stderr } = await hookproof(['try', sample, '--bash', 'rm -rf ~', '--format', 'json', '--debug']);
    expect(stderr).toMatch(/^debug: run .*guard\.sh.*rm -rf ~.*exit=1/m);
    expect(JSON.parse(stdout).runs).toHaveLength(1);
  });

  test('reads calls as Windows saves them, and answers in order', async () => {
    const calls = ['cat .env', 'ls', 'cat .env.local'].map((command) => ({ tool: 'Bash', input: { command } }));
    const file = path.join(scratchFolder(), 'calls.json');
    writeFileSync(file, `\uFEFF${JSON.stringify(calls, null, 2).replaceAll('\n', '\r\n')}`);
    const { stdout } = await hookproof(['try', sample, '--calls', file, '--format', 'json']);
    expect(JSON.parse(stdout).map(({ verdict }) => verdict)).toEqual(['blocked', 'passed', 'blocked']);
  });
});
