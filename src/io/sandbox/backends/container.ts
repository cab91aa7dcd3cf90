import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { type Driver, nodeArguments, WITH_LIMITS } from '../driver.ts';
import { digestOf, type HostTools } from '../host-tools.ts';
import type { Layout, Mount } from '../layout.ts';
import { HARD_LIMITS } from '../limits.ts';
import { TEMPORARY_FOLDERS } from '../protocol.ts';
import { SandboxProcess } from '../sandbox-process.ts';
import { HOME } from '../types.ts';
import { type Engine, removeNow } from './engine.ts';
import { EngineCopies } from './engine-copies.ts';
import { namedIn, reportView, wronglyShown } from './engine-view.ts';
import type { Image } from './images.ts';

const MAX_ULIMIT = 16_384;
const SYSTEM_FOLDER = /^\/(usr|s?bin|lib\w*)(\/|$)/;
/** What a runtime, the shell or the loader says when the shell or Node is not among the mounted files. */
const CANNOT_EXECUTE = /\bexec.*(no such file|not found|format error)|error while loading shared libraries/i;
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

/** The engine has no view of the machine's system folders, or has other files there. They are too large to copy. */
export class OtherSystemError extends Error {}

/**
 * Docker and Podman take the same arguments. A mount's source is a path on the engine's machine, which may not be this
 * one. So every container shows what it was given before it gets a program, and whatever is wrong is copied instead.
 */
export function container(engine: Engine, image: Image, tools?: HostTools): Driver {
  const ulimits = inheritedLimits();
  const copies = new EngineCopies(engine, image);
  return { tools, toolsDigest: (programs) => (tools ? digestOf(tools, programs) : image.id), start };

  async function start(layout: Layout, program: string): Promise<SandboxProcess> {
    const { mounts, bound, release } = await copies.replaceUnseen(layout.mounts);
    const sandbox = run({ ...layout, mounts }, nodeArguments(program, reportView(mounts)));
    void sandbox.ended.then(release);
    const view = await sandbox.firstLine();
    const failure = view === undefined ? await sandbox.whyItEnded() : '';
    const unseen = view === undefined ? namedIn(failure, bound) : wronglyShown(JSON.parse(view), mounts, bound);
    if (view !== undefined && unseen.length === 0) {
      sandbox.stdin.write(program);
      return sandbox;
    }

    await sandbox.close();
    const system = unseen.find((source) => tools && SYSTEM_FOLDER.test(source));
    if (system) throw new OtherSystemError(`its engine does not see this machine's ${system}`);
    if (unseen.length === 0) throw new (tools && CANNOT_EXECUTE.test(failure) ? OtherSystemError : Error)(failure);
    copies.markUnseen(unseen);
    return start(layout, program);
  }

  function run({ mounts, node, setup }: Layout, forNode: string[]): SandboxProcess {
    const [client, ...options] = engine;
    const name = `hookproof-${randomUUID()}`;
    const [shell = '', ...script] = WITH_LIMITS;
    const args = [
      ...['run', '--rm', '--interactive', '--name', name, '--stop-timeout', '0', '--workdir', '/'],
      ...ISOLATION,
      ...ulimits,
      // To hide one of an image's programs, the supervisor renames it.
      ...(setup.hide ? [] : ['--read-only']),
      ...mounts.flatMap((mount) => ['--mount', describe(mount)]),
      ...['--entrypoint', shell, image.name, ...script, node, ...forNode],
    ];
    // Detached, so that Ctrl-C cannot stop the client halfway through making a container that nobody would remove.
    const child = spawn(client, [...options, ...args], { detached: process.platform !== 'win32' });
    return new SandboxProcess(child, () => removeNow(engine, name));
  }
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
