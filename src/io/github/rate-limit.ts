import { setTimeout as sleep } from 'node:timers/promises';

export interface HttpResponse {
  status: number;
  headers: Record<string, string | number | undefined>;
  data?: { message?: string; errors?: { type?: string; message?: string }[] };
}

const MAX_WAITS = 5;
const MINUTE_MS = 60_000;

/** Gives true once it has waited out a rate limit, so that the request is sent again. */
export type RateLimitWaiter = (response: HttpResponse) => Promise<boolean>;

/** Serves the attempts at one request. */
export function rateLimitWaiter(maxWaitMs: number, onWait?: (text: string) => void): RateLimitWaiter {
  let waits = 0;
  return async (response) => {
    if (!isRateLimit(response)) return false;
    const ms = waitMs(response, waits);
    if (ms > maxWaitMs || waits++ === MAX_WAITS) return false;
    onWait?.(`Waiting ${Math.ceil(ms / 1000)} s for GitHub's rate limit`);
    return sleep(ms, true);
  };
}

function isRateLimit(response: HttpResponse): boolean {
  const { status, data } = response;
  const saysSo = (text = ''): boolean => /rate.limit|abuse detection/i.test(text);
  if (status === 403) return isExhausted(response) || retryAfterMs(response) >= 0 || saysSo(data?.message);
  // GraphQL reports one with status 200.
  if (status === 200) return data?.errors?.some(({ type, message }) => saysSo(type ?? message)) ?? false;
  return status === 429;
}

function waitMs(response: HttpResponse, earlierWaits: number): number {
  if (retryAfterMs(response) >= 0) return retryAfterMs(response);
  // The reset time is on GitHub's clock, which this machine's need not match.
  const now = Date.parse(String(response.headers.date)) || Date.now();
  const untilReset = Number(response.headers['x-ratelimit-reset']) * 1000 - now;
  if (isExhausted(response) && !Number.isNaN(untilReset)) return Math.max(untilReset, 0) + 1000;
  return MINUTE_MS * 2 ** earlierWaits;
}

function isExhausted({ headers }: HttpResponse): boolean {
  return String(headers['x-ratelimit-remaining']) === '0';
}

/** NaN without the header. */
function retryAfterMs({ headers }: HttpResponse): number {
  return Number(headers['retry-after']) * 1000;
}
