import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { type Driver, WITH_LIMITS } from '../driver.ts';
import { digestOf, type HostTools } from '../host-tools.ts';
import type { Mount } from '../layout.ts';
import { HARD_LIMITS } from '../limits.ts';
import { TEMPORARY_FOLDERS } from '../protocol.ts';
import { HOME } from '../types.ts';
import type { Engine, Image } from './images.ts';

const MAX_ULIMIT = 16_384;
const { tasks, containerMemoryBytes, scratchBytes, homeBytes } = HARD_LIMITS;

/** The supervisor starts as root with three capabilities, and gives them up before it sees the project. */
const ISOLATION = [
  ...['--network', 'none', '--hostname', 'sandbox', '--security-opt', 'no-new-privileges', '--user', '0:0'],
  ...['--cap-drop', 'ALL', '--cap-add', 'CHOWN', '--cap-add', 'SETGID', '--cap-add', 'SETUID'],
  // Relabelling for SELinux would change the host's own files.
  ...['--security-opt', 'label=disable', '--init=false', '--no-healthcheck', '--log-driver', 'none'],
  ...['--pids-limit', `${tasks}`, '--memory', `${containerMemoryBytes}`, '--memory-swap', `${containerMemoryBytes}`],
  ...['--shm-size', `${scratchBytes}`, '--tmpfs', `${HOME}:rw,exec,mode=755,size=${homeBytes}`],
  ...TEMPORARY_FOLDERS.flatMap((folder) => ['--tmpfs', `${folder}:rw,exec,mode=1777,size=${scratchBytes}`]),
];

/** Docker and Podman take the same arguments. */
export function container([program, ...options]: Engine, image: Image, tools?: HostTools): Driver {
  const ulimits = inheritedLimits();
  return {
    tools,
    toolsDigest: () => (tools ? digestOf(tools) : image.id),
    start({ mounts, node, setup }, nodeArguments) {
      const name = `hookproof-${randomUUID()}`;
      const [shell = '', ...script] = WITH_LIMITS;
      const args = [
        ...['run', '--rm', '--interactive', '--name', name, '--stop-timeout', '0', '--workdir', '/'],
        ...ISOLATION,
        ...ulimits,
        // To hide one of an image's programs, the supervisor renames it.
        ...(setup.hide ? [] : ['--read-only']),
        ...mounts.flatMap((mount) => ['--mount', describe(mount)]),
        ...['--entrypoint', shell, image.name, ...script, node, ...nodeArguments],
      ];
      // Detached, so that Ctrl-C cannot stop the client halfway through making a container that nobody would remove.
      const child = spawn(program, [...options, ...args], { detached: process.platform !== 'win32' });
      const destroy = (): void => {
        child.stdin.destroy();
        spawnSync(program, [...options, 'rm', '--force', '--volumes', name], { stdio: 'ignore', timeout: 20_000 });
      };
      return { child, destroy };
    },
  };
}

/** The value is a row of CSV, and a folder's name may hold commas and quotes. */
function describe({ source, target }: Mount): string {
  const quoted = [`source=${source}`, `target=${target}`].map((field) => `"${field.replaceAll('"', '""')}"`);
  return ['type=bind', ...quoted, 'readonly'].join(',');
}

/** Podman's own defaults can be above what this process may grant, and then nothing starts. */
function inheritedLimits(): string[] {
  const limits = existsSync('/proc/self/limits') ? readFileSync('/proc/self/limits', 'utf8') : '';
  return Object.entries({ nofile: 'open files', nproc: 'processes' }).flatMap(([name, title]) => {
    const hardLimit = new RegExp(`^Max ${title} +\\S+ +(\\d+)`, 'm').exec(limits)?.[1];
    const limit = Math.min(Number(hardLimit ?? MAX_ULIMIT), MAX_ULIMIT);
    return ['--ulimit', `${name}=${limit}:${limit}`];
  });
}
