import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { MACOS, MACOS_PATH } from '../macos/system.ts';
import {
  type Checkout,
  type CopyItem,
  type CopyMiss,
  HOOK_USER,
  type JobResult,
  type Setup,
  type SupervisorApi,
  TEMPORARY_FOLDERS,
} from '../protocol.ts';
import { HOME, type Job, type Run } from '../types.ts';
import { keepsAccessTimes } from './access-times.ts';
import { BuildCache } from './build-cache.ts';
import { confine, HIDDEN_NAME, hideProgram, watchKernelState } from './confine.ts';
import { stage, succeeds } from './files.ts';
import { applyGitState } from './git-state.ts';
import { install, instrumented, readInstruments } from './instruments/instruments.ts';
import { START_OF_PATH, StartedPrograms } from './instruments/started-programs.ts';
import { Tripwires } from './instruments/tripwires.ts';
import { type JobContext, runTogether } from './job.ts';
import { buildMac, onMac, withDifferences } from './macos/mac.ts';
import { MissDetector } from './miss-detector.ts';
import { killLeftovers } from './processes.ts';
import { providePython, withoutOwnWarnings } from './python.ts';
import { relocate } from './relocate.ts';
import { Snapshot } from './snapshot.ts';
import { applyState, readState } from './state.ts';
import { WorkTree } from './work-tree.ts';

/** Each takes up a place under the kernel's limit on tasks. */
const MAX_ZOMBIES = 100;

/** A slow launch is made fewer times. */
const MAX_REPEATING_MS = 10_000;

/** Where a back end may let hooks write, besides the home folder. */
const SHARED_FOLDERS = [...TEMPORARY_FOLDERS, '/dev/shm', '/dev/mqueue', '/run', '/run/lock'];

export class Supervisor implements SupervisorApi {
  #tree!: WorkTree;
  #tripwires!: Tripwires;
  #started!: StartedPrograms;
  #setup!: Setup;
  #env!: { PATH: string } & Record<string, string>;
  #git?: string;
  #snapshot!: Snapshot;
  #buildCache!: BuildCache;
  #missDetector!: MissDetector;
  #isKernelUnchanged!: () => boolean;
  #needsEverything = false;
  #hasMac = false;

