import type { IncomingHttpHeaders } from 'node:http';
import type { Json } from './description.ts';

export interface Viewer {
  login: string;
  /** As the token of a fork's pull request is. */
  readOnly?: boolean;
  /** The only private repositories that it sees, as for a workflow or an App that is not installed on all. */
  selected?: string[];
}

export interface Request {
  /** As registered, such as `GET /repos/{owner}/{repo}`; or `POST /graphql`; or `GIT`. */
  route: string;
  url: URL;
  headers: IncomingHttpHeaders;
  /** Those of the path and of the query string. */
  params: Record<string, string>;
  body: Json;
  token?: string;
  viewer?: Viewer;
}

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  /** Sent as JSON, unless it is a string or a Buffer. */
  body?: unknown;
  /** Closes the connection before the reply, or half-way through its body. */
  drop?: 'at-once' | 'midway';
}

export type Handler = (request: Request) => Reply | Promise<Reply>;

/** A field of Query or Mutation. Fields of the value that it returns may be resolvers too. */
export type Resolver = (args: Json, request: Request) => unknown;

export interface Failure {
  /** A route, or a test of the request. */
  on: string | ((request: Request) => boolean);
  reply: Reply;
  /** Once by default. */
  times?: number;
  /** The request takes effect all the same, as a write can that times out. */
  lands?: boolean;
}

export interface Repository {
  /** A real git repository, bare or not. */
  folder: string;
  /** Whether git needs no token. */
  isPublic?: boolean;
  topics?: string[];
}
