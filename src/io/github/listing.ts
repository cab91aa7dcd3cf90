import { CLAUDE_MARKERS } from '../../agents/claude/settings/configuration.ts';
import { messageOf, UserError } from '../../core/errors.ts';
import { POLICY_FILE } from '../../policy/types.ts';
import type { RepositoryReport } from '../../report/model/schema.ts';
import { type Octokit, statusOf } from './client.ts';

export type Visibility = NonNullable<RepositoryReport['visibility']>;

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
  /** It has something of Claude Code's, or a policy file. */
  isMarked: boolean;
  hasHooksFolder: boolean;
  takesIssues: boolean;
  /** Open issues by the `author` that the listing was given. */
  authorsIssues: number;
  /** Why the rest cannot be relied on. */
  problem?: string;
}

export interface Listing {
  /** As GitHub spells it. */
  owner: string;
  repositories: ListedRepository[];
  /** Why the list may be incomplete. */
  errors: string[];
}

interface Node {
  id: string;
  nameWithOwner: string;
  visibility: string;
  isArchived: boolean;
  isEmpty: boolean;
  isFork: boolean;
  hasIssuesEnabled: boolean;
  repositoryTopics: { nodes: ({ topic: { name: string } } | null)[] | null };
  defaultBranchRef: { target: { oid: string } | null } | null;
  issues?: { totalCount: number };
  hooksFolder: object | null;
  policyFolder: { __typename: string } | null;
  [marker: `marker${number}`]: object | null;
}

interface Page {
  login: string;
  repositories: { totalCount: number; pageInfo: { hasNextPage: boolean; endCursor: string }; nodes: (Node | null)[] };
}

interface QueryFailure {
  type?: string;
  message: string;
  path?: (string | number)[];
}

const PAGE_SIZE = 50;
// A misnamed policy file is an error on pull requests, and so must be one here.
const MARKERS = [...CLAUDE_MARKERS, POLICY_FILE, POLICY_FILE.replace(/yml$/, 'yaml')];
const lookUp = (alias: string, path: string): string => `${alias}: object(expression: "HEAD:${path}") { __typename }`;

// In order of creation, so that a push moves nothing from one page to another.
const QUERY = `query ($owner: String!, $size: Int!, $after: String, $author: String, $hasAuthor: Boolean!) {
  repositoryOwner(login: $owner) {
    login
    repositories(first: $size, after: $after, ownerAffiliations: OWNER, orderBy: {field: CREATED_AT, direction: ASC}) {
      totalCount
      pageInfo { hasNextPage endCursor }
      nodes {
        id nameWithOwner visibility isArchived isEmpty isFork hasIssuesEnabled
        repositoryTopics(first: 20) { nodes { topic { name } } }
        defaultBranchRef { target { oid } }
        issues(states: OPEN, filterBy: {createdBy: $author}) @include(if: $hasAuthor) { totalCount }
        ${lookUp('hooksFolder', '.claude/hooks')}
        ${lookUp('policyFolder', '.github')}
        ${MARKERS.map((path, index) => lookUp(`marker${index}`, path)).join(' ')}
      }
    }
  }
}`;

/** Every repository of an organisation or a user that the token can see. Throws if it gets none. */
export async function listRepositories(
  github: Octokit,
  owner: string,
  { author, onProgress }: { author?: string; onProgress?: (text: string) => void } = {},
): Promise<Listing> {
  const found = new Map<string, ListedRepository>();
  let [size, total, login] = [PAGE_SIZE, 0, owner];
  let after: string | undefined;
  let cause: string | undefined;

  for (let hasMore = true; hasMore; ) {
    const { page, failures, isTooHeavy } = await requestPage(github, { owner, size, after, author });
    if (isTooHeavy && size > 1) {
      size = Math.floor(size / 2);
      continue;
    }
    if (!page) {
      cause = failures[0]?.message ?? 'GitHub has no organisation or user of that name.';
      if (found.size === 0) throw new UserError(`Could not list the repositories of ${owner}: ${cause}`);
      break;
    }

    const { nodes, pageInfo, totalCount } = page.repositories;
    for (const [index, node] of nodes.entries()) {
      // A null under an error is unknown, not absent. Paths run repositoryOwner.repositories.nodes.INDEX.
      const problem = failures.find(({ path }) => (path?.[3] ?? index) === index)?.message;
      if (node) found.set(node.id, readNode(node, problem));
      else cause = problem ?? 'GitHub left a gap in the list.';
    }
    [total, login, after, hasMore] = [totalCount, page.login, pageInfo.endCursor, pageInfo.hasNextPage];
    size = Math.min(PAGE_SIZE, Math.ceil(size * 1.25));
    onProgress?.(`Listed ${found.size} of ${total} repositories`);
  }

  if (found.size === 0) {
    throw new UserError(`The token sees no repository of ${owner}. ${cause ?? 'Grant it access to them.'}`);
  }
  if (found.size < total) cause ??= 'The list changed while it was read.';
  const errors = cause ? [`The listing is partial, with ${found.size} of ${total} repositories: ${cause}`] : [];
  return { owner: login, repositories: [...found.values()], errors };
}

async function requestPage(
  github: Octokit,
  variables: { owner: string; size: number; after?: string; author?: string },
): Promise<{ page?: Page | null; failures: QueryFailure[]; isTooHeavy: boolean }> {
  type Data = { repositoryOwner: Page | null };
  // While a page can still shrink, that is a better answer to a timeout than the same query again.
  const request = variables.size > 1 ? { retries: 0 } : {};
  try {
    const data = await github.graphql<Data>(QUERY, { ...variables, hasAuthor: Boolean(variables.author), request });
    return { page: data.repositoryOwner, failures: [], isTooHeavy: false };
  } catch (error) {
    if (error instanceof UserError) throw error;
    const { data, errors } = error as { data?: Data | null; errors?: QueryFailure[] };
    const isFinal = ({ type = '' }: QueryFailure): boolean => /FORBIDDEN|NOT_FOUND|SCOPES|RATE_LIMIT/.test(type);
    return {
      page: data?.repositoryOwner?.repositories?.nodes ? data.repositoryOwner : undefined,
      failures: errors ?? [{ message: messageOf(error) }],
      isTooHeavy: errors ? !errors.every(isFinal) : (statusOf(error) ?? 0) >= 500,
    };
  }
}

function readNode(node: Node, problem: string | undefined): ListedRepository {
  const commit = node.defaultBranchRef?.target?.oid;
  // GitHub does not look through links, so a linked folder may hold a policy file.
  const policyMayBeHidden = node.policyFolder?.__typename === 'Blob';
  return {
    id: node.id,
    name: node.nameWithOwner,
    visibility: node.visibility.toLowerCase() as Visibility,
    topics: (node.repositoryTopics.nodes ?? []).flatMap((each) => each?.topic.name ?? []).sort(),
    isArchived: node.isArchived,
    isFork: node.isFork,
    commit,
    isMarked: policyMayBeHidden || MARKERS.some((_, index) => node[`marker${index}`]),
    hasHooksFolder: Boolean(node.hooksFolder),
    takesIssues: node.hasIssuesEnabled && !node.isArchived,
    authorsIssues: node.issues?.totalCount ?? 0,
    problem:
      problem ?? (commit || node.isEmpty ? undefined : 'Its default branch is missing or hidden from the token.'),
  };
}
