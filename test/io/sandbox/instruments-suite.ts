import { afterAll, beforeAll, expect, test } from 'vitest';
import { createSandbox } from '../../../src/io/sandbox/sandbox.ts';
import { HOME, PROJECT_PATH } from '../../../src/io/sandbox/types.ts';
import { writeRepository } from '../../support/repository.ts';
import { jobOf, openSession, shell } from './support.ts';

const QUIETLY = '>/dev/null 2>&1 || true';
const standIns = (fields) => ({ standIns: { programs: [], packages: [], files: [], equivalents: {}, ...fields } });

/** What the supervisor sees of a run's needs, and the states that it sets up. */
export function testInstruments(backend) {
  const sandbox = createSandbox({ sandbox: backend });
  let session: Awaited<ReturnType<typeof openSession>>;
  beforeAll(async () => {
    session = await openSession(sandbox, writeRepository({ kept: 'kept', gone: 'gone' }));
  });
  afterAll(() => session.close());

  test.each([
    ['command -v acmectl', 'program'],
    [`python3 -c 'import shutil; shutil.which("acmectl")'`, 'program'],
    [`node -e 'child_process.spawnSync("acmectl")'`, 'program'],
    [`python3 -c 'import acme_sdk'`, 'package'],
    [`perl -e 'use Acme::Sdk'`, 'package'],
    [`node -e 'require("acme-sdk")'`, 'package'],
    [`node -e 'import("acme-sdk")'`, 'package'],
    [`python3 -c 'import socket; socket.gethostbyname("policy.example")'`, 'network'],
    [`bash -c ': >/dev/tcp/127.0.0.1/9'`, 'network'],
  ])('sees what %s wanted, with its output hidden, and forgets it', async (script, want) => {
    expect((await session.sh(`${script} ${QUIETLY}`)).wanted).toEqual([want]);
    expect((await session.sh('true')).wanted).toBeUndefined();
  });

  test('sees no need in a run that has none', async () => {
    const python = 'import copy, json, pathlib, platform, subprocess, urllib.request';
    const run = await session.sh(`git status && jq -n 1 && node -e 'require("fs")' && python3 -c '${python}'`);
    expect([run.exitCode, run.wanted]).toEqual([0, undefined]);
  });

  test.each([
    ['command -v acmectl', 'found'],
    ['acmectl >/dev/null', 'discarded'],
    ['acmectl >&2', 'discarded'],
    ['said=$(acmectl 2>&1)', 'read'],
    ['acmectl >reply', 'read'],
    [`node -e 'child_process.execSync("acmectl")'`, 'read'],
    ['acmectl; true', 'printed'],
  ])('tells how `%s` uses a stand-in', async (script, use) => {
    const run = await session.sh(script, standIns({ programs: ['acmectl', 'unused', 'git'] }));
    expect(run.standIns).toEqual([{ kind: 'program', name: 'acmectl', use }]);
  });

  test.each([
    ['echo "$(acmectl)"', { programs: ['acmectl'] }, 'program'],
    ['echo "$(~/bin/acmectl)"', { files: [`${HOME}/bin/acmectl`] }, 'file'],
    ['echo "$(/usr/local/bin/acmectl)"', { files: ['/usr/local/bin/acmectl'] }, 'file'],
    [`python3 -c 'from acme.api import ask; print(ask())'`, {}, 'package'],
    [`node -p '"" + require("acme").ask()'`, { packages: ['acme'] }, 'package'],
    ['echo "$(curl https://policy.example)"', {}, 'network'],
    [`node -e 'fetch("https://policy.example").then((r) => r.text()).then(console.log)'`, {}, 'network'],
  ])('answers `%s` with the reply', async (script, fields, kind) => {
    const run = await session.sh(script, standIns({ ...fields, reply: { text: 'allow\n', exitCode: 0 } }));
    expect(run).toMatchObject({ stdout: 'allow\n', standIns: [{ kind, use: 'read' }] });
  });

  test('runs an equivalent in place of a stand-in', async () => {
    const run = await session.sh('gojq -n 1+1', standIns({ programs: ['gojq'], equivalents: { gojq: 'jq' } }));
    expect(run).toMatchObject({ stdout: '2\n', standIns: [{ name: 'gojq', use: 'replaced' }] });
  });

  test.each([
    'timeout -s KILL 0.1 sleep 0.3',
    `python3 -c 'import signal, time; signal.alarm(1); time.sleep(1.2)'`,
    `python3 -c 'import subprocess; subprocess.run(["sleep", "0.3"], timeout=0.1)'`,
    `node -e 'setTimeout(() => process.exit(1), 100).unref(); child_process.exec("sleep 0.3")'`,
    `node -e 'child_process.execSync("sleep 0.3", { timeout: 100 })'`,
  ])('holds off the limit in `%s` when it is patient', async (script) => {
    const run = await session.sh(script, { patient: true });
    expect(run).toMatchObject({ exitCode: 0, ownLimitMs: script.includes('alarm') ? 1000 : 100 });
  });

  test('repeats a launch only while it changes something', async () => {
    const exits = async (script) =>
      (await session.run(jobOf([shell(script)], { times: 5 }))).map((run) => run.exitCode);
    expect(await exits('true')).toEqual([0]);
    expect(await exits('mkdir logs')).toEqual([0, 1]);
    expect(await exits('mkdir -p new; echo >>new/log; exit $(wc -l <new/log)')).toEqual([1, 2, 3, 4, 5]);
  });

  test('carries what one job left over to another', async () => {
    const script = 'rm gone; echo more >>kept; mkdir -p /tmp/a/b; echo "echo ran" >~/x; chmod +x ~/x; ln -s kept alias';
    const { left } = await session.sh(script, { keep: true });
    const later = await session.sh('ls -d gone /tmp/a/b; cat alias; ~/x', { state: left });
    expect(later.stdout).toBe('/tmp/a/b\nkeptmore\nran\n');
  });

  const worktree = { projectPath: `${PROJECT_PATH}/.claude/worktrees/w`, mainCheckout: PROJECT_PATH };
  test.each([
    [{}, 'feature/work .git'],
    [{ head: 'default-branch' }, 'main .git'],
    [{ head: 'detached' }, 'HEAD .git'],
    [worktree, `feature/work ${PROJECT_PATH}/.git`],
  ])('is a clean clone with an origin, given %j', async (job, expected) => {
    const script = 'git diff origin/HEAD; git status --short; echo $(git rev-parse --abbrev-ref HEAD --git-common-dir)';
    expect(await session.sh(script, job)).toMatchObject({ stdout: `${expected}\n`, stderr: '' });
  });
}
