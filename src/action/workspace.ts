// Makes sure that the workspace holds the commit to be judged, and gets its base without changing it.
import { existsSync } from 'node:fs';
import { copyFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { context } from '@actions/github';
import { messageOf, UserError } from '../core/errors.ts';
import { type Checkout, openCheckout } from '../io/git/checkout.ts';
import { git } from '../io/git/git.ts';
import { gitCredentials } from '../io/github/fetch.ts';
import type { Occasion } from './event.ts';

export interface Workspace {
  checkout: Checkout;
  head: string;
  /** The event's, corrected for what was checked out. */
  occasion: Occasion;
}

/** An empty, partial or wrong checkout would look like a repository with nothing to find, so each is refused. */
export async function inspectWorkspace(folder: string, occasion: Occasion): Promise<Workspace> {
  const checkout = await openCheckout(folder).catch(() => {
    throw new UserError(`There is no git checkout in ${folder}. Run actions/checkout first, on a runner that has git.`);
  });
  const [head, header, isSparse] = await Promise.all([
    checkout.git('rev-parse', 'HEAD'),
    checkout.git('cat-file', 'commit', 'HEAD'),
    checkout.git('config', '--type=bool', '--default=false', 'core.sparseCheckout'),
  ]);
  if (isSparse === 'true') {
    throw new UserError('The checkout is sparse, and hooks may use any file. Remove `sparse-checkout` from its step.');
  }

  const parents = [...(header.split('\n\n')[0] ?? '').matchAll(/^parent (\w+)$/gm)].map(([, parent]) => parent);
  const { kind, commit, pullRequest } = occasion;
  // GitHub's test merge can be onto a later commit of the base branch than the event names.
  if (pullRequest && head === context.sha && parents[1] === commit) {
    return { checkout, head, occasion: { ...occasion, base: parents[0] } };
  }

  const isBuiltOn = async (ancestor: string): Promise<boolean> =>
    [head, ...parents].includes(ancestor) ||
    checkout.git('merge-base', '--is-ancestor', ancestor, 'HEAD').then(
      () => true,
      () => false,
    );
  if (kind !== 'other' && ((await isBuiltOn(commit)) || (await isBuiltOn(context.sha)))) {
    return { checkout, head, occasion };
  }
  if (kind !== 'merge') return { checkout, head, occasion: { kind: 'other', commit: head } };
  throw new UserError(
    `The checkout is at ${head.slice(0, 7)}, but this run is to judge ${commit.slice(0, 7)}. ` +
      'Remove `ref` and `repository` from the checkout step.',
  );
}

/** Gives the base's commit, and the variables with which git finds it. What is fetched goes into `store`. */
export async function obtainBase({ checkout, head }: Workspace, base: string, token: string, store: string) {
  const listing = base.startsWith('refs/')
    ? undefined
    : await checkout.git('rev-list', '--objects', '--no-walk', '--missing=print', base, '--').catch(() => undefined);
  if (listing && !/^\?/m.test(listing)) return { base };

  const inStore = async (args: string[], env?: Record<string, string>) =>
    (await git(args, { cwd: store, env })).toString().trim();
  await inStore(['init', '--quiet', '--bare']);
  if (!listing) {
    // With the head's files on loan, the server sends only those that differ.
    const where = await checkout.git('rev-parse', '--git-path', 'objects', '--git-path', 'shallow');
    const [objects = '', shallow = ''] = where.split('\n').map((each) => path.resolve(checkout.root, each));
    await writeFile(path.join(store, 'objects/info/alternates'), objects);
    if (existsSync(shallow)) await copyFile(shallow, path.join(store, 'shallow'));
    await inStore(['update-ref', 'refs/heads/head', head]);
  }

  const url = `${context.serverUrl}/${process.env.GITHUB_REPOSITORY}.git`;
  const credentials = token ? gitCredentials(context.serverUrl, token) : {};
  const fetchFrom = (remote: string, env?: Record<string, string>) =>
    inStore(['fetch', '--quiet', '--depth=1', '--no-tags', '--', remote, `${base}:refs/heads/base`], env);
  // A runner may have cloned from a mirror. Its address may hold a secret, so its failure is never the one shown.
  const origin = await checkout.git('config', '--local', '--get', 'remote.origin.url').catch(() => url);
  const fetch = () =>
    fetchFrom(url, credentials).catch((error: unknown) => {
      if (`${origin.replace(/\.git$/, '')}.git` === url) throw error;
      const mirror = origin.startsWith('.') ? path.resolve(checkout.root, origin) : origin;
      return fetchFrom(mirror, { ...credentials, GIT_ALLOW_PROTOCOL: 'file:http:https' }).catch(() =>
        Promise.reject(error),
      );
    });
  await withRetries(fetch).catch((error) => {
    throw new UserError(
      `Cannot fetch the base, ${base}: ${messageOf(error).trim()}\nThe job needs the permission \`contents: read\`.`,
    );
  });
  const gitEnv = { GIT_ALTERNATE_OBJECT_DIRECTORIES: path.join(store, 'objects') };
  return { base: await inStore(['rev-parse', 'refs/heads/base']), gitEnv };
}

async function withRetries<T>(attempt: () => Promise<T>, pausesMs = [500, 2000]): Promise<T> {
  return attempt().catch(async (error: unknown) => {
    if (pausesMs.length === 0) throw error;
    await sleep(pausesMs[0]);
    return withRetries(attempt, pausesMs.slice(1));
  });
}