  setup(setup: Setup): void {
    const PATH = setup.path ?? process.env.PATH ?? '';
    this.#setup = setup;
    this.#env = {
      ...BuildCache.env,
      ...setup.env,
      PATH,
      HOME,
      USER: HOOK_USER.name,
      SHELL: '/bin/bash',
      LANG: 'C.UTF-8',
    };
    if (setup.hide) hideProgram(setup.hide, PATH);
    confine(setup.mounts);
  }

  startCopy(checkout: Checkout): void {
    this.#tree = new WorkTree(checkout);
    stage(checkout.files);
  }

  copy(items: CopyItem[]): void {
    for (const item of items) this.#tree.add(item);
  }

  async finishCopy(): Promise<void> {
    const { mounts, hide, without, ownPath = this.#env.PATH } = this.#setup;
    const git = ownPath.split(':').map((folder) => path.join(folder, hide === 'git' ? HIDDEN_NAME : 'git'));
    this.#git = git.find(existsSync);
    this.#missDetector = new MissDetector(this.#tree.placeholders, this.#tree.commit(this.#git, mounts));
    const seesAccess = keepsAccessTimes();
    this.#needsEverything = !seesAccess && this.#tree.placeholders.some(({ isFolder }) => isFolder);
    this.#tripwires = new Tripwires(seesAccess);
    this.#started = new StartedPrograms(seesAccess);
    if (without !== 'python') this.#env.PATH = providePython(this.#env.PATH);
    this.#buildCache = new BuildCache();
    // Every machine with Claude Code has this folder, and loggers write to it.
    mkdirSync(`${HOME}/.claude`, { recursive: true });
    const kept = [...mounts, BuildCache.folder, START_OF_PATH];
    this.#snapshot = new Snapshot([HOME, ...SHARED_FOLDERS.filter(isWritable)], kept);
    await this.#snapshot.take();
    this.#isKernelUnchanged = watchKernelState();
  }

  async run(job: Job): Promise<JobResult | CopyMiss> {
    if (this.#needsEverything) return { entered: [], listed: ['.'] };
    await this.#preparePlatform(job);
    this.#started.watch(job, this.#env.PATH);
    applyState(job.state);
    const moveBack = relocate(this.#tree, job);
    applyState(job.changes);
    stage(job.files ?? []);
    applyGitState(this.#git, job);
    install(job, job.platform ? MACOS_PATH : this.#env.PATH);
    const made = await this.#runRepeatedly(job);
    const zombies = await killLeftovers();
    const runs = withDifferences(made.map(withoutOwnWarnings), job);
    const absentSubmodule = this.#tree.absentSubmodules.take();
    const programs = this.#started.names();
    const observed = { wanted: this.#tripwires.take(), programs, absentSubmodule, ...readInstruments(job) };
    const changes = await this.#snapshot.collectChanges();
    const changed = changes.any ? (name: string) => changes.has(`${this.#tree.path}/${name}`) : undefined;
    const miss = this.#missDetector.check(job, changed);
    if (miss) return miss;

    if (changes.any && this.#snapshot.isDiskFull()) for (const run of runs) run.exceeded ??= 'disk';
    const isBack = succeeds(moveBack);
    if (job.projectPath !== this.#tree.path) await this.#snapshot.collectChanges();
    const left = job.keep && isBack ? readState(this.#snapshot.changedPaths()) : undefined;
    const cannotUndo =
      !isBack || zombies > MAX_ZOMBIES || this.#setup.hide !== undefined || runs.some((run) => run.exceeded);
    const isDirty = cannotUndo || !(await this.#undo());
    return { runs: runs.map((run) => ({ ...run, ...observed, left })), isDirty, wasCold: this.#buildCache.hasGrown() };
  }

  /** Only a sandbox that is asked for a Mac pays for one. */
  async #preparePlatform({ platform }: Job): Promise<void> {
    if (platform !== 'macos' || this.#hasMac) return;
    this.#hasMac = true;
    buildMac(this.#env.PATH);
    await this.#snapshot.add(MACOS);
  }

  async #runRepeatedly(job: Job): Promise<Run[]> {
    const { projectPath, cwd, times = 1 } = job;
    const launches = job.launches
      .map((each) => ({ ...each, env: { ...this.#env, ...each.env } }))
      .map((each) => instrumented(job.platform === 'macos' ? onMac(each, this.#env.PATH) : each, job));
    const context: JobContext = {
      cwd: cwd === projectPath || succeeds(() => mkdirSync(cwd, { recursive: true })) ? cwd : projectPath,
      isDiskFull: () => this.#snapshot.isDiskFull(),
      hasMissed: () => this.#missDetector.check(job) !== undefined,
    };
    if (times === 1) return runTogether(launches, context);

    const runs: Run[] = [];
    const isQuick = (): boolean => runs.length < 2 || runs.reduce((sum, { ms }) => sum + ms, 0) < MAX_REPEATING_MS;
    for (let before = ''; runs.length < times && isQuick() && runs.every(({ ending }) => ending === 'exit'); ) {
      // Events alone would miss a write inside a new folder, which nothing watches.
      const state = JSON.stringify([await this.#snapshot.countEvents(), readState(this.#snapshot.changedPaths())]);
      if (state === before) break;
      before = state;
      runs.push(...(await runTogether(launches, context)));
    }
    return runs;
  }

  async #undo(): Promise<boolean> {
    try {
      await this.#snapshot.restore();
      return this.#isKernelUnchanged();
    } catch {
      return false;
    }
  }
}

function isWritable(folder: string): boolean {
  return succeeds(() => accessSync(folder, constants.W_OK));
}
