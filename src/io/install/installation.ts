import { rmSync } from 'node:fs';
import path from 'node:path';
import pLimit from 'p-limit';
import { onExit } from 'signal-exit';
import { debug } from '../../core/debug.ts';
import { messageOf } from '../../core/errors.ts';
import { oneLine } from '../../core/text/plain.ts';
import { Disk } from '../project/disk.ts';
import type { Project } from '../project/types.ts';
import { chooseBackend } from '../sandbox/backends/choose.ts';
import type { Driver } from '../sandbox/driver.ts';
import { type Layout, layOut } from '../sandbox/layout.ts';
import { ProjectTools } from '../sandbox/project-tools.ts';
import type { Sandbox } from '../sandbox/types.ts';
import { temporaryFolder } from '../temporary.ts';
import { findLocks, type Lock } from './locks.ts';
import type { Plan } from './managers/manager.ts';
import { InstallProblem, NO_LOCK, TOO_MANY } from './problem.ts';
import { MissingProgramError, runInstall } from './run.ts';
import { type NetworkSettings, readNetworkSettings } from './settings.ts';
import { CERTIFICATES, INSTALL_LIMITS, type Task, WORK_FOLDER } from './task.ts';

/** An install holds its downloads in memory. */
const oneAtATime = pLimit(1);
const drivers = new WeakMap<Sandbox, Promise<Driver>>();

/** The packages that were installed into one project's `installedIn`. What is there already is never touched. */
export class Installation {
  readonly #locks: [Lock, ...Lock[]][];
  readonly #tried = new Map<Lock, InstallProblem | undefined>();
  readonly #made: string[] = [];
  readonly #forget = onExit(() => this.#removeFrom(0));

  constructor(
    private readonly project: Project,
    private readonly sandbox: Sandbox,
    private readonly onProgress?: (text: string) => void,
  ) {
    this.#locks = findLocks(project);
  }

  get isEmpty(): boolean {
    return this.#made.length === 0;
  }

  /** Installs from the lock files that are wanted, each only once, and gives what went wrong. */
  async add(isWanted: (lock: Lock) => boolean): Promise<InstallProblem[]> {
    const wanted = this.#locks.filter(([first]) => isWanted(first));
    if (wanted.length === 0) return [NO_LOCK];
    for (const rivals of wanted.filter(([first]) => !this.#tried.has(first))) {
      this.#tried.set(rivals[0], this.#tried.size < INSTALL_LIMITS.locks ? await this.#installOneOf(rivals) : TOO_MANY);
    }
    return [...new Set(wanted.flatMap(([first]) => this.#tried.get(first) ?? []))];
  }

  remove(): void {
    this.#forget();
    this.#removeFrom(0);
  }

  #removeFrom(index: number): void {
    for (const folder of this.#made.splice(index)) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }

  async #installOneOf(rivals: Lock[]): Promise<InstallProblem | undefined> {
    const before = this.#made.length;
    let problem: InstallProblem | undefined;
    for (const lock of rivals) {
      try {
        await oneAtATime(() => this.#install(lock));
        return undefined;
      } catch (error) {
        this.#removeFrom(before);
        debug(() => `install: ${lock.file}: ${messageOf(error)}`);
        problem ??= problemOf(error, lock);
      }
    }
    return problem;
  }

  async #install(lock: Lock): Promise<void> {
    const { project } = this;
    const disk = new Disk(project.installedIn);
    const isFree = (folder: string): boolean => {
      const parent = path.posix.dirname(folder);
      return disk.isFolder(parent) && !disk.names(parent).includes(path.posix.basename(folder));
    };
    if (!isFree(path.posix.join(lock.folder, lock.fills))) return;

    this.onProgress?.(`Installing packages from ${lock.file}`);
    const network = readNetworkSettings();
    const plan = lock.manager({ ...lock, project, registries: network.registries });
    const outputs = plan.outputs.filter(isFree);
    const driver = await driverOf(this.sandbox);
    const scratch = temporaryFolder('install');
    try {
      const { tools, hidden, env } = new ProjectTools(
        project,
        { projectPath: WORK_FOLDER },
        driver.tools,
      ).layoutOptions();
      const layout = layOut(scratch.path, { tools, hidden, env });
      const task: Task = {
        ...inSandbox(plan, network, layout),
        path: layout.setup.path,
        mounts: layout.mounts.map(({ target }) => target),
        cwd: path.posix.join(WORK_FOLDER, lock.folder),
        outputs,
        installedIn: project.installedIn,
      };
      const onMade = (folder: string): void => void this.#made.push(path.join(project.installedIn, folder));
      await runInstall({
        driver,
        layout,
        task,
        network,
        destination: { root: project.installedIn, folders: outputs, onMade },
      });
    } finally {
      scratch.remove();
    }
  }
}

/** The back end that runs the hooks, so that packages are for the system that they will run on. */
function driverOf(sandbox: Sandbox): Promise<Driver> {
  const choose = async (): Promise<Driver> => {
    const { backend, image } = await sandbox.identify();
    return (await chooseBackend({ sandbox: backend, image })).driver;
  };
  const driver = drivers.get(sandbox) ?? choose();
  drivers.set(sandbox, driver);
  return driver;
}

function inSandbox(
  plan: Plan,
  { certificates }: NetworkSettings,
  { setup }: Layout,
): Pick<Task, 'files' | 'env' | 'steps' | 'editable'> {
  const files = [
    ...Object.entries(plan.files).map(([file, content]) => [path.posix.join(WORK_FOLDER, file), content] as const),
    [CERTIFICATES, certificates] as const,
  ];
  const trust = ['NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE', 'REQUESTS_CA_BUNDLE'].map((name) => [name, CERTIFICATES]);
  return {
    files: Object.fromEntries(files.map(([file, content]) => [file, Buffer.from(content).toString('base64')])),
    env: { ...setup.env, CI: 'true', NO_COLOR: '1', ...Object.fromEntries(trust), ...plan.env },
    steps: plan.steps,
    editable: plan.editable ?? [],
  };
}

function problemOf(error: unknown, { file }: Lock): InstallProblem {
  if (error instanceof InstallProblem) return error;
  const reason = oneLine(messageOf(error), 500).replaceAll('`', "'").replace(/\.$/, '');
  const isMissing = error instanceof MissingProgramError;
  return new InstallProblem(
    `\`${file}\` could not be installed: ${isMissing ? `the sandbox has no \`${reason}\`` : reason}.`,
    isMissing
      ? `Install \`${reason}\` before the audit.`
      : 'Correct that. Packages that need a credential or a build must be installed in a checkout, before its audit.',
    true,
  );
}
