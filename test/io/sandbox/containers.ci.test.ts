import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { findProgram } from '../../../src/io/programs.ts';
import { createSandbox } from '../../../src/io/sandbox/sandbox.ts';
import { scratchFolder, writeRepository } from '../../support/repository.ts';
import { testContainment } from './containment-suite.ts';
import { testInstruments } from './instruments-suite.ts';
import { testLargeProject, testRuns } from './runs-suite.ts';
import { openSession } from './support.ts';

let service: ReturnType<typeof spawn>;

// Docker's client talks to a Podman service of this test's own, so that no Docker engine is needed.
beforeAll(async () => {
  const socket = path.join(scratchFolder(), 'podman.sock');
  const runtime = findProgram('runc') ? ['--runtime', 'runc'] : [];
  service = spawn('podman', [...runtime, 'system', 'service', '--time', '600', `unix://${socket}`], {
    stdio: 'ignore',
  });
  await vi.waitUntil(() => existsSync(socket), 60_000);
  vi.stubEnv('DOCKER_HOST', `unix://${socket}`);
});
afterAll(() => {
  service.kill();
  vi.unstubAllEnvs();
});

describe.each(['podman', 'docker'])('%s', (backend) => {
  describe('containment', () => testContainment(backend));
  describe('the instruments', () => testInstruments(backend));
  describe('a run', () => testRuns(backend));
  describe('a large project', () => testLargeProject(backend));
});

test('runs hooks in an image, and can take one of its programs away', async () => {
  const image = `localhost/hookproof-test:${process.pid}`;
  const programs = [process.execPath, '/bin/sh', findProgram('jq')];
  const libraries = execFileSync('ldd', programs, { encoding: 'utf8' }).match(/\/\S+(?= \()/g);
  const root = scratchFolder();
  for (const file of new Set(libraries)) cpSync(file, path.join(root, file), { dereference: true });
  for (const file of programs) cpSync(file, path.join(root, 'bin', path.basename(file)), { dereference: true });
  chmodSync(root, 0o755);
  const importRoot = 'tar -C "$0" --owner=0 --group=0 -c . | podman import -c "ENV PATH=/bin" - "$1"';
  execFileSync('sh', ['-c', importRoot, root, image], { stdio: 'pipe' });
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
