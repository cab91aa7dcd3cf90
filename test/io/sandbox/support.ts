import { spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, vi } from 'vitest';
import { findProgram } from '../../../src/io/programs.ts';
import { openProject } from '../../../src/io/project/open.ts';
import { PROJECT_PATH } from '../../../src/io/sandbox/types.ts';
import { scratchFolder } from '../../support/repository.ts';

export const shell = (script, fields = {}) => ({
  argv: ['/bin/sh', '-c', script],
  env: {},
  stdin: '{}\n',
  limitMs: 20_000,
  ...fields,
});

export const jobOf = (launches, fields = {}) => ({ launches, projectPath: PROJECT_PATH, cwd: PROJECT_PATH, ...fields });

/** A session, with `sh` to run one script in it. */
export async function openSession(sandbox, folder, { changes = {}, machineFiles = {} } = {}) {
  const session = sandbox.open((await openProject(folder)).withChanges(changes), machineFiles);
  const sh = async (script, job = {}, launch = {}) => (await session.run(jobOf([shell(script, launch)], job)))[0];
  return { ...session, sh };
}

/** Points Docker's client at a Podman service of this test's own, so that no Docker engine is needed. */
export function serveDocker() {
  const socket = path.join(scratchFolder(), 'podman.sock');
  const before = process.env.DOCKER_HOST;
  let service: ReturnType<typeof spawn>;
  beforeAll(async () => {
    const runtime = findProgram('runc') ? ['--runtime', 'runc'] : [];
    service = spawn('podman', [...runtime, 'system', 'service', '--time', '600', `unix://${socket}`], {
      stdio: 'ignore',
    });
    await vi.waitUntil(() => existsSync(socket), 60_000);
    process.env.DOCKER_HOST = `unix://${socket}`;
  });
  afterAll(() => {
    service.kill();
    if (before === undefined) delete process.env.DOCKER_HOST;
    else process.env.DOCKER_HOST = before;
  });
}

/** Whether any process on the host has this text in its command line. */
export const isRunning = (text) => spawnSync('pgrep', ['-f', text]).status === 0;
