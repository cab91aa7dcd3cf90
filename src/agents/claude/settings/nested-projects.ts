// Where, below its root, a repository has files of Claude Code's.
import { posix } from 'node:path';
import type { Files } from '../../../io/project/types.ts';
import { SETTINGS_FILES } from './configuration.ts';
import { ownFiles } from './own-files.ts';

/** The folders below the root that have a `.claude`, be it a folder, a link or a submodule. */
export function foldersWithClaude(files: Files): string[] {
  const folders = ownFiles(files, '/.claude').map((path) => /^(.+)\/\.claude(\/|$)/s.exec(path)?.[1]);
  return [...new Set(folders)].filter((folder) => folder !== undefined).sort();
}

/** Whether a session that starts in `folder` has settings of its own, or is meant to. */
export function hasOwnSettings(files: Files, folder: string): boolean {
  const isBrokenLink = (path: string): boolean => files.linkTarget(path) !== undefined && !files.stat(path);
  const settings = SETTINGS_FILES.map((file) => posix.join(folder, file));
  return (
    settings.some((file) => files.stat(file) ?? files.absentSubmoduleAt?.(file)) ||
    [posix.join(folder, '.claude'), ...settings].some(isBrokenLink)
  );
}
