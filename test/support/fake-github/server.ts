import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { operationOf, replyProblems, requestProblems } from './description.ts';
import { serveGit } from './git.ts';
import { runQuery } from './graphql.ts';
import { replies } from './replies.ts';
import type { Failure, Handler, Reply, Repository, Request, Resolver, Viewer } from './types.ts';

const GIT_PATH = /^\/(?<owner>[^/]+)\/(?<repo>[^/]+?)(\.git)?\/(?<service>info\/refs|git-upload-pack)$/;

interface Options {
  /** Serves the API under /api/v3 and /api/graphql, as Enterprise Server does. */
  enterprise?: boolean;
  latencyMs?: number;
}

/** GitHub on loopback. It serves git by itself; the API's routes and resolvers are added by those who need them. */
export class FakeGitHub {
  readonly token = 'ghs_onlyTheFakeKnowsThisToken0123456789';
  /** Any other token gets 401. */
  readonly tokens = new Map<string, Viewer>([[this.token, { login: 'github-actions[bot]' }]]);
  /** Recognises tokens that cannot be listed, such as an App's signed ones. */
  authenticate = (token: string): Viewer | undefined => this.tokens.get(token);
  /** By `owner/name`. */
  readonly repositories = new Map<string, Repository>();
  readonly requests: Request[] = [];
  /** Whatever did not fit GitHub's description. `close` throws if there is any. */
  readonly violations: string[] = [];
  latencyMs: number;
  /** A write that follows another sooner than this meets a secondary rate limit. */
  writePauseMs = 0;
  /** Of the hourly limit on REST requests. */
  requestsLeft = Number.POSITIVE_INFINITY;

