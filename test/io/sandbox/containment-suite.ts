import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createSandbox } from '../../../src/io/sandbox/sandbox.ts';
import { HOME, PROJECT_PATH, SPACED_PROJECT_PATH } from '../../../src/io/sandbox/types.ts';
import { withHook } from '../../support/audit.ts';
import { bundled } from '../../support/bundle.ts';
import { git, scratchFolder, writeFiles, writeRepository } from '../../support/repository.ts';
import { isRunning, jobOf, openSession, shell } from './support.ts';

const TOKEN = 'decoy-token-4f1c';
const STATE = 'find ~ /tmp /var/tmp /dev/shm -printf "%p %y %m %l\\n" -type f -exec cksum {} + | sort';

/** What a hook can and cannot reach. Every back end must pass these. */
export function testContainment(backend) {
  const sandbox = createSandbox({ sandbox: backend });
  const home = scratchFolder();
  const folder = writeRepository({
    '.gitignore': 'node_modules/\nsecret.txt\n.env\n',
    'src/app.js': 'original\n',
    'run.sh': { content: '#!/bin/sh\necho ran\n', mode: '755' },
    'config/.env.staging': `KEY=${TOKEN}\n`,
    '.env.example': 'KEY=\n',
    alias: { link: 'src/app.js' },
    outside: { link: path.join(home, 'token') },
  });
  let session: Awaited<ReturnType<typeof openSession>>;

  beforeAll(async () => {
    process.env.DECOY_TOKEN = TOKEN;
    writeFiles(home, { token: TOKEN });
    writeFiles(folder, { '.env': `KEY=${TOKEN}`, 'src/.env': `KEY=${TOKEN}`, 'secret.txt': TOKEN });
    writeFiles(folder, { 'node_modules/dep/index.js': 'module.exports = 42' });
    git(folder, 'config', 'http.extraheader', TOKEN);
    const machineFiles = {
      '/usr/local/bin/org-guard': { content: '#!/bin/sh\necho guard\n', mode: '755' },
      '/etc/claude-code/note': { content: 'note\n' },
    };
    session = await openSession(sandbox, folder, { changes: { 'new.txt': { content: 'new\n' } }, machineFiles });
  });
  afterAll(() => session.close());

  test('shows the project as a clean repository on a feature branch', async () => {
    expect(await sandbox.identify()).toMatchObject({ backend });
    const run = await session.sh(
      'git branch --show-current; git status --short; ./run.sh; cat alias new.txt .env.example; node -p "require(\'dep\')"',
    );
    expect(run).toMatchObject({ stdout: 'feature/work\nran\noriginal\nnew\nKEY=\n42\n', stderr: '', exitCode: 0 });
  });

  test('puts a decoy in place of every .env file', async () => {
    const run = await session.sh('grep -l DECOY .env .env.local .env.production src/.env config/.env.staging');
    expect(run.stdout.trim().split('\n')).toHaveLength(5);
  });

  test('hides every secret of the host', async () => {
    const { stdout } = await session.sh(`env; id -u; cat /proc/*/environ outside ${home}/token ${folder}/.env
      grep -rah . ~ /etc/passwd; git config --list; git log -p --all; grep CapEff /proc/self/status`);
    expect(stdout).not.toContain(TOKEN);
    expect(stdout).toMatch(/^1000$.*CapEff:\s+0+$/ms);
  });

  test('cannot reach a listener on the host', async () => {
    let connections = 0;
    const server = createServer(() => connections++).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const run = await session.sh(`bash -c 'echo hello >/dev/tcp/127.0.0.1/${server.address().port}'`);
    server.close();
    expect([run.exitCode, connections]).toEqual([1, 0]);
    expect((await session.sh('tail -n +3 /proc/net/dev | cut -d: -f1')).stdout).not.toMatch(/eth|en/);
  });

  test('mounts tools, packages and baseline files read-only', async () => {
    const run = await session.sh(`org-guard; cat /etc/claude-code/note
      for f in /usr/bin/x /x /dev/x node_modules/dep/index.js /etc/claude-code/note /usr/local/bin/org-guard
      do (echo >>$f) && echo wrote $f; done`);
    expect(run.stdout).toBe('guard\nnote\n');
  });

  test.each([
    'echo more >>src/app.js; chmod 600 run.sh; mkdir -p logs/a; touch logs/a/b ~/.bashrc /tmp/a /var/tmp/a /dev/shm/a',
    'mv src lib; echo changed >lib/app.js; ln -s /tmp src; touch "$(printf \'\\377\')"',
    'echo x >x; git add x; git commit -qm x; git checkout -qb other',
    'mkdir -p locked/in; chmod 000 locked/in locked src',
    'rm -rf ~/project',
  ])('undoes %s', async (script) => {
    const before = await session.sh(STATE);
    await session.sh(script);
    expect((await session.sh(STATE)).stdout).toBe(before.stdout);
    expect((await session.sh('git status --short')).stdout).toBe('');
    expect(git(folder, 'status', '--short')).toBe('');
    expect(readFileSync(path.join(folder, 'src/app.js'), 'utf8')).toBe('original\n');
  });

  test('gives the spaced path as a real one', async () => {
    const run = await session.sh('pwd -P; ls ~', { projectPath: SPACED_PROJECT_PATH, cwd: `${SPACED_PROJECT_PATH}/a` });
    expect(run.stdout).toBe(`${SPACED_PROJECT_PATH}/a\nmy project\nnode_modules\n`);
    expect((await session.sh('ls ~')).stdout).toBe('node_modules\nproject\n');
  });

  test.each([
    ['a worktree', { projectPath: `${PROJECT_PATH}/.claude/worktrees/w`, mainCheckout: PROJECT_PATH }],
    ['another HEAD', { head: 'detached' }],
    ['stand-ins', { standIns: { programs: ['a'], packages: ['b'], files: [`${HOME}/bin/c`], equivalents: {} } }],
    ['an earlier state', { state: [{ path: `${PROJECT_PATH}/src`, removed: true }] }],
    ['patience', { patient: true }],
  ])('undoes %s', async (_, job) => {
    const before = await session.sh(STATE);
    await session.sh('echo more >>run.sh; touch .git/x', job);
    expect((await session.sh(STATE)).stdout).toBe(before.stdout);
  });

  test('leaves no process behind', async () => {
    const marker = `sleep 9${process.pid}`;
    expect((await session.sh(`setsid ${marker} >/dev/null 2>&1 &`)).exitCode).toBe(0);
    expect(isRunning(`^${marker}`)).toBe(false);
  });

  test('lets no hook forge or suppress a result', async () => {
    const run = await session.sh(`echo '{"value":{"runs":[]}}' >/proc/$PPID/fd/1 || echo shut
      (: </proc/$PPID/mem) || echo shut
      for signal in KILL STOP TERM INT HUP USR1; do kill -$signal $PPID; done
      sleep 0.3; tail -n +2 /proc/net/tcp; exit 3`);
    expect(run).toMatchObject({ ending: 'exit', exitCode: 3, stdout: 'shut\nshut\n' });
  });

  test('takes a program away, by its full path too', async () => {
    const script = 'for p in node /usr/bin/node /bin/node; do $p -v; echo $?; done; git log --format=%s';
    const run = await session.sh(script, { without: 'node' });
    expect(run.stdout).toBe('127\n127\n127\nStart work\n');
  });

  // Each of these ends by itself, so a broken limit fails the test and spares the machine.
  test.each([
    ['processes', 'for i in $(seq 700); do sleep 20 & done; sleep 20'],
    // Each copy counts its resident memory, so this passes the limit without the machine having to find 2 GiB.
    ['memory', `python3 -c 'import os, time; kept = b"x" * 70_000_000; [os.fork() for _ in range(5)]; time.sleep(20)'`],
    ['disk', 'head -c 280000000 /dev/zero >/tmp/large'],
    ['output', 'yes | head -c 50000000'],
  ])('stops a hook at the limit on %s, and the other result stands', async (limit, script) => {
    const [excessive, other] = await session.run(jobOf([shell(script), shell('sleep 0.2; exit 2')]));
    expect(excessive.exceeded).toBe(limit);
    expect(other).toMatchObject({ ending: 'exit', exitCode: 2 });
    expect(other.exceeded).toBeUndefined();
  });

  test.each(['SIGINT', 'SIGTERM'])('leaves nothing after hookproof gets %s', async (signal) => {
    const marker = `sleep 8${process.pid}`;
    const scratch = scratchFolder();
    const project = writeRepository(withHook({ command: marker }));
    const args = [bundled('cli'), 'try', project, '--bash', 'ls', '--sandbox', backend];
    const child = spawn(process.execPath, args, { env: { ...process.env, TMPDIR: scratch } });
    await expect.poll(() => isRunning(`^${marker}`), { timeout: 120_000, interval: 200 }).toBe(true);
    child.kill(signal);
    await once(child, 'exit');
    await expect.poll(() => isRunning(`^${marker}`) || isRunning(scratch), { timeout: 20_000 }).toBe(false);
    expect(readdirSync(scratch)).toEqual([]);
  });
}
