import { posix } from 'node:path';
import type { Paths } from '../../core/paths.ts';
import type { Configuration } from './types.ts';

/** The folder from which the repository's files are named. It is above the project when a session starts in a subfolder. */
export function repositoryRoot({ startIn }: Pick<Configuration, 'startIn'>, { project }: Paths): string {
  return startIn === undefined ? project : posix.resolve(project, posix.normalize(startIn).replace(/[^/]+/g, '..'));
}
