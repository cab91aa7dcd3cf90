// What the listing can tell about a repository before anything is fetched. A project or a plugin may lie at any depth,
// so only the tree can tell that there is none.
import type { ListedRepository } from '../../io/github/listing.ts';

const HOOKS_FOLDER = '.claude/hooks';

/** The paths that the listing looks for. */
export const MARKER_PATHS = [HOOKS_FOLDER];

export function hasHooksFolder({ paths }: ListedRepository): boolean {
  return paths.has(HOOKS_FOLDER);
}
