import path from 'node:path';
import { EXECUTABLE_MODE } from '../git/objects.ts';
import { findCheckout, settingsOf, withOwnGit } from './own-git.ts';

/** Whether git takes this file's mode from the disk. Under `core.fileMode=false`, `chmod` reaches no clone. */
export function isModeCommitted(file: string): boolean {
  const checkout = findCheckout(path.dirname(file));
  return !checkout || settingsOf(checkout).keepsModes;
}

/** Marks a file as executable in git's index. Unlike `git add --chmod=+x`, it runs no filter and stages no edit. */
export function stageExecutableBit(file: string): Promise<void> {
  const [folder, name] = [path.dirname(file), path.basename(file)];
  return withOwnGit(folder, findCheckout(folder), async (git) => {
    const staged = await git(['--literal-pathspecs', 'ls-files', '--stage', '--', name]);
    const [mode, id = await git(['hash-object', '-w', '--', name])] = staged.split(' ');
    if (mode === EXECUTABLE_MODE) return;
    const prefix = (await git(['rev-parse', '--show-prefix'])).replace(/\n$/, '');
    await git(['update-index', '-z', '--index-info'], { input: `${EXECUTABLE_MODE} ${id.trim()}\t${prefix}${name}\0` });
  });
}
