import type { GuardId } from '../../src/core/guard-ids.ts';

/** The little that the guard asks of the file system. What is absent or unreadable is `undefined`, or empty. */
export interface Disk {
  realPath(path: string): string | undefined;
  read(path: string): string | undefined;
  list(folder: string): { name: string; isFolder: boolean }[];
}

/** Where a call is made. Paths are absolute, with `/`. */
export interface Surroundings {
  home: string;
  project: string;
  cwd: string;
  temporary: string;
  disk: Disk;
}

/** A program that would start, once wrappers are peeled off and words are expanded. */
export interface Run {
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
export type Action = Run | FileUse | Search | Print | Query;

export interface Protection {
  id: GuardId;
  /** The harm in an action, worded to follow "This call would", if this guard minds it. */
  harm(action: Action, surroundings: Surroundings): string | undefined;
  /** What the model should do instead. */
  instead: string;
}
