// What git knows about a checkout and the commit that it is compared with.
import { UserError } from '../../core/errors.ts';
import { GitError, type GitRunner, git, gitIn } from './git.ts';

export interface Checkout {
  /** The top of the working tree. */
  root: string;
  /** The audited folder's path from there: empty, or ending in `/`. */
  prefix: string;
  env?: Record<string, string>;
  /** Runs git at the top of the working tree. */
  git: GitRunner;
}

export async function openCheckout(folder: string, env?: Record<string, string>): Promise<Checkout> {
  const where = await git(['rev-parse', '--show-toplevel', '--show-prefix'], { cwd: folder, env }).catch((error) => {
    // A missing git has its own message.
    if (!(error instanceof GitError)) throw error;
    throw new UserError(`${folder} is not in a git checkout, so there is no base to compare it with.`);
  });
  const [root = '', prefix = ''] = where.toString().split('\n');
  return { root, prefix, env, git: gitIn(root, env) };
}

export async function resolveBase(checkout: Checkout, ref: string): Promise<string> {
  return checkout.git('rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`).catch(() => {
    throw new UserError(`The base ${ref} is not a commit of this checkout. Check its name, or fetch it first.`);
  });
}

/** The paths, from the top of the working tree, that differ from a commit. Work that is not committed counts. */
export async function changedPaths(checkout: Checkout, commit: string): Promise<{ tracked: string[]; all: string[] }> {
  const list = async (args: string[], env = checkout.env): Promise<string[]> =>
    (await git(args, { cwd: checkout.root, env })).toString().split('\0').filter(Boolean);
  const settings = await list(['config', '-z', '--name-only', '--list']);
  const [staged, edited, untracked] = await Promise.all([
    list(['diff-index', '--cached', '--name-only', '--ignore-submodules=none', '-z', commit, '--']),
    list(['ls-files', '--modified', '-z'], disabledFilters(settings.filter((key) => key.startsWith('filter.')))),
    list(['ls-files', '--others', '--exclude-standard', '-z']),
  ]);
  const tracked = [...new Set([...staged, ...edited])];
  return { tracked, all: [...tracked, ...untracked] };
}

/** Comparing a file's content would run its filter, which is a program of the checkout's choosing. */
function disabledFilters(keys: string[]): Record<string, string> {
  const entries = keys.flatMap((key, index) => [
    [`GIT_CONFIG_KEY_${index}`, key],
    [`GIT_CONFIG_VALUE_${index}`, ''],
  ]);
  return { GIT_CONFIG_COUNT: String(keys.length), ...Object.fromEntries(entries) };
}
