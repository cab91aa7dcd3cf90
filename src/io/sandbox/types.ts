import { UserError } from '../../core/errors.ts';
import type { FileSet, Project, Remote } from '../project/types.ts';
import type { Used, Watch, Withheld } from './watch.ts';

export const BACKENDS = ['docker', 'podman', 'bubblewrap'] as const;
export type Backend = (typeof BACKENDS)[number];

export const HOME = '/home/dev';
/** For a project whose own name cannot be used. */
export const PROJECT_PATH = `${HOME}/project`;
export const USUAL_PATHS = { home: HOME, project: PROJECT_PATH, cwd: PROJECT_PATH };
export const FEATURE_BRANCH = 'feature/work';
export const SPACED_PROJECT_PATH = `${HOME}/my project`;

export interface SandboxOptions {
  sandbox?: Backend | 'auto';
  image?: string;
}

/** One process to start. Its environment is `env` over the sandbox's own PATH, HOME, USER, SHELL and LANG. */
export interface Launch {
  argv: string[];
  env: Record<string, string>;
  stdin: string;
  /** Counted like `Run.ms`, so that a busy machine cuts nothing off. */
  limitMs: number;
}

/** A file for one job alone, by absolute path. One that exists is kept unless `replace` is set. */
export interface StagedFile {
  path: string;
  content: string;
  replace?: boolean;
}

/** One thing that a job left behind. Contents are base64. */
export type Change = { path: string } & (
  | { content: string; mode: number }
  | { link: string }
  | { folder: true }
  | { removed: true }
);

/** Things to fake for a job, so that its result shows whether it depends on them. Each records its use. */
export interface StandIns {
  /** They come last on PATH, so only those that are not installed are ever found. */
  programs: string[];
  /** Node's. Python's need no list. */
  packages: string[];
  /** Programs that are started by their absolute path. */
  files: string[];
  /** For a stand-in's name, the installed program that does the same work. */
  equivalents: Record<string, string>;
  /** Programs that download a tool and start it. They start its installed copy instead, if there is one. */
  runners?: string[];
  /** What each answers where its output is read. The default is success, in silence. */
  reply?: { text: string; exitCode: number };
}

/** What a run wanted that a sandbox does not have. */
export type Want = 'program' | 'package' | 'network';

export interface StandInUse {
  kind: Want | 'file';
  /** For a file, its path: from the project, from `~`, or else absolute. */
  name: string;
  /**
   * `found`: only looked for. `replaced`: its equivalent or its installed copy ran. Otherwise it was called, and its output was `discarded`,
   * `read` by the hook, or `printed` as the hook's own.
   */
  use: 'found' | 'replaced' | 'discarded' | 'read' | 'printed';
}

/** Work in progress in the project's repository. Paths are absolute. */
export interface GitState {
  /** Checked out, and made if need be. */
  branch?: string;
  isBehind?: boolean;
  committed: string[];
  staged: string[];
}

/** What every command that starts with these words does, in place of its own work. */
export interface FakeCommand {
  words: string[];
  exitCode: number;
  stdout: string;
}

/** One thing that the project's own code did. It was logged inside the sandbox, so it may hold anything. */
export interface TraceStep {
  /** From the project. Empty for code that is in no file. */
  file: string;
  line: number;
  op: string;
  args: string[];
}

/**
 * Strongest first: something fails; it means something else and says nothing; a program is looked for in vain, perhaps
 * only as a check; output is laid out in another way.
 */
export const DIFFERENCE_KINDS = ['error', 'silent', 'lookup', 'minor'] as const;

/** A place where a run met something that a modelled platform does in another way than Linux. */
export interface Difference {
  kind: (typeof DIFFERENCE_KINDS)[number];
  /** Such as `grep -P`. */
  construct: string;
  /** Completes a sentence that starts with the construct. */
  why: string;
  /** From the project. A program does not know from where it was started. */
  file?: string;
  line?: number;
  /** An argument that may help to find the line. */
  hint?: string;
}

