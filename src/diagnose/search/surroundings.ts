import type { Paths } from '../../core/paths.ts';
import type { Files } from '../../io/project/types.ts';

/** What the search knows of a hook and its project. */
export interface Surroundings {
  paths: Paths;
  files: Files;
  /** The project's source files, the likeliest to be edited first. */
  sources: string[];
  /** The first of those. */
  source: string;
  /** The hook's own code. */
  ownFiles: string[];
  /** The shell functions that it defines. */
  functions: string[];
}
