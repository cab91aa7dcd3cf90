// Reads a checkout's `origin` from its files, so that the sandbox's copy can have the same.
import path from 'node:path';
import { Disk } from './disk.ts';
import { findCheckout } from './own-git.ts';
import type { Remote } from './types.ts';

const ORIGIN = 'refs/remotes/origin';
const USUAL_DEFAULTS = ['main', 'master'];
const MAX_BRANCHES = 200;
/** The names go into git's own files, so only plain ones are kept. */
const PLAIN_BRANCH = /^(?!HEAD$|feature$|.*\.\.|.*\.lock$)\w[\w.-]*(\/\w[\w.-]*)*$/;

export function remoteOf(root: string): Remote {
  const checkout = findCheckout(root);
  if (!checkout) return { branches: [] };
  const git = new Disk(checkout.commonFolder);
  const packed = git.text('packed-refs').match(/refs\/\S+/g) ?? [];
  const branchesIn = (folder: string): string[] => [
    ...git.names(folder).filter((name) => !git.isFolder(`${folder}/${name}`)),
    ...packed.filter((ref) => ref.startsWith(`${folder}/`)).map((ref) => ref.slice(folder.length + 1)),
  ];
  const remote = branchesIn(ORIGIN);
  const stated = /^ref: refs\/remotes\/origin\/(\S+)/.exec(git.text(`${ORIGIN}/HEAD`))?.[1];
  const usual = [remote, branchesIn('refs/heads')].flatMap((names) =>
    USUAL_DEFAULTS.filter((name) => names.includes(name)),
  );
  const url = /^\[remote "origin"\][^[]*?^\s*url\s*=\s*(\S+)/m.exec(git.text('config'))?.[1];
  return remoteAt(url, [stated ?? usual[0] ?? 'main', ...remote.sort()]);
}

/** What `git clone` would call it, so that a result does not depend on where one machine keeps its checkout. */
export function cloneNameOf(folder: string): string {
  const url = findCheckout(folder)?.workTree === folder ? remoteOf(folder).url : undefined;
  return url ? path.posix.basename(url.replace(':', '/'), '.git') : path.basename(folder);
}

export function remoteAt(url: string | undefined, branches: string[]): Remote {
  // A path on disk is no address, and a user name or a query may be a token.
  const [, scheme, place] = /^(https?:\/\/|ssh:\/\/|(?=git@))(?:[^/]*@)?([\w.-]+[:/][\w./~-]+)$/.exec(url ?? '') ?? [];
  return {
    url: place && `${scheme}${scheme?.startsWith('http') ? '' : 'git@'}${place}`,
    branches: [...new Set(branches)].filter((name) => PLAIN_BRANCH.test(name)).slice(0, MAX_BRANCHES),
  };
}