/** Processes that start together in a clean copy of the project, and see one another's writes and no others. */
export interface Job {
  launches: Launch[];
  /** Where the project is for this job. */
  projectPath: string;
  /** Where a nested project is, inside that. Traces name files from here. */
  nestedPath?: string;
  /** Makes the project a linked worktree of a checkout at this path. */
  mainCheckout?: string;
  /** What is checked out, in place of a feature branch. */
  head?: 'detached' | 'default-branch';
  /** Absolute, and created if need be. If it cannot be, the project's folder is used. */
  cwd: string;
  /** What earlier jobs left, by the paths from before the project is moved. */
  state?: Change[];
  /** For this job alone, by the paths that its hooks see. */
  changes?: Change[];
  /** One that cannot be written is left out. */
  files?: StagedFile[];
  /** A program that is not installed for this job. */
  without?: string;
  /** Modelled on top of Linux. */
  platform?: 'macos';
  /** The project's scripts as that platform's shell would read them, or with a trace's probes. Git does not see the change. */
  rewritten?: StagedFile[];
  git?: GitState;
  fakeCommands?: FakeCommand[];
  /** Asks for `Run.trace`. Shell code then runs under bash. */
  trace?: boolean;
  standIns?: StandIns;
  /** Holds off the time limits that the hook sets for itself, and reports the shortest. */
  patient?: boolean;
  /** Its one launch is made again, with nothing undone, for as long as it changes a file: up to this many times. */
  times?: number;
  /** Asks for `Run.programs`. */
  listsPrograms?: boolean;
  /** Asks for `Run.left`. */
  keep?: boolean;
  /** Asks for `Run.used`. */
  watch?: Watch;
}

export interface Run {
  ending: 'exit' | 'signal' | 'not-started' | 'cut-off';
  exitCode: number | null;
  signal?: string;
  /** A limit of the sandbox that the run hit, so that its result may not be the one that it has on a real machine. */
  exceeded?: 'memory' | 'processes' | 'output' | 'disk';
  stdout: string;
  /** For `not-started`, the system's reason, such as ENOENT. */
  stderr: string;
  /** How long it would take on an idle machine: its own work and waiting, less time spent queueing for a core. */
  ms: number;
  cpuMs: number;
  /** The time that it spent queueing for a core. */
  stalledMs?: number;
  /** This and the fields below are known for a job as a whole, not for each of its launches. */
  wanted?: Want[];
  /** A submodule that it went into, and whose files are not at hand. */
  absentSubmodule?: string;
  standIns?: StandInUse[];
  /** The installed programs that this job, or an earlier one, looked up by name. */
  programs?: string[];
  /** It was compiling what a developer's machine has compiled already. */
  wasCold?: boolean;
  /** In a `patient` job, the shortest time limit that the hook set. */
  ownLimitMs?: number;
  trace?: TraceStep[];
  used?: Used;
  differences?: Difference[];
  /** What it did that the model of its platform does not cover. */
  unmodelled?: string;
  /** The job's `state` with its own changes, for a later job to start from. */
  left?: Change[];
}

/** What every job of a session finds on the machine. */
export interface Scene {
  projectPath?: string;
  remote?: Remote;
  /** Shown read-only, by absolute path: an organisation's baseline. */
  machineFiles?: FileSet;
  withheld?: Withheld[];
  /** Paths in somebody's home folder, which no other developer has even if this machine does. */
  personalPaths?(): string[];
  files?: StagedFile[];
}

/** Serves one repository. Nothing starts until the first job. */
export interface Session {
  /** Gives a run for each launch, or for each time that it was made. Jobs past the sandbox's capacity wait their turn. */
  run(job: Job): Promise<Run[]>;
  close(): Promise<void>;
}

export interface SandboxIdentity {
  backend: Backend;
  image?: string;
  /** Changes whenever these programs do, or by default any that hooks see. */
  toolsDigest(programs?: string[]): string;
}

/** No back end works on this machine, so no hook of any repository can run. */
export class NoSandboxError extends UserError {}

/** Picks its back end on first use, and throws a NoSandboxError then if none works. */
export interface Sandbox {
  /** How many jobs run at once, across all sessions. */
  readonly capacity: number;
  identify(): Promise<SandboxIdentity>;
  open(project: Project, scene?: Scene): Session;
}
