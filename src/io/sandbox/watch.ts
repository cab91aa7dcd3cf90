// How a job is asked which of some files and packages it uses.

/** Stands for packages that cannot be named. */
export const ANY_PACKAGE = '*';

export interface Watch {
  /** From the top of the repository. */
  files: string[];
  /** The names of the scene's withheld packages. */
  withheld: string[];
  /** Python's packages, wherever they are installed. */
  imports: string[];
}

/** The part of a `Watch` that a job used. */
export interface Used {
  files: string[];
  packages: string[];
}

/** An installed package that hooks cannot load. Trying to is recorded. */
export interface Withheld {
  /** From the top of the repository. */
  folder: string;
  name: string;
  /** The names in that folder. */
  entries: string[];
}
