import { rmSync } from 'node:fs';
import path from 'node:path';
import { commit, git, type Sample, writeRepository } from './repository.ts';

/** Commits a new repository of these files as a checked-out submodule of `folder`, and gives that repository. */
export function addSubmodule(folder: string, at: string, files: Sample | string, url?: string) {
  const source = typeof files === 'string' ? files : writeRepository(files);
  git(folder, '-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add', source, at);
  if (url) git(folder, 'config', '--file', '.gitmodules', `submodule.${at}.url`, url);
  commit(folder);
  return source;
}

/** Leaves the empty folder that a plain `git clone` does. */
export function removeSubmodule(folder: string, at: string) {
  git(folder, 'submodule', '--quiet', 'deinit', '--force', at);
  rmSync(path.join(folder, '.git/modules', at), { recursive: true });
}
