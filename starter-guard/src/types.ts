import type { GuardId } from '../../src/core/guard-ids.ts';
import type { Paths } from '../../src/core/paths.ts';

/** The little that the starter guard asks of the file system. What is absent or unreadable is `undefined`, or empty. */
export interface Disk {
  realPath(path: string): string | undefined;
  read(path: string): string | undefined;
  list(folder: string): { name: string; isFolder: boolean }[];
}

/** Where a call is made. Paths are absolute, with `/`. */
export interface CallContext extends Paths {
  temporary: string;
  disk: Disk;
}

/** A program that would start, with its words expanded. A wrapper and its inner command are one each. */
export interface ProgramRun {
  kind: 'run';
  program: string;
  args: string[];
  input: string;
  /** The text of files that it names and that the same call has written. */
  files: string[];
  cwd: string;
  /** Whether its output would reach the model. */
  shown: boolean;
}

/** `pass` hands the path to a program that we know nothing of. A path may hold wildcards and unknown parts. */
export interface FileUse {
  kind: 'read' | 'pass' | 'write' | 'delete' | 'move' | 'permissions';
  path: string;
  /** Whether all that lies below the path is meant too. */
  tree: boolean;
}

/** A search through every file of a folder, hidden ones included, that prints the lines which match. */
export interface Search {
  kind: 'search';
  folder: string;
  patterns: string[];
  excluded: string[];
}

/** Variables whose values would reach the model: one by its name, or all those that match a filter. */
export interface Print {
  kind: 'print-variable' | 'print-environment';
  name: string;
}

/** Text for a database: SQL, or a call of a client library. */
export interface Query {
  kind: 'query';
  text: string;
}

/** One thing that a call would do. Guards judge these, and never the text of the call. */
export type Action = ProgramRun | FileUse | Search | Print | Query;

/** How the starter guard enforces one guard. */
export interface GuardCheck {
  id: GuardId;
  /** The harm in an action, worded to follow "This call would", if this guard blocks it. */
  harm(action: Action, context: CallContext): string | undefined;
  /** What the model should do instead. */
  instead: string;
}
