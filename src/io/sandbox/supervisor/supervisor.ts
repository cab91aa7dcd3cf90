import { accessSync, constants, existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import {
  type CopyItem,
  type CopyMiss,
  HOOK_USER,
  type JobResult,
  type Setup,
  type SupervisorApi,
  TEMPORARY_FOLDERS,
} from '../protocol.ts';
import { HOME, type Job, PROJECT_PATH } from '../types.ts';
import { confine, HIDDEN_NAME, hideProgram, watchKernelState } from './confine.ts';
import { runTogether } from './job.ts';
import { canDetectMisses, MissDetector } from './miss-detector.ts';
import { killLeftovers } from './processes.ts';
import { Snapshot } from './snapshot.ts';
import { WorkTree } from './work-tree.ts';

/** Each takes up a place under the kernel's limit on tasks. */
const MAX_ZOMBIES = 100;

/** Where a back end may let hooks write, besides the home folder. */
const SHARED_FOLDERS = [...TEMPORARY_FOLDERS, '/dev/shm', '/dev/mqueue', '/run', '/run/lock'];

export class Supervisor implements SupervisorApi {
  readonly #tree = new WorkTree();
  #setup!: Setup;
  #env!: { PATH: string } & Record<string, string>;
  #snapshot!: Snapshot;
  #missDetector!: MissDetector;
  #isKernelUnchanged!: () => boolean;
  #needsEverything = false;

  setup(setup: Setup): void {
    const PATH = setup.path ?? process.env.PATH ?? '';
    this.#setup = setup;
    this.#env = { PATH, HOME, USER: HOOK_USER.name, SHELL: '/bin/bash', LANG: 'C.UTF-8' };
    if (setup.hide) hideProgram(setup.hide, PATH);
    confine(setup.mounts);
  }

  copy(items: CopyItem[]): void {
    for (const item of items) this.#tree.add(item);
  }

  async finishCopy(): Promise<void> {
    const { mounts, hide, ownPath = this.#env.PATH } = this.#setup;
    const git = ownPath.split(':').map((folder) => path.join(folder, hide === 'git' ? HIDDEN_NAME : 'git'));
    this.#missDetector = new MissDetector(this.#tree.placeholders, this.#tree.commit(git.find(existsSync), mounts));
    this.#needsEverything = this.#tree.placeholders.some(({ isFolder }) => isFolder) && !canDetectMisses();
    // Every machine with Claude Code has this folder, and loggers write to it.
    mkdirSync(`${HOME}/.claude`, { recursive: true });
    this.#snapshot = new Snapshot([HOME, ...SHARED_FOLDERS.filter(isWritable)], mounts);
    await this.#snapshot.take();
    this.#isKernelUnchanged = watchKernelState();
  }

  async run(job: Job): Promise<JobResult | CopyMiss> {
    if (this.#needsEverything) return { entered: [], listed: ['.'] };
    const { projectPath } = job;
    const cwd = prepare(job);
    const runs = await runTogether(job.launches, {
      cwd,
      env: this.#env,
      isDiskFull: () => this.#snapshot.isDiskFull(),
      hasMissed: () => this.#missDetector.check(projectPath) !== undefined,
    });
    const zombies = await killLeftovers();
    const changes = await this.#snapshot.collectChanges();
    const changed = changes.any ? (name: string) => changes.has(`${PROJECT_PATH}/${name}`) : undefined;
    const miss = this.#missDetector.check(projectPath, changed);
    if (miss) return miss;

    if (changes.any && this.#snapshot.isDiskFull()) for (const run of runs) run.exceeded ??= 'disk';
    const cannotUndo = zombies > MAX_ZOMBIES || this.#setup.hide !== undefined || runs.some((run) => run.exceeded);
    return { runs, isDirty: cannotUndo || !(await this.#undo(job)) };
  }

  async #undo({ projectPath }: Job): Promise<boolean> {
    try {
      if (projectPath !== PROJECT_PATH) {
        renameSync(projectPath, PROJECT_PATH);
        await this.#snapshot.collectChanges();
      }
      await this.#snapshot.restore();
      return this.#isKernelUnchanged();
    } catch {
      return false;
    }
  }
}

/** Gives the working directory. What the project's own files leave no room for is left out, as on a real machine. */
function prepare({ projectPath, cwd, files = [] }: Job): string {
  if (projectPath !== PROJECT_PATH) renameSync(PROJECT_PATH, projectPath);
  for (const { path: file, content, replace } of files) {
    if (existsSync(file) && !replace) continue;
    succeeds(() => {
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, content);
    });
  }
  return cwd === projectPath || succeeds(() => mkdirSync(cwd, { recursive: true })) ? cwd : projectPath;
}

function isWritable(folder: string): boolean {
  return succeeds(() => accessSync(folder, constants.W_OK));
}

function succeeds(action: () => unknown): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}
