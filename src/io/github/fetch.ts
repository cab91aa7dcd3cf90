import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../../core/errors.ts';
import { GitError, git } from '../git/git.ts';
import { PROJECT_LIMITS } from '../project/limits.ts';
import { MEBIBYTE } from '../units.ts';

export interface Remote {
  serverUrl: string;
  /** As `owner/name`. */
  name: string;
  /** Asked before each fetch, so that it can be renewed. Without it, only a public repository can be fetched. */
  token?(): Promise<string>;
  /** Its reports are not public, so the token may be used for its submodules. */
  isPrivate?: boolean;
}

const SETTINGS = [
  // What arrives is kept as one pack, whose size can be watched.
  'fetch.unpackLimit=1',
  'fetch.negotiationAlgorithm=noop',
  'core.fsync=none',
  'protocol.version=2',
  'http.lowSpeedLimit=1',
  'http.lowSpeedTime=120',
].flatMap((setting) => ['-c', setting]);

/** The pauses before each new try, in seconds, by what git says. The first that fits counts. */
const PAUSES: [RegExp, number[]][] = [
  [/(error:|HTTP) 429/, [1, 15, 60, 120]],
  [/(error:|HTTP) 4\d\d|not found|could not read Username/, []],
  [/unable to access|RPC failed|early EOF|unexpected disconnect|hung up/, [0.25, 1, 4]],
];

/** The credentials that git sends for a token. A log must mask this form too. */
export function basicCredentials(token: string): string {
  return Buffer.from(`x-access-token:${token}`).toString('base64');
}

/** Variables that give git a token for one server, with no trace in arguments or on disk. */
export function gitCredentials(serverUrl: string, token: string): Record<string, string> {
  const key = `http.${serverUrl.replace(/\/+$/, '')}/.extraheader`;
  const first = Number(process.env.GIT_CONFIG_COUNT) || 0;
  return {
    GIT_CONFIG_COUNT: String(first + 2),
    // An empty value clears the header that a checkout may have kept: GitHub rejects two.
    [`GIT_CONFIG_KEY_${first}`]: key,
    [`GIT_CONFIG_VALUE_${first}`]: '',
    [`GIT_CONFIG_KEY_${first + 1}`]: key,
    [`GIT_CONFIG_VALUE_${first + 1}`]: `AUTHORIZATION: basic ${basicCredentials(token)}`,
  };
}

/** Fetches objects by id into a bare repository. Never the tarball, from which a repository can omit its settings. */
export async function fetchObjects(folder: string, remote: Remote, ids: string[], flags: string[]): Promise<void> {
  const origin = ['-c', `remote.origin.url=${remote.serverUrl}/${remote.name}.git`];
  const args = [...SETTINGS, ...origin, 'fetch', '--quiet', '--no-tags', '--stdin', ...flags, 'origin'];
  const input = ids.map((id) => `${id}\n`).join('');

  for (let tries = 0; ; tries++) {
    const env = { GIT_DIR: folder, ...(remote.token && gitCredentials(remote.serverUrl, await remote.token())) };
    try {
      return await withinSizeLimit(folder, (signal) => git(args, { cwd: folder, env, input, signal }));
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      const seconds = PAUSES.find(([pattern]) => pattern.test(error.stderr))?.[1][tries];
      if (seconds === undefined) throw explained(error);
      await sleep(seconds * 1000);
    }
  }
}

function explained(error: GitError): UserError {
  const isRejected = /could not read Username|Authentication failed/.test(error.stderr);
  return isRejected ? new UserError('git fetch failed: GitHub rejected the token, which may have expired.') : error;
}

/** Git has no limit of its own on what it downloads. */
async function withinSizeLimit(folder: string, download: (signal: AbortSignal) => Promise<unknown>): Promise<void> {
  const controller = new AbortController();
  const tooLarge = new UserError(`The commit is over the limit of ${PROJECT_LIMITS.copiedBytes / MEBIBYTE} MiB.`);
  const watch = setInterval(() => {
    if (packedBytes(folder) > PROJECT_LIMITS.copiedBytes) controller.abort(tooLarge);
  }, 500);
  try {
    await download(controller.signal);
  } finally {
    clearInterval(watch);
  }
}

function packedBytes(folder: string): number {
  const packs = path.join(folder, 'objects', 'pack');
  try {
    return readdirSync(packs).reduce((sum, name) => sum + statSync(path.join(packs, name)).size, 0);
  } catch {
    // Git has yet to make the folder, or has just renamed a file in it.
    return 0;
  }
}
