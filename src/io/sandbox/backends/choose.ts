import { existsSync, readFileSync } from 'node:fs';
import { debug } from '../../../core/debug.ts';
import { messageOf, UserError } from '../../../core/errors.ts';
import { findProgram } from '../../programs.ts';
import { explainingSystemErrors } from '../../system-errors.ts';
import { temporaryFolder } from '../../temporary.ts';
import type { Driver } from '../driver.ts';
import { findHostTools, type HostTools } from '../host-tools.ts';
import { layOut } from '../layout.ts';
import type { Backend, SandboxOptions } from '../types.ts';
import { Worker } from '../worker.ts';
import { bubblewrap } from './bubblewrap.ts';
import { container } from './container.ts';
import { type Engine, emptyImage, namedImage, toolsImage } from './images.ts';

const FASTEST_FIRST: Backend[] = ['bubblewrap', 'docker', 'podman'];
const INSTALLERS = {
  'apt-get': 'apt-get install -y',
  dnf: 'dnf install -y',
  zypper: 'zypper install -y',
  pacman: 'pacman -S',
  apk: 'apk add',
};

interface ChosenBackend {
  backend: Backend;
  driver: Driver;
}

/** Gives the first back end that really starts a sandbox. */
export async function chooseBackend(options: SandboxOptions): Promise<ChosenBackend> {
  const { sandbox = 'auto', image } = options;
  const usesHostTools = process.platform === 'linux' && image === undefined;
  const tools = usesHostTools ? explainingSystemErrors("read this machine's programs", findHostTools) : undefined;
  if (sandbox === 'bubblewrap' && !tools) {
    throw new UserError(
      `bubblewrap ${image === undefined ? 'runs only on Linux' : 'cannot run an image'}; use docker or podman`,
    );
  }
  const wanted = sandbox === 'auto' ? FASTEST_FIRST.filter((backend) => tools || backend !== 'bubblewrap') : [sandbox];
  return firstWorking(wanted, tools, image);
}

async function firstWorking(wanted: Backend[], tools?: HostTools, image?: string): Promise<ChosenBackend> {
  const failures: string[] = [];
  const missing: Backend[] = [];
  for (const backend of wanted) {
    const program = findProgram(backend === 'bubblewrap' ? 'bwrap' : backend);
    if (!program) {
      missing.push(backend);
      failures.push(`${backend} is not installed`);
      debug(() => `sandbox: ${backend} is not installed`);
      continue;
    }
    try {
      const driver = await workingDriver(backend, program, tools, image);
      debug(() => `sandbox: using ${backend} (${program})`);
      return { backend, driver };
    } catch (error) {
      failures.push(`${backend}: ${messageOf(error).trim().split('\n').at(-1)}`);
      debug(() => `sandbox: ${backend} does not start: ${messageOf(error)}`);
    }
  }
  const advice = installCommand(missing);
  throw new UserError(`no sandbox to run hooks in (${failures.join('; ')})${advice ? `. Install one: ${advice}` : ''}`);
}

async function workingDriver(backend: Backend, program: string, tools?: HostTools, image?: string): Promise<Driver> {
  if (backend === 'bubblewrap' && tools) return probed(bubblewrap(program, tools));
  const engine: Engine = [program];
  const ownImage = (): ReturnType<typeof emptyImage> => (tools ? emptyImage(engine, tools) : toolsImage(engine));
  const found = await (image === undefined ? ownImage() : namedImage(engine, image));
  return probed(container(engine, found, tools)).catch((error) => {
    // Podman's default runtime, crun, starts nothing where both versions of cgroups are mounted.
    if (backend !== 'podman' || !findProgram('runc')) throw error;
    debug(() => `sandbox: trying runc, since podman does not start: ${messageOf(error)}`);
    return probed(container([program, '--runtime', 'runc'], found, tools));
  });
}

async function probed(driver: Driver): Promise<Driver> {
  const scratch = temporaryFolder('probe');
  try {
    await Worker.probe(driver, layOut(scratch.path, { tools: driver.tools }));
    return driver;
  } finally {
    scratch.remove();
  }
}

function installCommand(missing: Backend[]): string | undefined {
  // Ubuntu 24.04 keeps user namespaces from bubblewrap, but not from Podman.
  const setting = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';
  const restricted = existsSync(setting) && readFileSync(setting, 'utf8').trim() === '1';
  const backend = ([restricted ? 'podman' : 'bubblewrap', 'podman', 'bubblewrap', 'docker'] as const).find((name) =>
    missing.includes(name),
  );
  if (!backend) return undefined;
  if (process.platform === 'darwin') return 'brew install --cask docker-desktop';
  if (process.platform === 'win32') return 'winget install Docker.DockerDesktop';
  const [manager, install] = Object.entries(INSTALLERS).find(([name]) => findProgram(name)) ?? [
    'apt-get',
    INSTALLERS['apt-get'],
  ];
  const name = backend === 'docker' && manager === 'apt-get' ? 'docker.io' : backend;
  return `${process.getuid?.() === 0 ? '' : 'sudo '}${install} ${name}`;
}
