import { setTimeout as sleep } from 'node:timers/promises';
import { HttpClient } from '@actions/http-client';
import { Octokit } from '@octokit/rest';
import { fetch } from 'undici';
import { debug } from '../../core/debug.ts';
import { messageOf, UserError } from '../../core/errors.ts';
import { VERSION } from '../../core/version.ts';
import { type HttpResponse, type RateLimitWaiter, rateLimitWaiter } from './rate-limit.ts';

export type { Octokit };

export interface Connection {
  /** A function is asked before every request, so that it can renew the token. */
  token?: string | (() => Promise<string>);
  apiUrl: string;
  /** A rate limit that lasts longer than this is an error. By default, the hourly limit is waited out. */
  maxWaitMs?: number;
  onWait?: (text: string) => void;
}

/** A request that failed, with GitHub's message or the network's. */
export class GitHubError extends UserError {
  /** A dropped connection counts as 500. */
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

type Failure = HttpResponse & { error: GitHubError };

/** For work that somebody is waiting for, such as a pull request's check: it outlasts a secondary rate limit. */
export const SHORT_WAIT_MS = 65_000;

const RETRIES = 3;
const MAX_WAIT_MS = 65 * 60_000;
const REQUEST_TIMEOUT_MS = 60_000;

/**
 * A client that waits out rate limits, and repeats a failed request when that is harmless: never a POST, other than a
 * GraphQL query. `request: { retries: 0 }` keeps any request from being repeated after a failure.
 */
export function connect({ token, apiUrl, maxWaitMs = MAX_WAIT_MS, onWait }: Connection): Octokit {
  const baseUrl = apiUrl.replace(/\/+$/, '');
  const silent = (): void => {};
  const github = new Octokit({
    baseUrl,
    userAgent: `hookproof/${VERSION}`,
    log: { debug: silent, info: silent, warn: silent, error: silent },
    request: { fetch: fetchFor(baseUrl) },
  });

  github.hook.wrap('request', (request, options) => {
    async function send() {
      const secret = (typeof token === 'function' ? await token() : token)?.trim();
      if (secret) options.headers.authorization = bearer(secret);
      const started = Date.now();
      const reply = await Promise.resolve(request(options)).catch(asFailure);
      debug(() => `GitHub ${options.method} ${routeOf(options.url)}: ${reply.status}, ${Date.now() - started} ms`);
      return reply;
    }
    const retries: number = options.request.retries ?? (isSafeToRepeat(options) ? RETRIES : 0);
    return sendWithRetries(send, retries, rateLimitWaiter(maxWaitMs, onWait));
  });
  return github;
}

/** The error for a header that is not valid would quote the token. */
function bearer(token: string): string {
  if (/[^!-~]/.test(token)) throw new UserError('The token holds a space or a character that no token has.');
  return `Bearer ${token}`;
}

/** A wait for a rate limit does not use up a retry. */
async function sendWithRetries<Success extends HttpResponse>(
  send: () => Promise<Success | Failure>,
  retries: number,
  waitOutRateLimit: RateLimitWaiter,
): Promise<Success> {
  for (let failures = 0; ; ) {
    const reply = await send();
    if (await waitOutRateLimit(reply)) continue;
    if (!('error' in reply)) return reply;
    if (!isTransient(reply.error) || failures === retries) throw reply.error;
    await pause(failures++);
  }
}

/** Octokit gives every failure of the server or the network a status. An error without one is a bug. */
function asFailure(thrown: unknown): Failure {
  const { status, response } = thrown as { status?: number; response?: HttpResponse };
  if (status === undefined) throw thrown;
  return { headers: {}, ...response, status, error: new GitHubError(messageOf(thrown), status) };
}

function isSafeToRepeat({ method, url, query }: { method: string; url: string; query?: unknown }): boolean {
  return method !== 'POST' || (url.endsWith('/graphql') && /^\s*(query\b|\{)/.test(String(query)));
}

/** For the log, which may be public. Most addresses are templates, but those of a list's pages name the repository. */
function routeOf(url: string): string {
  return url
    .replace(/^https?:\/\/[^/]+|\?.*/g, '')
    .replace(/\/(repos\/[^/]+\/[^/]+|repositories\/\d+)/, '/repos/{owner}/{repo}');
}

/** The HTTP status of a failed request. */
export function statusOf(error: unknown): number | undefined {
  return error instanceof GitHubError ? error.status : undefined;
}

/** Creates something without making two: a write that fails may still have taken effect, so it looks before it repeats. */
export async function createOnce<T>(create: () => Promise<T>, find: () => Promise<T | undefined>): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await create();
    } catch (error) {
      if (!isTransient(error)) throw error;
      await pause(failures);
      const existing = await find();
      if (existing !== undefined) return existing;
      if (failures === RETRIES) throw error;
    }
  }
}

/** Whether a request failed on a rate limit that could not be waited out. */
export function isRateLimited(error: unknown): boolean {
  return statusOf(error) === 429 || /rate limit/i.test(messageOf(error));
}

export function isTransient(error: unknown): boolean {
  return (statusOf(error) ?? 0) >= 500;
}

function pause(failures: number): Promise<void> {
  return sleep(250 * 3 ** failures);
}

/** A proxy agent works only with the `fetch` of its own release of undici, which Node's need not be. */
function fetchFor(baseUrl: string): typeof fetch {
  const dispatcher = new HttpClient().getAgentDispatcher(baseUrl);
  return async (url, init) => {
    const response = await fetch(url, { ...init, dispatcher, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
    // Octokit takes a body that breaks off for an empty one. Reading it here makes that a failure.
    await response.clone().arrayBuffer();
    return response;
  };
}
