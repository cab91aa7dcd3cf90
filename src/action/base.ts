// Gets the commits to compare with, without changing the workspace.
import { existsSync } from 'node:fs';
import { copyFile, mkdtemp, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { context } from '@actions/github';
import { messageOf, UserError } from '../core/errors.ts';
import type { Checkout } from '../io/git/checkout.ts';
import { findForkPoint, parentsOf } from '../io/git/fork-point.ts';
import { git, gitIn } from '../io/git/git.ts';
import { gitCredentials } from '../io/github/fetch.ts';
import type { Workspace } from './workspace.ts';

interface Base {
  /** The commit's id. */
  base: string;
  /** The commit at which the change began, unless even the server's history does not tell. */
  fork?: string;
  /** The variables with which git finds the commits that had to be fetched. */
  gitEnv: Record<string, string>;
}

/** What to fetch, and how. */
interface Fetch {
  into: string;
  options: string[];
  refspecs: string[];
}

type Fetcher = (fetch: Fetch) => Promise<void>;

const FETCHED = 'refs/heads/base';
const RETRY_PAUSES_MS = [500, 2000];
/** Most branches are near their base. The last is git's own number for all of the history. */
const HISTORY_DEPTHS = [100, 2000, 2 ** 31 - 1];

/** `wanted` is a commit or a full ref on the server. What must be fetched goes into the empty folder `store`. */
export async function obtainBase(workspace: Workspace, wanted: string, token: string, store: string): Promise<Base> {
  const { checkout, head, event } = workspace;
  const fetcher: Fetcher = (fetch) =>
    withRetries(() => fetchFromServer(checkout, token, fetch)).catch((error) => {
      throw new UserError(
        `Cannot fetch the base, ${wanted}: ${messageOf(error).trim()}\nThe job needs the permission \`contents: read\`.`,
      );
    });
  const objectFolders: string[] = [];
  const gitEnv = () => ({ GIT_ALTERNATE_OBJECT_DIRECTORIES: objectFolders.join(path.delimiter) });
  const obtain = async (commit: string): Promise<string> => {
    const presence = await presenceOf(commit, checkout);
    if (presence === 'whole') return commit;
    const into = await emptyRepository(checkout, store);
    if (presence === 'absent') await lendObjects(workspace, into);
    await fetcher({ into, options: ['--depth=1'], refspecs: [`${commit}:${FETCHED}`] });
    objectFolders.push(path.join(into, 'objects'));
    return gitIn(into)('rev-parse', FETCHED);
  };

  const base = await obtain(wanted);
  if (!event.mayBeBehind) return { base, fork: base, gitEnv: gitEnv() };
  const local = await findForkPoint(gitIn(checkout.root, gitEnv()), base, head);
  const fork = local.isCertain ? local.commit : await forkOnServer(workspace, base, store, fetcher);
  if (fork && fork !== base) await obtain(fork);
  return { base, fork, gitEnv: gitEnv() };
}

/** Fetches commits without their files, further and further back, until the two lines of history meet. */
async function forkOnServer(
  { checkout, head, event }: Workspace,
  base: string,
  store: string,
  fetcher: Fetcher,
): Promise<string | undefined> {
  // An earlier step may have made a commit of its own, which the server does not have.
  const isOnRunCommit = [head, ...(await parentsOf(checkout.git, head))].includes(context.sha);
  const pushed = isOnRunCommit ? context.sha : event.commit;
  const into = await emptyRepository(checkout, store);
  const refspecs = [`${base}:${FETCHED}`, `${pushed}:refs/heads/head`];
  for (const depth of HISTORY_DEPTHS) {
    await fetcher({ into, options: [`--depth=${depth}`, '--filter=tree:0'], refspecs });
    const { commit, isCertain } = await findForkPoint(gitIn(into), base, pushed);
    if (isCertain) return commit;
  }
  return undefined;
}

async function emptyRepository(checkout: Checkout, store: string): Promise<string> {
  const folder = await mkdtemp(path.join(store, 'git-'));
  const format = await checkout.git('rev-parse', '--show-object-format');
  await git(['init', '--quiet', '--bare', `--object-format=${format}`], { cwd: folder });
  return folder;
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
async function fetchFromServer(checkout: Checkout, token: string, { into, options, refspecs }: Fetch): Promise<void> {
  const url = `${context.serverUrl}/${process.env.GITHUB_REPOSITORY}.git`;
  const credentials = token ? gitCredentials(context.serverUrl, token) : {};
  const fetchFrom = (remote: string, env: Record<string, string>) =>
    git(['fetch', '--quiet', '--no-tags', ...options, '--', remote, ...refspecs], { cwd: into, env });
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
