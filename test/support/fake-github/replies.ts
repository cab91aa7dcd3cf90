import type { Reply, Request } from './types.ts';

const errorReply = (status: number, message: string, headers?: Reply['headers']): Reply => ({
  status,
  headers,
  body: { message },
});

const exhausted = (seconds: number) => ({
  'x-ratelimit-remaining': '0',
  'x-ratelimit-reset': String(Math.floor(Date.now() / 1000) + seconds),
});

/** The ways in which GitHub rejects a request or fails. */
export const replies = {
  badCredentials: errorReply(401, 'Bad credentials'),
  forbidden: errorReply(403, 'Resource not accessible by integration'),
  notFound: errorReply(404, 'Not Found'),
  dropped: { drop: 'at-once' } satisfies Reply,
  invalid: (message: string): Reply => ({
    status: 422,
    body: { message: `Validation Failed: ${message}`, documentation_url: '' },
  }),
  serverError: (status = 502): Reply => errorReply(status, 'Server Error'),
  primaryLimit: (seconds = 0): Reply => errorReply(403, 'API rate limit exceeded', exhausted(seconds)),
  secondaryLimit: (seconds = 0, status = 403): Reply =>
    errorReply(status, 'You have exceeded a secondary rate limit.', { 'retry-after': String(seconds) }),
  queryLimit: (seconds = 0, type = 'RATE_LIMITED'): Reply => ({
    headers: exhausted(seconds),
    body: { errors: [{ type, message: 'API rate limit exceeded' }] },
  }),
};

/** One page of a REST list, with the `link` header that leads to the next. */
export function page<T>(items: T[], { url, params }: Request): Reply & { body: T[] } {
  const size = Math.min(Number(params.per_page ?? 30), 100);
  const number = Number(params.page ?? 1);
  const next = new URL(url);
  next.searchParams.set('page', String(number + 1));
  return {
    headers: number * size < items.length ? { link: `<${next}>; rel="next"` } : {},
    body: items.slice((number - 1) * size, number * size),
  };
}
