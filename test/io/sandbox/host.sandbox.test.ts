import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { enableDebug } from '../../../src/core/debug.ts';
import { createSandbox } from '../../../src/io/sandbox/sandbox.ts';
import { withHook } from '../../support/audit.ts';
import { bundled } from '../../support/bundle.ts';
import { scratchFolder, writeFiles } from '../../support/repository.ts';

afterEach(() => vi.unstubAllEnvs());

test('with no back end, names the command that installs one', async () => {
  vi.stubEnv('PATH', scratchFolder());
  await expect(createSandbox({}).identify()).rejects.toMatchObject({
    name: 'UserError',
    message: expect.stringMatching(/Install one: (sudo )?apt-get install -y (bubblewrap|podman)$/),
  });
});

test('logs which back end it chose', async () => {
  const lines = [];
  enableDebug((line) => lines.push(line));
  await createSandbox({}).identify();
  expect(lines).toEqual([expect.stringMatching(/^sandbox: using bubblewrap /)]);
});

test('contains hooks for an ordinary user', () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'test-user-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const command = `[ $(id -u) = 1000 ] && ! ls /proc/1/fd && ! ls ${folder} && exit 2`;
  writeFiles(path.join(folder, 'project'), withHook({ command }));
  cpSync(path.dirname(bundled('cli')), path.join(folder, 'dist'), { recursive: true });
  execFileSync('chmod', ['-R', 'a+rX', folder]);
  const user = process.getuid() === 0 ? { uid: 65_534, gid: 65_534 } : {};
  const args = ['dist/cli.js', 'try', 'project', '--bash', 'ls', '--sandbox', 'bubblewrap', '--format', 'json'];
  const env = { PATH: process.env.PATH, HOME: folder };
  expect(execFileSync(process.execPath, args, { cwd: folder, env, encoding: 'utf8', ...user })).toContain('"blocked"');
});
