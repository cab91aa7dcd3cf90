import { UserError } from '../../core/errors.ts';
import type { FileSet, Project } from '../project/types.ts';

export const BACKENDS = ['docker', 'podman', 'bubblewrap'] as const;
export type Backend = (typeof BACKENDS)[number];

export const HOME = '/home/dev';
export const PROJECT_PATH = `${HOME}/project`;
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

/** Processes that start together in a clean copy of the project, and see one another's writes and no others. */
export interface Job {
  launches: Launch[];
  projectPath: typeof PROJECT_PATH | typeof SPACED_PROJECT_PATH;
  /** Absolute, and created if need be. If it cannot be, the project's folder is used. */
  cwd: string;
  /** Files for this job alone, by absolute path. One that exists is kept unless `replace` is set; one that cannot be written is left out. */
  files?: { path: string; content: string; replace?: boolean }[];
  /** A program that is not installed for this job. */
  without?: string;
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
}

/** Serves one repository. Nothing starts until the first job. */
export interface Session {
  /** Gives a run for each launch. Jobs past the sandbox's capacity wait their turn. */
  run(job: Job): Promise<Run[]>;
  close(): Promise<void>;
}

export interface SandboxIdentity {
  backend: Backend;
  image?: string;
  /** Changes whenever the tools that hooks see do. */
  toolsDigest: string;
}

/** No back end works on this machine, so no hook of any repository can run. */
export class NoSandboxError extends UserError {}

/** Picks its back end on first use, and throws a NoSandboxError then if none works. */
export interface Sandbox {
  /** How many jobs run at once, across all sessions. */
  readonly capacity: number;
  identify(): Promise<SandboxIdentity>;
  /** `machineFiles` are shown read-only, by absolute path: an organisation's baseline. */
  open(project: Project, machineFiles?: FileSet): Session;
}
