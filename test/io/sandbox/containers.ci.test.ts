import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, cpSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import containerfile from '../../../Containerfile?text';
import { digest } from '../../../src/core/text/digest.ts';
import { findProgram } from '../../../src/io/programs.ts';
import { createSandbox } from '../../../src/io/sandbox/sandbox.ts';
import { withHook } from '../../support/audit.ts';
import { bundled } from '../../support/bundle.ts';
import { setEnv } from '../../support/environment.ts';
import { scratchFolder, writeFiles, writeRepository } from '../../support/repository.ts';
import { testInstall } from '../install/install-suite.ts';
import { testContainment } from './containment-suite.ts';
import { startDockerd } from './dockerd.ts';
import { testInstruments } from './instruments-suite.ts';
import { testLargeProject, testRuns } from './runs-suite.ts';
import { openSession } from './support.ts';

let engine: Awaited<ReturnType<typeof startDockerd>>;

beforeAll(async () => {
  engine = await startDockerd();
  vi.stubEnv('DOCKER_HOST', engine.address);
});
afterAll(() => engine.stop());

describe.each(['podman', 'docker'])('%s', (backend) => {
  describe('containment', () => testContainment(backend));
  describe('the instruments', () => testInstruments(backend));
  describe('a run', () => testRuns(backend));
  describe('a large project', () => testLargeProject(backend));
  describe('an install', () => testInstall(backend));
});

const docker = (...args) => execFileSync('docker', args, { encoding: 'utf8' });

/** An image of a shell, Node and jq. */
function importImage(name) {
  const programs = [process.execPath, '/bin/sh', findProgram('jq')];
  const libraries = execFileSync('ldd', programs, { encoding: 'utf8' }).match(/\/\S+(?= \()/g);
  const root = scratchFolder();
  for (const file of new Set(libraries)) cpSync(file, path.join(root, file), { dereference: true });
  for (const file of programs) cpSync(file, path.join(root, 'bin', path.basename(file)), { dereference: true });
  chmodSync(root, 0o755);
  const importRoot = 'tar -C "$0" --owner=0 --group=0 -c . | docker import -c "ENV PATH=/bin" - "$1"';
  execFileSync('sh', ['-c', importRoot, root, name], { stdio: 'pipe' });
}

describe('with an image', () => {
  // Under this name it stands in for the Containerfile's, which would need a download.
  const image = `localhost/hookproof-tools:${digest(containerfile).slice(0, 12)}`;
  beforeAll(() => importImage(image));

  test('runs hooks in it, and can take one of its programs away', async () => {
    const sandbox = createSandbox({ sandbox: 'docker', image });
    const session = await openSession(sandbox, writeRepository({ 'a.json': '{"a":1}' }));
    onTestFinished(session.close);
    expect(await sandbox.identify()).toMatchObject({ backend: 'docker', image });
    expect((await session.sh('jq .a a.json; git; echo $?')).stdout).toBe('1\n127\n');
    expect((await session.sh('/bin/jq; echo $?', { without: 'jq' })).stdout).toBe('127\n');
  });

  test("uses it if the engine's /usr is not the client's", () => {
    const project = writeRepository(withHook({ command: '[ -d /usr/include ] || exit 2' }));
    const differently = ['-rm', 'sh', '-c', 'mount -t tmpfs none /usr/include && exec "$@"', 'sh'];
    const { stdout, stderr } = spawnSync('unshare', [...differently, ...tryOnDocker(project)], { encoding: 'utf8' });
    expect(stderr).toContain("does not see this machine's /usr/include");
    expect(stdout).toContain('"blocked"');
  });
});

const tryOnDocker = (project, ...more) => [
  ...[process.execPath, bundled('cli'), 'try', project],
  ...['--bash', 'ls', '--sandbox', 'docker', '--format', 'json', ...more],
];

describe("an engine that does not see the client's files", () => {
  const machineFiles = {
    '/usr/local/bin/org-guard': { content: '#!/bin/sh\necho guard\n', mode: '755' },
    '/etc/claude-code/note': { content: 'note\n' },
  };

  test.each([
    ['absent', 'temporary'],
    ['present', 'checkout'],
  ])('gets copies, read-only, where the packages are %s on its side', async (state, name) => {
    const folder = path.join(engine.unseen, name);
    cpSync(writeRepository({ '.gitignore': 'node_modules', 'lib/index.js': 'module.exports = "linked"' }), folder, {
      recursive: true,
    });
    writeFiles(folder, { 'node_modules/dep/index.js': 'module.exports = "ours"' });
    symlinkSync('../lib', `${folder}/node_modules/workspace`);
    if (state === 'present')
      writeFiles(path.join(engine.seenInstead, name), { 'node_modules/dep/index.js': 'module.exports = "theirs"' });
    else setEnv({ TMPDIR: engine.unseen });

    const session = await openSession(createSandbox({ sandbox: 'docker' }), folder, { machineFiles });
    onTestFinished(session.close);
    const run = await session.sh(`org-guard; cat /etc/claude-code/note; node -p 'require("dep") + require("workspace")'
      for f in node_modules/dep/index.js /etc/claude-code/note; do (echo >>$f) && echo wrote $f; done`);
    expect(run.stdout).toBe('guard\nnote\nourslinked\n');
  });

  test('keeps none of them', async () => {
    const before = docker('volume', 'ls', '--quiet').split('\n');
    const [node, ...args] = tryOnDocker(writeRepository(withHook({ command: 'exit 2' })));
    expect(execFileSync(node, args, { env: { ...process.env, TMPDIR: engine.unseen }, encoding: 'utf8' })).toContain(
      '"blocked"',
    );
    expect(before).toEqual(expect.arrayContaining(docker('volume', 'ls', '--quiet').split('\n')));
  });
});

describe('says why Docker does not start', () => {
  const failureOf = (env, prefix = [], ...more) => {
    const [program, ...args] = [...prefix, ...tryOnDocker(writeRepository(withHook({ command: 'exit 2' })), ...more)];
    const { status, stderr } = spawnSync(program, args, { env: { ...process.env, ...env }, encoding: 'utf8' });
    expect(status).toBe(2);
    return stderr;
  };

  test('not running', () => {
    const failure = failureOf({ DOCKER_HOST: `unix://${scratchFolder()}/none.sock` });
    expect(failure).toMatch(
      /docker is installed but not running: .*none\.sock.*Start the engine that DOCKER_HOST names/s,
    );
    expect(failure).not.toContain('Install');
  });

  test('no permission', () => {
    const locked = scratchFolder();
    chmodSync(locked, 0);
    onTestFinished(() => chmodSync(locked, 0o700));
    const withoutOverride = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search'] : [];
    const failure = failureOf({ DOCKER_HOST: `unix://${locked}/docker.sock` }, withoutOverride);
    expect(failure).toMatch(/docker denies this user permission: permission denied.*joining the group/s);
  });

  test("the engine's own reason", () => {
    execFileSync('sh', ['-c', 'tar -c -T /dev/null | docker import - localhost/nothing:1']);
    const failure = failureOf({}, [], '--image', 'localhost/nothing:1');
    expect(failure).toMatch(/docker: Error response from daemon: .*\/bin\/sh.*no such file/);
    expect(failure).not.toContain('--help');
  });
});
