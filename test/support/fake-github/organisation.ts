// An organisation's repositories, as GraphQL lists them, with their issues and a GitHub App.
import { execFileSync } from 'node:child_process';
import { generateKeyPairSync, verify } from 'node:crypto';
import { type Json, shaped } from './description.ts';
import { page, replies } from './replies.ts';
import type { FakeGitHub } from './server.ts';
import type { Request } from './types.ts';

export interface Issue {
  repository: string;
  number: number;
  author: string;
  title: string;
  body: string;
  state: string;
}

interface Head {
  commit?: string;
  /** GraphQL's type of each path in the top two levels. */
  types: Map<string, string>;
}

export function serveOrganisation(github: FakeGitHub, login = 'acme', kind: 'Organization' | 'User' = 'Organization') {
  const nodes = new Map<string, Json>();
  const heads = new Map<string, Head>();
  const issues = serveIssues(github);
  let lastId = 0;

  /** `fields` stand in for the repository's in GraphQL, and may be resolvers. */
  function add(name: string, folder: string, { topics = [], ...fields }: Json = {}): void {
    const nameWithOwner = `${login}/${name}`;
    if (!heads.has(folder)) pushed(folder);
    const head = () => heads.get(folder) as Head;
    const openBy = (author: string) =>
      issues.filter((issue) => issue.repository === nameWithOwner && issue.state === 'open' && issue.author === author);
    github.repositories.set(nameWithOwner, { folder, isPublic: fields.visibility === 'PUBLIC', topics });
    nodes.set(name, {
      id: `R_${++lastId}`,
      nameWithOwner,
      visibility: 'PRIVATE',
      isArchived: false,
      isFork: false,
      hasIssuesEnabled: true,
      isEmpty: () => !head().commit,
      repositoryTopics: { nodes: topics.map((topic: string) => ({ topic: { name: topic } })) },
      defaultBranchRef: () => head().commit && { name: 'main', target: { __typename: 'Commit', oid: head().commit } },
      issues: ({ filterBy }: Json) => ({ totalCount: openBy(filterBy.createdBy).length }),
      object: ({ expression }: Json) => {
        const __typename = head().types.get(expression.replace('HEAD:', ''));
        return __typename && { __typename };
      },
      ...fields,
    });
  }

  /** Makes the listing show a folder's latest commit. */
  function pushed(folder: string): void {
    const git = (...args: string[]) => execFileSync('git', args, { cwd: folder, encoding: 'utf8' }).trim();
    const commit = git('rev-list', '-1', '--ignore-missing', 'HEAD') || undefined;
    const entries = commit ? git('ls-tree', '-t', commit, '.', '.claude/', '.github/').split('\n') : [];
    const typed = entries.map(
      (line) => [line.split('\t')[1] ?? '', line.includes(' tree ') ? 'Tree' : 'Blob'] as const,
    );
    heads.set(folder, { commit, types: new Map(typed) });
  }

  function repositories({ first, after }: Json, { viewer }: Request) {
    const seen = [...nodes.values()].filter(
      ({ nameWithOwner }) => !viewer?.selected || github.visibleTo(viewer, nameWithOwner),
    );
    const start = Number(after ?? 0);
    return {
      totalCount: seen.length,
      pageInfo: { hasNextPage: start + first < seen.length, endCursor: String(start + first) },
      nodes: seen.slice(start, start + first),
    };
  }

  github.resolve({
    viewer: (_, { viewer }) => ({ login: viewer?.login }),
    repositoryOwner: (asked) =>
      asked.login.toLowerCase() === login ? { __typename: kind, login, repositories } : null,
  });
  github.route('GET /installation/repositories', ({ viewer }) => ({
    body: { total_count: 0, repositories: [], repository_selection: selectionOf(viewer?.selected) },
  }));
  return { add, pushed, nodes, issues };
}

const selectionOf = (selected?: string[]): string => (selected ? 'selected' : 'all');

function serveIssues(github: FakeGitHub): Issue[] {
  const issues: Issue[] = [];
  const route = '/repos/{owner}/{repo}/issues';
  const nameOf = ({ params }: Request): string => `${params.owner}/${params.repo}`;
  const reply = ({ number, title, body, state }: Issue): Json => shaped('issue', { number, title, body, state });

  github.route(`GET ${route}`, (request) => {
    const { creator, state } = request.params;
    const asked = (issue: Issue) =>
      issue.repository === nameOf(request) && issue.state === state && issue.author === (creator ?? issue.author);
    return page(issues.filter(asked).map(reply).reverse(), request);
  });
  github.route(`POST ${route}`, (request) => {
    if (request.body.body.length > 65_536) return replies.invalid('Body is too long');
    const number = issues.length + 1;
    const issue = {
      ...request.body,
      repository: nameOf(request),
      number,
      author: request.viewer?.login,
      state: 'open',
    };
    issues.push(issue);
    return { status: 201, body: reply(issue) };
  });
  github.route(`PATCH ${route}/{issue_number}`, ({ params, body }) => {
    const issue = issues.find(({ number }) => number === Number(params.issue_number));
    return issue ? { body: reply(Object.assign(issue, body)) } : replies.notFound;
  });
  return issues;
}

interface AppOptions {
  on?: string;
  isUser?: boolean;
  tokenLifeMs?: number;
  selected?: string[];
  permissions?: Record<string, string>;
}

/** An App that is installed on one account. Its tokens stop working once they expire. */
export function serveApp(github: FakeGitHub, options: AppOptions = {}) {
  const { on = 'acme', isUser = false, tokenLifeMs = 3_600_000, selected } = options;
  const { permissions = { contents: 'read', metadata: 'read', issues: 'write' } } = options;
  const id = '4711';
  const keys = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const expiries = new Map<string, number>();

  function isSigned(token: string): boolean {
    const [header, claims = '', signature] = token.split('.');
    if (!signature) return false;
    const { iss, exp } = JSON.parse(Buffer.from(claims, 'base64url').toString());
    const isGenuine = verify(
      'sha256',
      Buffer.from(`${header}.${claims}`),
      keys.publicKey,
      Buffer.from(signature, 'base64url'),
    );
    return isGenuine && String(iss) === id && exp * 1000 > Date.now();
  }
  github.authenticate = (token) => {
    if (isSigned(token)) return { login: 'the App itself' };
    return (expiries.get(token) ?? 0) > Date.now() ? { login: 'auditor[bot]', selected } : github.tokens.get(token);
  };

  const installation = {
    body: shaped('installation', { id: 7, permissions, repository_selection: selectionOf(selected) }),
  };
  github.route('GET /orgs/{org}/installation', ({ params }) =>
    !isUser && params.org === on ? installation : replies.notFound,
  );
  github.route('GET /users/{username}/installation', ({ params }) =>
    params.username === on ? installation : replies.notFound,
  );
  github.route('POST /app/installations/{installation_id}/access_tokens', ({ token: signed = '', body }) => {
    if (!isSigned(signed)) return replies.badCredentials;
    if (Object.entries(body.permissions).some(([name, level]) => ![level, 'write'].includes(permissions[name])))
      return replies.invalid('The permissions requested are not granted to this installation.');
    const token = `ghs_installation${expiries.size}`;
    expiries.set(token, Date.now() + tokenLifeMs);
    const times = { expires_at: new Date(Date.now() + tokenLifeMs).toISOString() };
    return { status: 201, headers: { date: new Date().toUTCString() }, body: { token, ...times } };
  });
  return { id, privateKey: keys.privateKey.export({ type: 'pkcs1', format: 'pem' }).toString(), expiries };
}
