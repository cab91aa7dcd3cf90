import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { findProgram } from '../../../src/io/programs.ts';
import { createSandbox } from '../../../src/io/sandbox/sandbox.ts';
import { withHook } from '../../support/audit.ts';
import { bundled } from '../../support/bundle.ts';
import { scratchFolder, writeFiles, writeRepository } from '../../support/repository.ts';
import { isRunning, openSession, serveDocker } from './support.ts';

serveDocker();
afterEach(() => vi.unstubAllEnvs());

test('with no back end, names the command that installs one', async () => {
  vi.stubEnv('PATH', scratchFolder());
  await expect(createSandbox({}).identify()).rejects.toMatchObject({
    name: 'UserError',
    message: expect.stringMatching(/Install one: (sudo )?apt-get install -y (bubblewrap|podman)$/),
  });
});

test('lends a tool from the home folder, and nothing beside it', async () => {
  const home = scratchFolder();
  writeFiles(home, { '.local/bin/token': 'secret', '.local/lib/token': 'secret' });
  cpSync(realpathSync('/bin/dash'), path.join(home, '.local/bin/uv'));
  vi.stubEnv('HOME', home);
  vi.stubEnv('PATH', `${home}/.local/bin:${process.env.PATH}`);
  const session = await openSession(createSandbox({ sandbox: 'bubblewrap' }), writeRepository({}));
  onTestFinished(session.close);
  expect((await session.sh(`uv -c 'echo lent'; find ${home} -type f`)).stdout).toBe(`lent\n${home}/.local/bin/uv\n`);
  const without = await session.sh(`uv; echo $?; ${home}/.local/bin/uv; echo $?`, { without: 'uv' });
  expect(without.stdout).toBe('127\n127\n');
});

test('runs hooks in an image, and can take one of its programs away', async () => {
  const image = `localhost/hookproof-test:${process.pid}`;
  const programs = [process.execPath, '/bin/sh', findProgram('jq')];
  const libraries = execFileSync('ldd', programs, { encoding: 'utf8' }).match(/\/\S+(?= \()/g);
  const root = scratchFolder();
  for (const file of new Set(libraries)) cpSync(file, path.join(root, file), { dereference: true });
  for (const file of programs) cpSync(file, path.join(root, 'bin', path.basename(file)), { dereference: true });
  chmodSync(root, 0o755);
  execFileSync(
    'sh',
    ['-c', 'tar -C "$0" --owner=0 --group=0 -c . | podman import -c "ENV PATH=/bin" - "$1"', root, image],
    {
      stdio: 'pipe',
    },
  );
  onTestFinished(() => void spawnSync('podman', ['rmi', '--force', image]));

  const sandbox = createSandbox({ sandbox: 'docker', image });
  const session = await openSession(sandbox, writeRepository({ 'a.json': '{"a":1}' }));
  try {
    expect(await sandbox.identify()).toMatchObject({ backend: 'docker', image });
    expect((await session.sh('jq .a a.json; git; echo $?')).stdout).toBe('1\n127\n');
    expect((await session.sh('/bin/jq; echo $?', { without: 'jq' })).stdout).toBe('127\n');
  } finally {
    await session.close();
  }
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

test.each([
  ['bubblewrap', 'SIGINT'],
  ['podman', 'SIGTERM'],
  ['docker', 'SIGINT'],
])('%s leaves nothing after %s', async (backend, signal) => {
  const marker = `sleep 8${process.pid}`;
  const scratch = scratchFolder();
  const args = [
    bundled('cli'),
    'try',
    writeRepository(withHook({ command: marker })),
    '--bash',
    'ls',
    '--sandbox',
    backend,
  ];
  const child = spawn(process.execPath, args, { env: { ...process.env, TMPDIR: scratch } });
  await expect.poll(() => isRunning(`^${marker}`), { timeout: 120_000, interval: 200 }).toBe(true);
  child.kill(signal);
  await once(child, 'exit');
  await expect.poll(() => isRunning(`^${marker}`) || isRunning(scratch), { timeout: 20_000 }).toBe(false);
  expect(readdirSync(scratch)).toEqual([]);
});
