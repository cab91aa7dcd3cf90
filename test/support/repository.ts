import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export { readCases } from './cases.ts';

export type Sample = Record<string, string | { content?: string; mode?: string; link?: string }>;

const root = mkdtempSync(path.join(tmpdir(), 'test-repositories-'));
process.once('exit', () => rmSync(root, { recursive: true, force: true }));

export const scratchFolder = () => mkdtempSync(path.join(root, 'case-'));

export function git(folder: string, ...args: string[]) {
  const identity = ['-c', 'user.name=dev', '-c', 'user.email=dev@example.invalid'];
  return execFileSync('git', [...identity, ...args], { cwd: folder, encoding: 'utf8' }).trim();
}

/** Takes `{ path: { content, mode } | { link } }`. A plain string stands for its content. */
export function writeFiles(folder: string, files: Sample) {
  for (const [name, entry] of Object.entries(files)) {
    const { content = '', mode = '644', link = '' } = typeof entry === 'string' ? { content: entry } : entry;
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    if (link) {
      symlinkSync(link, file);
    } else {
      writeFileSync(file, content);
      chmodSync(file, Number.parseInt(mode, 8));
    }
  }
}

export function commit(folder: string, files: Sample = {}) {
  writeFiles(folder, files);
  git(folder, 'add', '-Af');
  git(folder, 'commit', '-q', '--allow-empty', '-m', 'Change');
  return git(folder, 'rev-parse', 'HEAD');
}

/** Commits the files to a fresh repository in a temporary folder, and returns that folder. */
export function writeRepository(files: Sample) {
  const folder = scratchFolder();
  git(folder, 'init', '-q', '-b', 'feature/work');
  commit(folder, files);
  return folder;
}
