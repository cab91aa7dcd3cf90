/** Files as data, by relative path. `mode` is octal and defaults to 644. The file at `renamedFrom` is gone. */
export type FileSet = Record<string, { content: string; mode?: string; renamedFrom?: string } | { link: string }>;

export interface Entry {
  kind: 'file' | 'directory';
  executable: boolean;
  /** The path once links are followed. */
  realPath: string;
}

/** A file or link as a fresh clone has it. */
export type Leaf = { link: string } | FileLeaf;

export interface FileLeaf {
  mode: number;
  /** Before any line ending is converted. */
  size: number;
  bytes(): Buffer;
  /** The bytes in the commit, where `.gitattributes` may give a clone others. */
  committed?(): Buffer;
}

/**
 * What a clone of the repository would hold: tracked files, and new ones that git does not ignore.
 * Paths are relative, with `/`. A link is followed only while it stays inside; otherwise its path does not exist.
 */
export interface Files {
  /** Every file and link below a folder, or in the whole project. */
  list(folder?: string): string[];
  stat(path: string): Entry | undefined;
  /** Throws a UserError for a file past the size limit. */
  read(path: string): string | undefined;
  /** Where a link points, as written, even when that is outside. */
  linkTarget(path: string): string | undefined;
  /** Whether the checkout has a path that is not listed because git ignores it. */
  isLeftOut?(path: string): boolean;
  /** Whether `.gitattributes` gives a clone CRLF line endings that the commit does not have. */
  gainsCrlf?(path: string): boolean;
  /** At any depth. The files of those that are present are listed like any others. */
  submodules?: Submodule[];
  /** The absent submodule that a path leads into. Nothing is known of such a path. */
  absentSubmoduleAt?(path: string): string | undefined;
  /** For a folder inside a repository, the way up to its top, such as `../..`. Paths may then start with that. */
  top?: string;
  /** Whether the plugin in this folder is audited elsewhere or not at all, unless the settings enable it. */
  omitsPlugin?(folder: string): boolean;
}

export interface Submodule {
  path: string;
  commit: string;
  /** It is checked out, or was fetched. */
  isPresent: boolean;
}

/** What a clone knows of where it came from. */
export interface Remote {
  /** With no credentials. */
  url?: string;
  /** The default branch first. */
  branches: string[];
}

export interface Project extends Files {
  /** The name of a developer's checkout, which a temporary copy of it does not have. */
  readonly name: string;
  remote(): Remote;
  /** For a folder inside a repository: that repository, and the folder's path in it. */
  readonly enclosing?: { repository: Project; folder: string };
  /** The folder on the host. */
  readonly root: string;
  /** The folder whose `node_modules` and `.venv` are mounted for hooks: `root`, unless that is a bare export of a commit. */
  readonly installedIn: string;
  /** Files, as they would be committed, that replace those on disk, so that a fix can be tried without touching the checkout. */
  readonly changes: FileSet;
  withChanges(changes: FileSet): Project;
  /** A listed path, with no link followed. */
  leaf(path: string): Leaf | undefined;
  /** The names, never the values, that the checkout's own `.env` files set, ignored ones included. */
  dotenvNames(): string[];
}
