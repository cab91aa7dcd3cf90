// Gets the commit to compare with, without changing the workspace.
import { existsSync } from 'node:fs';
import { copyFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { context } from '@actions/github';
import { messageOf, UserError } from '../core/errors.ts';
import type { Checkout } from '../io/git/checkout.ts';
import { git } from '../io/git/git.ts';
import { gitCredentials } from '../io/github/fetch.ts';
import type { Workspace } from './workspace.ts';

interface Base {
  /** The commit's id. */
  base: string;
  /** The variables with which git finds a commit that had to be fetched. */
  gitEnv?: Record<string, string>;
}

const FETCHED = 'refs/heads/base';
const RETRY_PAUSES_MS = [500, 2000];

/** `base` is a commit or a full ref on the server. What must be fetched goes into the empty folder `store`. */
export async function obtainBase(workspace: Workspace, base: string, token: string, store: string): Promise<Base> {
  const presence = await presenceOf(base, workspace.checkout);
  if (presence === 'whole') return { base };

  await git(['init', '--quiet', '--bare'], { cwd: store });
  if (presence === 'absent') await lendObjects(workspace, store);
  await withRetries(() => fetchBase(workspace.checkout, base, token, store)).catch((error) => {
    throw new UserError(
      `Cannot fetch the base, ${base}: ${messageOf(error).trim()}\nThe job needs the permission \`contents: read\`.`,
    );
  });
  return {
    base: (await git(['rev-parse', FETCHED], { cwd: store })).toString().trim(),
    gitEnv: { GIT_ALTERNATE_OBJECT_DIRECTORIES: path.join(store, 'objects') },
  };
}

/** A partial clone can have a commit without its files. */
async function presenceOf(base: string, checkout: Checkout): Promise<'whole' | 'partial' | 'absent'> {
  if (base.startsWith('refs/')) return 'absent';
  const objects = await checkout
    .git('rev-list', '--objects', '--no-walk', '--missing=print', base, '--')
    .catch(() => '');
  if (!objects) return 'absent';
  return /^\?/m.test(objects) ? 'partial' : 'whole';
}

/** Lets the store use the head's objects, so that the server sends only the files that differ. */
async function lendObjects({ checkout, head }: Workspace, store: string): Promise<void> {
  const paths = await checkout.git('rev-parse', '--git-path', 'objects', '--git-path', 'shallow');
  const [objects = '', shallow = ''] = paths.split('\n').map((each) => path.resolve(checkout.root, each));
  await writeFile(path.join(store, 'objects/info/alternates'), objects);
  if (existsSync(shallow)) await copyFile(shallow, path.join(store, 'shallow'));
  await git(['update-ref', 'refs/heads/head', head], { cwd: store });
}

/** Tries GitHub, and then the mirror that the runner cloned from, if there is one. */
async function fetchBase(checkout: Checkout, base: string, token: string, store: string): Promise<void> {
  const url = `${context.serverUrl}/${process.env.GITHUB_REPOSITORY}.git`;
  const credentials = token ? gitCredentials(context.serverUrl, token) : {};
  const fetchFrom = (remote: string, env: Record<string, string>) =>
    git(['fetch', '--quiet', '--depth=1', '--no-tags', '--', remote, `${base}:${FETCHED}`], { cwd: store, env });
  try {
    await fetchFrom(url, credentials);
  } catch (error) {
    const mirror = await mirrorOf(checkout, url);
    if (mirror === undefined) throw error;
    // The mirror's address may hold a secret, so its error is never the one shown.
    await fetchFrom(mirror, { ...credentials, GIT_ALLOW_PROTOCOL: 'file:http:https' }).catch(() =>
      Promise.reject(error),
    );
  }
}

async function mirrorOf(checkout: Checkout, url: string): Promise<string | undefined> {
  const origin = await checkout.git('config', '--local', '--get', 'remote.origin.url').catch(() => url);
  if (`${origin.replace(/\.git$/, '')}.git` === url) return undefined;
  return origin.startsWith('.') ? path.resolve(checkout.root, origin) : origin;
}

async function withRetries(attempt: () => Promise<void>): Promise<void> {
  for (const pauseMs of RETRY_PAUSES_MS) {
    try {
      return await attempt();
    } catch {
      await sleep(pauseMs);
    }
  }
  return attempt();
}
