import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { HOME, PROJECT_PATH } from '../../src/io/sandbox/types.ts';
import { HARNESS_PATH } from '../conformance/job.ts';

const SYSTEM = ['/usr', '/bin', '/lib', '/lib64', '/etc/ld.so.cache'];
const ENV = { HOME, PATH: '/usr/bin:/bin', CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' };
export const CLAUDE = `${HARNESS_PATH}/claude`;

/** Runs a command with no network and an empty home, and returns its output. `mounts` maps inner paths to host files. */
export async function runOffline(command: string[], mounts: Record<string, string>): Promise<string> {
  const args = [
    ...'--unshare-all --die-with-parent --new-session --clearenv --cap-drop ALL --uid 1000 --gid 1000'.split(' '),
    ...`--proc /proc --dev /dev --tmpfs /tmp --tmpfs ${HOME} --dir ${PROJECT_PATH} --chdir ${PROJECT_PATH}`.split(' '),
    ...Object.entries(ENV).flatMap((variable) => ['--setenv', ...variable]),
    ...SYSTEM.flatMap((folder) => ['--ro-bind-try', folder, folder]),
    ...Object.entries(mounts).flatMap(([inner, file]) => ['--ro-bind', file, inner]),
    ...command,
  ];
  const run = promisify(execFile)('bwrap', args, { maxBuffer: 2 ** 28, timeout: 120_000 });
  run.child.stdin?.end();
  return (await run).stdout;
}
