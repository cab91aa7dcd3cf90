// Puts the project where a job wants it, and in the git state that it asks for.
import { mkdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { pathWithin } from '../../../core/paths.ts';
import { HOME, type Job } from '../types.ts';
import { put, succeeds } from './files.ts';
import type { WorkTree } from './work-tree.ts';

const IN_TRANSIT = `${HOME}/.moving`;

/** Gives the way back. Folders are moved and never copied, so the snapshot goes on watching them. */
export function relocate(tree: WorkTree, { projectPath, mainCheckout, head }: Job): () => void {
  const checkedOut = tree.heads[head ?? 'feature'] || tree.heads.feature;
  if (mainCheckout) return makeWorktree(tree, projectPath, mainCheckout, checkedOut);
  if (head) put(`${tree.path}/.git/HEAD`, checkedOut);
  if (projectPath === tree.path) return () => {};
  renameSync(tree.path, projectPath);
  return () => renameSync(projectPath, tree.path);
}

function makeWorktree(tree: WorkTree, worktree: string, main: string, checkedOut: string): () => void {
  const own = `${main}/.git/worktrees/${path.basename(worktree)}`;
  renameSync(tree.path, IN_TRANSIT);
  mkdirSync(path.dirname(worktree), { recursive: true });
  renameSync(IN_TRANSIT, worktree);
  renameSync(`${worktree}/.git`, `${main}/.git`);
  put(`${worktree}/.git`, `gitdir: ${own}\n`);
  put(`${main}/.git/HEAD`, tree.heads['default-branch']);
  put(`${own}/HEAD`, checkedOut);
  put(`${own}/commondir`, '../..\n');
  put(`${own}/gitdir`, `${worktree}/.git\n`);
  symlinkSync('../../index', `${own}/index`);

  // The main checkout has the same files, as links. The folder that holds the worktree is a real one.
  for (const folder of ['', `${pathWithin(main, worktree)?.split('/', 1)[0]}/`]) {
    for (const name of tree.namesIn(folder)) {
      succeeds(() => symlinkSync(`${worktree}/${folder}${name}`, `${main}/${folder}${name}`));
    }
  }
  return () => {
    renameSync(worktree, IN_TRANSIT);
    rmSync(`${IN_TRANSIT}/.git`);
    renameSync(`${main}/.git`, `${IN_TRANSIT}/.git`);
    rmSync(main, { recursive: true });
    renameSync(IN_TRANSIT, tree.path);
  };
}
