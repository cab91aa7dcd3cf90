// What the listing can tell about a repository before anything is fetched.
import { posix } from 'node:path';
import { CLAUDE_MARKERS } from '../../agents/claude/settings/configuration.ts';
import type { ListedRepository } from '../../io/github/listing.ts';
import { MISNAMED_POLICY_FILE, POLICY_FILE } from '../../policy/types.ts';

const HOOKS_FOLDER = '.claude/hooks';
const POLICY_FOLDER = posix.dirname(POLICY_FILE);
// A misnamed policy file is an error on pull requests, and so must be one here.
const MARKERS = [...CLAUDE_MARKERS, POLICY_FILE, MISNAMED_POLICY_FILE];

/** The paths that the listing looks for. */
export const MARKER_PATHS = [HOOKS_FOLDER, POLICY_FOLDER, ...MARKERS];

/** Whether it may have files of Claude Code's, or a policy file. */
export function hasMarker({ paths }: ListedRepository): boolean {
  // A link to a folder is listed as a file, and may hide a policy file.
  return paths.get(POLICY_FOLDER) === 'file' || MARKERS.some((path) => paths.has(path));
}

export function hasHooksFolder({ paths }: ListedRepository): boolean {
  return paths.has(HOOKS_FOLDER);
}
