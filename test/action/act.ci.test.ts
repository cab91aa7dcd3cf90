// Workflows under act. It runs steps unconfined, so it is itself confined, with no network.
import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import path from 'node:path';
import { pipeline } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../../src/io/programs.ts';
import { temporaryFolder } from '../../src/io/temporary.ts';
import { PLACEHOLDER, read } from '../release/workflows.ts';
import { bundled } from '../support/bundle.ts';
import { writeFiles } from '../support/repository.ts';
import { checkOut, openPullRequest } from './runner.ts';
import { HOOK, HOOKED, hook, README } from './samples.ts';

const NOBODY = 65534;

/** Runs inside: carries the fake's port through a socket file, while the command runs. */
const RELAY = `
const net = require('node:net');
const [port, socket, program, ...args] = process.argv.slice(1);
net
  .createServer((client) => require('node:stream').pipeline(client, net.connect(socket), client, () => {}))
  .listen(port, '127.0.0.1', () => {
    require('node:child_process').spawn(program, args, { stdio: 'inherit' }).on('exit', process.exit);
  });`;

/** action.yml and the bundle, as they are in this repository. */
function actionFiles() {
  const dist = path.dirname(bundled('action'));
  const names = readdirSync(dist).filter((name) => !name.endsWith('.map'));
  return {
    'action.yml': read('action.yml'),
    ...Object.fromEntries(names.map((name) => [`dist/${name}`, read(path.join(dist, name))])),
  };
}

async function runUnderAct(pull, workflow, job) {
  const { path: home, remove } = temporaryFolder('act');
  onTestFinished(remove);
  const inHome = (file) => path.join(home, file);
  cpSync(checkOut(pull.origin, pull.merge), inHome('checkout'), { recursive: true });
  cpSync(findProgram('act') ?? expect.unreachable('act is not installed'), inHome('act'), { dereference: true });
  cpSync(workflow, inHome('workflow.yml'));
  writeFiles(inHome('action'), actionFiles());
  writeFiles(home, { 'event.json': JSON.stringify(pull.event()) });

  const { port } = new URL(pull.fake.serverUrl);
  const relay = createServer((client) => pipeline(client, connect(Number(port), '127.0.0.1'), client, () => {}));
  await once(relay.listen(inHome('github.sock')), 'listening');
  onTestFinished(() => relay.close());

  // Started by root, bwrap covers parts of /proc, and hookproof's own sandbox could then not start inside it.
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) execFileSync('chown', ['-R', `${NOBODY}:${NOBODY}`, home]);

  const variables = { ...pull.fake.env, GITHUB_REPOSITORY: 'acme/api' };
  const command = [
    ['--unshare-all', '--die-with-parent', '--chdir', home],
    ['--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc', '--tmpfs', '/run', '--bind', home, home],
    [process.execPath, '-e', RELAY, port, inHome('github.sock')],
    [inHome('act'), 'pull_request', '-C', inHome('checkout'), '-W', inHome('workflow.yml'), '-e', inHome('event.json')],
    ['-P', 'ubuntu-latest=-self-hosted', '--local-repository', `${PLACEHOLDER}=${inHome('action')}`],
    ['--action-offline-mode', '--no-cache-server', '--container-daemon-socket', '-'],
    ['--job', job, '-s', `GITHUB_TOKEN=${pull.fake.token}`],
    Object.entries(variables).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
  ].flat();
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    TMPDIR: home,
    ACT_DISABLE_VERSION_CHECK: '1',
  };
  return new Promise((resolve) => {
    const child = execFile('bwrap', command, { env, cwd: home, ...user }, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, log: stdout + stderr }),
    );
  });
}

test('the example workflow fails a pull request that breaks a hook', async () => {
  const pull = await openPullRequest(HOOKED, hook({ exit: 1 }));
  const { status, log } = await runUnderAct(pull, 'examples/workflows/pull-request.yml', 'hookproof');

  expect(log).toContain('status=fail');
  expect(log).toContain(`wrong-exit-code,file=${HOOK},line=8`);
  expect(log).toMatch(/hook runs in bubblewrap/);
  expect(status).toBe(1);
  expect(pull.comments).toMatchObject([{ body: expect.stringContaining('this change lets') }]);
  expect(pull.checkRuns).toMatchObject([{ head_sha: pull.head, conclusion: 'failure' }]);
});

test("this repository's CI job sees the broken sample fail and the working one pass", async () => {
  const sample = (file) => `examples/broken-guard/claude/${file}`;
  const files = {
    ...actionFiles(),
    [sample('settings.json')]: read(sample('settings.json')),
    [sample('hooks/guard.sh')]: { content: read(sample('hooks/guard.sh')), mode: '755' },
  };
  const { status, log } = await runUnderAct(await openPullRequest(files, README), '.github/workflows/ci.yml', 'action');

  expect(log).toMatch(/status=fail[\s\S]*test fail = fail[\s\S]*status=pass[\s\S]*test pass = pass/);
  expect(status).toBe(0);
});
