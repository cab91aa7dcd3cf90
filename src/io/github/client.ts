import { setTimeout as sleep } from 'node:timers/promises';
import { HttpClient } from '@actions/http-client';
import { Octokit } from '@octokit/rest';
import { VERSION } from '../../core/version.ts';

export type { Octokit };

export interface Connection {
  /** A function is asked before every request, so that it can renew the token. */
  token?: string | (() => Promise<string>);
  apiUrl?: string;
  /** A rate limit that lasts longer than this is an error. By default, the hourly limit is waited out. */
  maxWaitMs?: number;
  onWait?: (text: string) => void;
}

interface Reply {
  status: number;
  headers: Record<string, string | number | undefined>;
  data?: { message?: string; errors?: { type?: string; message?: string }[] };
}

const RETRIES = 3;
const RATE_LIMIT_WAITS = 5;
const REQUEST_TIMEOUT_MS = 60_000;
const MINUTE_MS = 60_000;

/**
 * A client that waits out rate limits, and repeats a failed request when that is harmless: never a POST, other than a
 * GraphQL query. `request: { retries: 0 }` keeps any request from being repeated after a failure.
 */
export function connect({ token, apiUrl, maxWaitMs = 65 * MINUTE_MS, onWait }: Connection = {}): Octokit {
  const baseUrl = (apiUrl || process.env.GITHUB_API_URL || 'https://api.github.com').replace(/\/+$/, '');
  const silent = (): void => {};
  const github = new Octokit({
    baseUrl,
    userAgent: `hookproof/${VERSION}`,
    log: { debug: silent, info: silent, warn: silent, error: silent },
    request: { fetch: fetchFor(baseUrl) },
  });

  github.hook.wrap('request', async (request, options) => {
    const isQuery = options.url.endsWith('/graphql') && /^\s*(query\b|\{)/.test(String(options.query));
    const retries: number = options.request.retries ?? (options.method !== 'POST' || isQuery ? RETRIES : 0);
    let failures = 0;
    let waits = 0;
    const waitedOut = async (reply: Reply | undefined): Promise<boolean> => {
      const ms = reply && rateLimitWait(reply, waits);
      if (ms === undefined || ms > maxWaitMs || waits++ === RATE_LIMIT_WAITS) return false;
      onWait?.(`Waiting ${Math.ceil(ms / 1000)} s for GitHub's rate limit`);
      return sleep(ms, true);
    };

    for (;;) {
      const secret = typeof token === 'function' ? await token() : token;
      if (secret) options.headers.authorization = `Bearer ${secret}`;
      try {
        const response = await request(options);
        if (!(await waitedOut(response))) return response;
      } catch (error) {
        if (await waitedOut((error as { response?: Reply }).response)) continue;
        if (!isTransient(error) || failures === retries) throw error;
        await pause(failures++);
      }
    }
  });
  return github;
}

/** The HTTP status of a failed request. A dropped connection counts as 500. */
export function statusOf(error: unknown): number | undefined {
  return (error as { status?: number } | undefined)?.status;
}

/** Who a workflow's own token acts as. */
export const WORKFLOW_AUTHOR = 'github-actions[bot]';

/** The login that the token acts as. */
export async function viewerOf(github: Octokit): Promise<string> {
  return (await github.graphql<{ viewer: { login: string } }>('query { viewer { login } }')).viewer.login;
}

/** Creates something without making two: a write that fails may still have landed, so it looks before it repeats. */
export async function createOnce<T>(create: () => Promise<T>, find: () => Promise<T | undefined>): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await create();
    } catch (error) {
      if (!isTransient(error)) throw error;
      await pause(failures);
      const landed = await find();
      if (landed !== undefined) return landed;
      if (failures === RETRIES) throw error;
    }
  }
}

function isTransient(error: unknown): boolean {
  return (statusOf(error) ?? 0) >= 500;
}

function pause(failures: number): Promise<void> {
  return sleep(250 * 3 ** failures);
}

/** How long GitHub asks us to wait, if this reply is a rate limit. GraphQL reports one with status 200. */
function rateLimitWait({ status, headers, data }: Reply, earlierWaits: number): number | undefined {
  const retryAfter = Number(headers['retry-after']);
  const exhausted = String(headers['x-ratelimit-remaining']) === '0';
  const saysSo = (text = ''): boolean => /rate.limit|abuse detection/i.test(text);
  const limited =
    status === 429 ||
    (status === 403 && (exhausted || retryAfter >= 0 || saysSo(data?.message))) ||
    (status === 200 && data?.errors?.some(({ type, message }) => saysSo(type ?? message)));
  if (!limited) return undefined;
  if (retryAfter >= 0) return retryAfter * 1000;

  // The reset time is on GitHub's clock, which this machine's need not match.
  const now = Date.parse(String(headers.date)) || Date.now();
  const untilReset = Number(headers['x-ratelimit-reset']) * 1000 - now;
  return exhausted && !Number.isNaN(untilReset) ? Math.max(untilReset, 0) + 1000 : MINUTE_MS * 2 ** earlierWaits;
}

function fetchFor(baseUrl: string): typeof fetch {
  const proxy = { dispatcher: new HttpClient().getAgentDispatcher(baseUrl) } as RequestInit;
  return async (url, init) => {
    const response = await fetch(url, { ...init, ...proxy, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
    // Octokit takes a body that breaks off for an empty one. Reading it here makes that a failure.
    await response.clone().arrayBuffer();
    return response;
  };
}
