import type { Project } from '../project/types.ts';
import { findHostTools, type HostTools } from './host-tools.ts';
import type { LayoutOptions } from './layout.ts';
import {
  findDependencies,
  hasLostPython,
  interpreterOf,
  isPythonEnvironment,
  type PathRecord,
  pathRecordsIn,
} from './packages.ts';
import { pinsOf } from './tools/version-managers.ts';
import { HOME, type Job, type Scene, type StagedFile } from './types.ts';

/** Packages are read-only here, and their copy of the project is new. A runner must not try to bring them up to date. */
const AS_INSTALLED = { pnpm_config_pm_on_fail: 'ignore', pnpm_config_verify_deps_before_run: 'false' };
/** Telemetry and checks for updates decide nothing, but would make a hook look as if it needed the network. */
const NO_CALLS_HOME = {
  npm_config_update_notifier: 'false',
  NO_UPDATE_NOTIFIER: '1',
  PIP_DISABLE_PIP_VERSION_CHECK: '1',
  PYRIGHT_PYTHON_IGNORE_WARNINGS: '1',
  TURBO_TELEMETRY_DISABLED: '1',
  TURBO_NO_UPDATE_NOTIFIER: '1',
  NX_NO_CLOUD: 'true',
  NEXT_TELEMETRY_DISABLED: '1',
  NUXT_TELEMETRY_DISABLED: '1',
  ASTRO_TELEMETRY_DISABLED: '1',
  DENO_NO_UPDATE_CHECK: '1',
  // Prisma's and HashiCorp's.
  CHECKPOINT_DISABLE: '1',
  DOTNET_CLI_TELEMETRY_OPTOUT: '1',
  POWERSHELL_TELEMETRY_OPTOUT: '1',
  GH_NO_UPDATE_NOTIFIER: '1',
};
/** Yarn 1 warns on every start that there is no network. Its commands that download must still be seen to try. */
const LOCAL_YARN_COMMANDS = ['run', 'exec', 'node', 'bin', 'workspace', 'workspaces'];
export const TOOL_SETTINGS: StagedFile[] = [
  { path: `${HOME}/.yarnrc`, content: LOCAL_YARN_COMMANDS.map((name) => `--${name}.offline true\n`).join('') },
  // pnpm 10 reads only npm's variables, and npm warns of each that it does not know.
  { path: `${HOME}/.config/pnpm/rc`, content: 'manage-package-manager-versions=false\n' },
];

/** The programs and packages that one project's hooks run with. */
export class ProjectTools {
  /** From the project. */
  readonly mountedFolders: string[];
  readonly #options: LayoutOptions;
  readonly #records: PathRecord[];
  readonly #usualPath: string;

  /** `machine` is absent when the programs come from an image. */
  constructor(audited: Project, scene: Scene & { projectPath: string }, machine: HostTools | undefined) {
    const project = audited.enclosing?.repository ?? audited;
    const found = findDependencies(project);
    // An environment with no Python is of no use, and `uv run` would fail to replace it.
    const dependencies = found.filter((each) => !isPythonEnvironment(each) || !hasLostPython(each, !machine));
    const environments = dependencies.filter(isPythonEnvironment);
    const folders = [project.root, project.installedIn];
    const pins = pinsOf((file) => audited.read(file) ?? project.read(file));
    const interpreters = environments.flatMap((each) => interpreterOf(each) ?? []);

    this.mountedFolders = dependencies.map(({ folder }) => folder);
    this.#usualPath = scene.projectPath;
    this.#records = environments.flatMap((each) => pathRecordsIn(each, project.installedIn));
    this.#options = {
      tools: machine && findHostTools({ pins, interpreters, folders }),
      hidden: folders,
      unlisted: scene.personalPaths?.(),
      dependencies: dependencies.map(({ folder, source }) => ({ source, target: `${scene.projectPath}/${folder}` })),
      machineFiles: scene.machineFiles,
      withheld: scene.withheld?.map((each) => ({ ...each, folder: `${scene.projectPath}/${each.folder}` })),
      env: { ...AS_INSTALLED, ...NO_CALLS_HOME, ...(environments.length > 0 && { UV_NO_SYNC: '1' }) },
    };
  }

  /** A job that moves the project needs packages that were installed there, and so a sandbox of its own. */
  recordedPathFor({ projectPath }: Job): string | undefined {
    return this.#records.length > 0 && projectPath !== this.#usualPath ? projectPath : undefined;
  }

  layoutOptions(recordedPath = this.#usualPath): LayoutOptions {
    const rewritten = this.#records.map(({ file, executable, textAt }) => [
      `${this.#usualPath}/${file}`,
      { content: textAt(recordedPath), mode: executable ? '755' : '644' },
    ]);
    return { ...this.#options, rewritten: Object.fromEntries(rewritten) };
  }
}