  #lastWriteAt = Number.NEGATIVE_INFINITY;
  readonly #enterprise: boolean;
  readonly #routes = new Map<string, { pattern: RegExp; handler: Handler }>();
  readonly #resolvers: Record<string, Resolver> = {};
  readonly #failures: (Failure & { times: number })[] = [];
  readonly #server = createServer((incoming, outgoing) => {
    this.#answer(incoming)
      .catch((error) => this.#violation(`${incoming.method} ${incoming.url}`, [error.stack]))
      .then((reply) => send(reply, outgoing));
  });

  private constructor({ enterprise = false, latencyMs = 0 }: Options) {
    this.#enterprise = enterprise;
    this.latencyMs = latencyMs;
  }

  static async start(options: Options = {}): Promise<FakeGitHub> {
    const github = new FakeGitHub(options);
    await once(github.#server.listen(0, '127.0.0.1'), 'listening');
    return github;
  }

  get serverUrl(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  get apiUrl(): string {
    return this.serverUrl + (this.#enterprise ? '/api/v3' : '');
  }

  /** The variables that point a child process here. */
  get env(): Record<'GITHUB_SERVER_URL' | 'GITHUB_API_URL' | 'GITHUB_GRAPHQL_URL', string> {
    return {
      GITHUB_SERVER_URL: this.serverUrl,
      GITHUB_API_URL: this.apiUrl,
      GITHUB_GRAPHQL_URL: this.serverUrl + (this.#enterprise ? '/api/graphql' : '/graphql'),
    };
  }

  /** Takes a route as GitHub's reference writes it, such as `GET /repos/{owner}/{repo}`. */
  route(route: string, handler: Handler): void {
    operationOf(route);
    const source = route.replace(/\{(path|ref)\}$/, '(?<$1>.*)').replace(/\{(\w+)\}/g, '(?<$1>[^/]+)');
    this.#routes.set(route, { pattern: new RegExp(`^${source}$`), handler });
  }

  resolve(fields: Record<string, Resolver>): void {
    Object.assign(this.#resolvers, fields);
  }

  fail(failure: Failure): void {
    this.#failures.push({ times: 1, ...failure });
  }

  visibleTo(viewer: Viewer | undefined, name: string): Repository | undefined {
    const repository = this.repositories.get(name);
    return repository?.isPublic || (viewer && (viewer.selected?.includes(name) ?? true)) ? repository : undefined;
  }

  async close(): Promise<void> {
    this.#server.closeAllConnections();
    await once(this.#server.close(), 'close');
    if (this.violations.length > 0) throw new Error(`Unlike GitHub:\n${this.violations.join('\n')}`);
  }

  async #answer(incoming: IncomingMessage): Promise<Reply> {
    const request = this.#read(incoming, await buffer(incoming));
    this.requests.push(request);
    if (this.latencyMs > 0) await sleep(this.latencyMs);

    const failure = this.#failures.find(
      ({ on, times }) => times > 0 && (typeof on === 'string' ? on === request.route : on(request)),
    );
    if (!failure) return this.#serve(request);
    failure.times--;
    if (failure.lands) await this.#serve(request);
    return failure.reply;
  }

  #read({ method, url: target = '', headers }: IncomingMessage, bytes: Buffer): Request {
    const url = new URL(target, this.serverUrl);
    const [scheme = '', secret] = headers.authorization?.split(' ') ?? [];
    const token = /^basic$/i.test(scheme) ? atob(secret ?? '').split(':')[1] : secret;
    const common = { url, headers, token, viewer: token ? this.authenticate(token) : undefined };
    const git = GIT_PATH.exec(url.pathname);
    if (git) return { ...common, route: 'GIT', params: { ...git.groups }, body: bytes };

    const body = bytes.length > 0 ? JSON.parse(bytes.toString()) : undefined;
    const address = url.origin + url.pathname;
    if (address === this.env.GITHUB_GRAPHQL_URL) return { ...common, route: `${method} /graphql`, params: {}, body };
    for (const [route, { pattern }] of this.#routes) {
      const match = pattern.exec(`${method} ${address.replace(this.apiUrl, '')}`);
      if (!match) continue;
      const inPath = Object.entries(match.groups ?? {}).map(([name, text]) => [name, decodeURIComponent(text)]);
      return { ...common, route, params: Object.fromEntries([...inPath, ...url.searchParams]), body };
    }
    throw new Error('no such route');
  }

  async #serve(request: Request): Promise<Reply> {
    const { route, token, viewer } = request;
    if (token && !viewer) return replies.badCredentials;
    if (route === 'GIT') return this.#serveRepository(request);
    if (route === 'POST /graphql') {
      if (!viewer) return replies.badCredentials;
      const { body, problems } = await runQuery(this.#resolvers, request);
      return problems.length > 0 ? this.#violation(route, problems) : { body };
    }
    return this.#rateLimit(request) ?? this.#serveRest(request);
  }

  async #serveRest(request: Request): Promise<Reply> {
    const { route, params, viewer } = request;
    const badRequest = requestProblems(route, params, request.body);
    if (badRequest.length > 0) return this.#violation(route, badRequest);
    if (!route.startsWith('GET') && (!viewer || viewer.readOnly)) return replies.forbidden;
    const reply = (await this.#routes.get(route)?.handler(request)) ?? replies.notFound;
    const badReply = replyProblems(route, reply.status ?? 200, reply.body);
    return badReply.length > 0 ? this.#violation(route, badReply) : reply;
  }

  #rateLimit({ route }: Request): Reply | undefined {
    if (this.requestsLeft-- <= 0) return replies.primaryLimit(3000);
    if (route.startsWith('GET')) return undefined;
    if (performance.now() - this.#lastWriteAt < this.writePauseMs) return replies.secondaryLimit(1);
    this.#lastWriteAt = performance.now();
    return undefined;
  }

  async #serveRepository(request: Request): Promise<Reply> {
    const repository = this.visibleTo(request.viewer, `${request.params.owner}/${request.params.repo}`);
    if (!request.viewer && !repository) return { status: 401, headers: { 'www-authenticate': 'Basic' } };
    return repository ? serveGit(repository.folder, request) : { status: 404, body: 'Repository not found.' };
  }

  #violation(route: string, problems: string[]): Reply {
    this.violations.push(...problems.map((problem) => `${route}: ${problem}`));
    return replies.invalid(problems.join('; '));
  }
}

function send({ status = 200, headers, body = '', drop }: Reply, outgoing: ServerResponse): void {
  if (drop === 'at-once') return void outgoing.destroy();
  const isRaw = typeof body === 'string' || Buffer.isBuffer(body);
  const bytes = Buffer.from(isRaw ? body : JSON.stringify(body));
  outgoing.setHeader('content-type', `${isRaw ? 'text/plain' : 'application/json'}; charset=utf-8`);
  outgoing.writeHead(status, headers);
  if (drop === 'midway') outgoing.write(bytes.subarray(0, bytes.length / 2), () => outgoing.destroy());
  else outgoing.end(bytes);
}
