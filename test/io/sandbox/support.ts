import { spawnSync } from 'node:child_process';
import { openProject } from '../../../src/io/project/open.ts';
import { PROJECT_PATH } from '../../../src/io/sandbox/types.ts';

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
  const session = sandbox.open((await openProject(folder)).withChanges(changes), { machineFiles });
  const sh = async (script, job = {}, launch = {}) => (await session.run(jobOf([shell(script, launch)], job)))[0];
  return { ...session, sh };
}

/** Whether any process on the host has this text in its command line. */
export const isRunning = (text) => spawnSync('pgrep', ['-f', text]).status === 0;
