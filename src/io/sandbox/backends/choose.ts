import { existsSync, readFileSync } from 'node:fs';
import { debug } from '../../../core/debug.ts';
import { messageOf, UserError } from '../../../core/errors.ts';
import { oneLine } from '../../../core/text/plain.ts';
import { findProgram } from '../../programs.ts';
import { explainingSystemErrors } from '../../system-errors.ts';
import { temporaryFolder } from '../../temporary.ts';
import type { Driver } from '../driver.ts';
import { findHostTools, type HostTools } from '../host-tools.ts';
import { layOut } from '../layout.ts';
import type { Backend, SandboxOptions } from '../types.ts';
import { Worker } from '../worker.ts';
import { bubblewrap } from './bubblewrap.ts';
import { container, OtherSystemError } from './container.ts';
import { type Engine, reasonIn, whyUnreachable } from './engine.ts';
import { emptyImage, type Image, namedImage, toolsImage } from './images.ts';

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
  const reasons = new Map<Backend, string>();
  for (const backend of wanted) {
    const program = findProgram(backend === 'bubblewrap' ? 'bwrap' : backend);
    if (!program) {
      debug(() => `sandbox: ${backend} is not installed`);
      continue;
    }
    try {
      const driver = await workingDriver(backend, program, tools, image);
      debug(() => `sandbox: using ${backend} (${program})`);
      return { backend, driver };
    } catch (error) {
      reasons.set(backend, reasonIn(messageOf(error)));
      debug(() => `sandbox: ${backend} does not start: ${messageOf(error)}`);
    }
  }
  throw new UserError(explainNoSandbox(wanted, reasons));
}

/** A back end with no reason is not installed. */
function explainNoSandbox(wanted: Backend[], reasons: Map<Backend, string>): string {
  const remedies: string[] = [];
  const failures = wanted.map((backend) => {
    const reason = reasons.get(backend);
    if (reason === undefined) return `${backend} is not installed`;
    const unreachable = whyUnreachable(backend, reason);
    if (!unreachable) return `${backend}: ${reason}`;
    remedies.push(unreachable.remedy);
    return `${backend} ${unreachable.state}: ${reason}`;
  });
  const install = remedies.length === 0 && installCommand(wanted.filter((backend) => !reasons.has(backend)));
  if (install) remedies.push(`Install ${reasons.size > 0 ? 'another' : 'one'}: ${install}`);
  return [`no sandbox to run hooks in (${failures.join('; ')})`, ...remedies].join('. ');
}

async function workingDriver(backend: Backend, program: string, tools?: HostTools, image?: string): Promise<Driver> {
  if (backend === 'bubblewrap' && tools) return probed(bubblewrap(program, tools));
  const engine: Engine = [program];
  const inImage = (found: Image, lent?: HostTools): Promise<Driver> =>
    probed(container(engine, found, lent)).catch((error) => {
      // Podman's default runtime, crun, starts nothing where both versions of cgroups are mounted.
      if (backend !== 'podman' || !findProgram('runc')) throw error;
      debug(() => `sandbox: trying runc, since podman does not start: ${messageOf(error)}`);
      return probed(container([program, '--runtime', 'runc'], found, lent)).catch((withRunc) => {
        // A client of a remote Podman has no such option.
        throw messageOf(withRunc).includes('unknown flag') ? error : withRunc;
      });
    });
  if (image !== undefined) return inImage(await namedImage(engine, image));
  if (!tools) return inImage(await toolsImage(engine));
  try {
    return await inImage(await emptyImage(engine, tools), tools);
  } catch (error) {
    if (!(error instanceof OtherSystemError)) throw error;
    const why = reasonIn(error.message);
    console.error(`Hooks get the tools of an image, not this machine's, because of ${backend}: ${oneLine(why)}`);
    const built = await toolsImage(engine).catch((failure) => {
      throw new Error(
        `${why}, and cannot build an image in its place, so pass --image: ${reasonIn(messageOf(failure))}`,
      );
    });
    return inImage(built);
  }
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
