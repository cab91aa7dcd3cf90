// The one comment that hookproof keeps on a pull request.
import { createOnce, isTransient, type Octokit, statusOf } from './client.ts';
import { viewerOf, WORKFLOW_AUTHOR } from './graphql.ts';

export interface Thread {
  owner: string;
  repo: string;
  issue_number: number;
}

interface StickyComment {
  /** Tells this audit's comment from that of another in the same pull request. */
  key: string;
  /** Renders the text within the room that is left. */
  render(maxBytes: number): string;
  /** Without news, an existing comment is brought up to date but none is started. */
  isNews: boolean;
}

const MAX_BYTES = 65_536;

export async function upsertComment(
  github: Octokit,
  thread: Thread,
  { key, render, isNews }: StickyComment,
): Promise<void> {
  const { owner, repo } = thread;
  const marker = `<!-- hookproof:${key} -->\n`;
  const body = marker + render(MAX_BYTES - Buffer.byteLength(marker));

  const ownAmong = ownCommentFilter(github);
  const findOwn = async () =>
    ownAmong(await github.paginate(github.issues.listComments, { ...thread, per_page: 100 }), marker.trimEnd());

  let own = await findOwn();
  if (own[0] && (await update(github, thread, own[0], body)) === 'deleted') own = [];
  if (own.length === 0 && isNews) {
    await createOnce<unknown>(
      () => github.issues.createComment({ ...thread, body }),
      async () => (await findOwn())[0],
    );
    // A write that timed out can take effect late, and another run may have been writing too.
    own = await findOwn();
    if (own[0]) await update(github, thread, own[0], body);
  }
  for (const { id } of own.slice(1)) {
    await github.issues.deleteComment({ owner, repo, comment_id: id }).catch(unlessDeleted);
  }
}

/** Picks the comments that start with a marker and that this token wrote, since anyone can paste the marker. */
export function ownCommentFilter(github: Octokit) {
  let author: string | undefined;
  return async <Comment extends { body?: string; user: { login: string } | null }>(all: Comment[], marker: string) => {
    const marked = all.filter((comment) => comment.body?.startsWith(marker));
    if (marked.length > 0) author ??= await whoAmI(github);
    return marked.filter(({ user }) => user?.login === author || user?.login === `${author}[bot]`);
  };
}

async function update(github: Octokit, { owner, repo }: Thread, comment: { id: number; body?: string }, body: string) {
  if (comment.body === body) return undefined;
  return github.issues.updateComment({ owner, repo, comment_id: comment.id, body }).catch(unlessDeleted);
}

function unlessDeleted(error: unknown): 'deleted' {
  if (statusOf(error) === 404) return 'deleted';
  throw error;
}

/** `GET /user` is closed to the tokens of Apps and workflows, but GraphQL answers for all. */
async function whoAmI(github: Octokit): Promise<string> {
  for (const ask of [viewerOf, async () => (await github.users.getAuthenticated()).data.login]) {
    const login = await ask(github).catch((error) => {
      if (isTransient(error)) throw error;
    });
    if (login) return login;
  }
  return WORKFLOW_AUTHOR;
}
