import { UserError } from '../../core/errors.ts';
import { isTransient, type Octokit } from './client.ts';
import { type QueryError, runQuery } from './graphql.ts';

export type Visibility = 'public' | 'private' | 'internal';

export interface ListingOptions {
  /** Files and folders to look for on each default branch. */
  paths?: string[];
  /** Whose open issues to count. */
  author?: string;
  onProgress?: (text: string) => void;
}

export interface ListedRepository {
  id: string;
  /** As `owner/name`. */
  name: string;
  visibility: Visibility;
  topics: string[];
  isArchived: boolean;
  isFork: boolean;
  /** The tip of the default branch. An empty repository has none. */
  commit?: string;
  defaultBranch?: string;
  /** Which of the listing's `paths` it has. A link counts as a file, since GitHub does not follow it. */
  paths: Map<string, 'file' | 'folder'>;
  acceptsIssues: boolean;
  /** Open issues by the `author` that the listing was given. */
  openIssues: number;
  /** Why the rest cannot be relied on. */
  problem?: string;
}

export interface RepositoryListing {
  /** As GitHub spells it. */
  owner: string;
  repositories: ListedRepository[];
  /** Why the list may be incomplete. */
  errors: string[];
}

interface RepositoryNode {
  id: string;
  nameWithOwner: string;
  visibility: string;
  isArchived: boolean;
  isEmpty: boolean;
  isFork: boolean;
  hasIssuesEnabled: boolean;
  repositoryTopics: { nodes: ({ topic: { name: string } } | null)[] | null };
  defaultBranchRef: { name: string; target: { oid: string } | null } | null;
  issues?: { totalCount: number };
  [alias: `path${number}`]: { __typename: string } | null;
}

interface Page {
  login: string;
  repositories: {
    totalCount: number;
    pageInfo: { hasNextPage: boolean; endCursor: string };
    nodes: (RepositoryNode | null)[];
  };
}

interface PageRequest {
  owner: string;
  size: number;
  after?: string;
  author?: string;
}

interface PageResult {
  page?: Page;
  failures: QueryError[];
  /** A smaller page may succeed. */
  isTooHeavy: boolean;
}

const MAX_PAGE_SIZE = 50;

/** In order of creation, so that a push moves nothing from one page to another. */
function queryFor(paths: string[]): string {
  const lookUps = paths.map((path, index) => `path${index}: object(expression: "HEAD:${path}") { __typename }`);
  return `query ($owner: String!, $size: Int!, $after: String, $author: String, $hasAuthor: Boolean!) {
    repositoryOwner(login: $owner) {
      login
      repositories(first: $size, after: $after, ownerAffiliations: OWNER, orderBy: {field: CREATED_AT, direction: ASC}) {
        totalCount
        pageInfo { hasNextPage endCursor }
        nodes {
          id nameWithOwner visibility isArchived isEmpty isFork hasIssuesEnabled
          repositoryTopics(first: 20) { nodes { topic { name } } }
          defaultBranchRef { name target { oid } }
          issues(states: OPEN, filterBy: {createdBy: $author}) @include(if: $hasAuthor) { totalCount }
          ${lookUps.join(' ')}
        }
      }
    }
  }`;
}

/** Every repository of an organisation or a user that the token can see. Throws if it cannot get the first page. */
export async function listRepositories(
  github: Octokit,
  owner: string,
  { paths = [], author, onProgress }: ListingOptions = {},
): Promise<RepositoryListing> {
  const found = new Map<string, ListedRepository>();
  let [total, login] = [0, owner];
  let cause: string | undefined;

  for await (const { page, failures } of requestPages(github, queryFor(paths), { owner, author })) {
    if (!page) {
      cause = failures[0]?.message ?? 'GitHub has no organisation or user of that name.';
      if (found.size === 0) throw new UserError(`Could not list the repositories of ${owner}: ${cause}`);
      break;
    }
    const { repositories, gap } = readPage(page, failures, paths);
    for (const repository of repositories) found.set(repository.id, repository);
    cause = gap ?? cause;
    [total, login] = [page.repositories.totalCount, page.login];
    onProgress?.(`Listed ${found.size} of ${total} repositories`);
  }

  if (found.size < total) cause ??= 'The list changed while it was read.';
  const errors = cause ? [`The listing is partial, with ${found.size} of ${total} repositories: ${cause}`] : [];
  return { owner: login, repositories: [...found.values()], errors };
}

