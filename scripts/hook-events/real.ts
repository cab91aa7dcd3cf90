import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { HOME } from '../../src/io/sandbox/types.ts';
import { temporaryFolder } from '../../src/io/temporary.ts';
import { HARNESS_PATH } from '../conformance/job.ts';
import driver from './inside/driver.ts?program';
import type { Outputs, Tour } from './tour.ts';

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib64', '/etc/alternatives', '/etc/ld.so.cache'];

/** Runs Claude Code with no network, and with a home folder of its own. */
export function takeTour(claude: string, outputs: Outputs): Tour {
  const driverFile = path.join(temporaryFolder('hook-events').path, 'driver.cjs');
  writeFileSync(driverFile, driver);
  const mounts = { node: process.execPath, claude, 'driver.cjs': driverFile };
  const sandbox = [
    ...'--unshare-all --die-with-parent --new-session --clearenv --cap-drop ALL --uid 1000 --gid 1000'.split(' '),
    ...`--proc /proc --dev /dev --tmpfs /tmp --tmpfs ${HOME} --chdir / --setenv PATH /usr/bin:/bin`.split(' '),
    ...SYSTEM.flatMap((folder) => ['--ro-bind-try', folder, folder]),
    ...Object.entries(mounts).flatMap(([name, file]) => ['--ro-bind', file, `${HARNESS_PATH}/${name}`]),
    ...[`${HARNESS_PATH}/node`, `${HARNESS_PATH}/driver.cjs`],
  ];
  const input = JSON.stringify(outputs);
  return JSON.parse(execFileSync('bwrap', sandbox, { input, encoding: 'utf8', maxBuffer: 2 ** 28 }));
}
