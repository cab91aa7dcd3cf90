// What the host and the supervisor say to each other: one line of JSON each way, in turn.
import type { Job, Run, Scene } from './types.ts';

export const HOOK_USER = { name: 'dev', id: 1000 };
export const SYSTEM_PATH = ['/usr/local/sbin', '/usr/local/bin', '/usr/sbin', '/usr/bin', '/sbin', '/bin'];
export const TEMPORARY_FOLDERS = ['/tmp', '/var/tmp'];
/** Holds what the supervisor uses to see what a run wants. The scripts in `instruments` name it too. */
export const INSTRUMENTS = '/var/tmp/.hookproof';

export interface Setup {
  /** The hooks' PATH. In an image, the image's own. */
  path?: string;
  /** Further variables for every run. */
  env?: Record<string, string>;
  /** Where the supervisor finds git, if not on that PATH. */
  ownPath?: string;
  /** Read-only mounts, which may lie inside writable folders. */
  mounts: string[];
  /** A program that is not to be found. */
  without?: string;
  /** The same, if it must be taken off an image's PATH. */
  hide?: string;
}

export type Checkout = Required<Omit<Scene, 'machineFiles' | 'personalPaths' | 'withheld'>>;

/** Part of the project, by relative path. Contents are base64. */
export type CopyItem = { path: string; ignored?: boolean } & (
  | { content: string; mode: number }
  | { link: string }
  | { placeholder: PlaceholderKind }
);

/** A file or a folder is copied once a job needs it. An absent submodule never can be. */
export type PlaceholderKind = 'file' | 'folder' | 'submodule';

export interface JobResult {
  runs: Run[];
  /** The sandbox could not be put back as it was, and must serve no other job. */
  isDirty: boolean;
  /** It compiled what a developer's machine has compiled already, so its time means nothing. */
  wasCold: boolean;
}

/** The job used paths that were not copied, so it has no result. */
export interface CopyMiss {
  /** Files and folders that it went into. */
  entered: string[];
  /** Folders of which it needs everything, because it listed them or asked git. `.` is the whole project. */
  listed: string[];
}

export interface SupervisorApi {
  setup(setup: Setup): void;
  startCopy(checkout: Checkout): void;
  copy(items: CopyItem[]): void;
  /** Commits the copy, and takes the snapshot that is restored after each job. */
  finishCopy(nothing: null): Promise<void>;
  run(job: Job): Promise<JobResult | CopyMiss>;
}

export type Request = {
  [Name in keyof SupervisorApi]: { call: Name; argument: Parameters<SupervisorApi[Name]>[0] };
}[keyof SupervisorApi];
export type Reply = { value?: unknown; error?: string };