/** Halves a page that is too heavy for GitHub, and then lets pages grow again. Ends after one that it cannot get. */
async function* requestPages(
  github: Octokit,
  query: string,
  variables: Omit<PageRequest, 'size' | 'after'>,
): AsyncIterable<PageResult> {
  let size = MAX_PAGE_SIZE;
  let after: string | undefined;
  for (;;) {
    const result = await requestPage(github, query, { ...variables, size, after });
    if (result.isTooHeavy && size > 1) {
      size = Math.floor(size / 2);
      continue;
    }
    yield result;
    const pageInfo = result.page?.repositories.pageInfo;
    if (!pageInfo?.hasNextPage) return;
    after = pageInfo.endCursor;
    size = Math.min(MAX_PAGE_SIZE, Math.ceil(size * 1.25));
  }
}

async function requestPage(github: Octokit, query: string, variables: PageRequest): Promise<PageResult> {
  // While a page can still shrink, that is a better answer to a timeout than the same query again.
  const request = variables.size > 1 ? { retries: 0 } : {};
  const parameters = { ...variables, hasAuthor: Boolean(variables.author), request };
  const { data, errors, failure } = await runQuery<{ repositoryOwner: Page | null }>(github, query, parameters);
  const isFinal = ({ type = '' }: QueryError): boolean => /FORBIDDEN|NOT_FOUND|SCOPES|RATE_LIMIT/.test(type);
  return {
    page: data?.repositoryOwner?.repositories?.nodes ? data.repositoryOwner : undefined,
    failures: errors,
    isTooHeavy: failure ? isTransient(failure) : !errors.every(isFinal),
  };
}

/** `gap` says why a repository is missing from the page. */
function readPage(
  page: Page,
  failures: QueryError[],
  paths: string[],
): { repositories: ListedRepository[]; gap?: string } {
  const repositories: ListedRepository[] = [];
  let gap: string | undefined;
  for (const [index, node] of page.repositories.nodes.entries()) {
    // A null under an error is unknown, not absent. An error's path is repositoryOwner.repositories.nodes.INDEX.
    const problem = failures.find(({ path }) => (path?.[3] ?? index) === index)?.message;
    if (node) repositories.push(readNode(node, paths, problem));
    else gap = problem ?? 'GitHub left a gap in the list.';
  }
  return { repositories, gap };
}

function readNode(node: RepositoryNode, paths: string[], problem: string | undefined): ListedRepository {
  const commit = node.defaultBranchRef?.target?.oid;
  const present = paths.flatMap((path, index) => {
    const type = node[`path${index}`]?.__typename;
    return type ? [[path, type === 'Blob' ? 'file' : 'folder'] as const] : [];
  });
  return {
    id: node.id,
    name: node.nameWithOwner,
    visibility: node.visibility.toLowerCase() as Visibility,
    topics: (node.repositoryTopics.nodes ?? []).flatMap((each) => each?.topic.name ?? []).sort(),
    isArchived: node.isArchived,
    isFork: node.isFork,
    commit,
    defaultBranch: node.defaultBranchRef?.name,
    paths: new Map(present),
    acceptsIssues: node.hasIssuesEnabled && !node.isArchived,
    openIssues: node.issues?.totalCount ?? 0,
    problem:
      problem ?? (commit || node.isEmpty ? undefined : 'Its default branch is missing or hidden from the token.'),
  };
}
