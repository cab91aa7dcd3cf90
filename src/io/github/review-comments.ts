// Comments on the lines of a pull request's diff.
import { createOnce, type Octokit } from './client.ts';
import { ownCommentFilter } from './comment.ts';

export interface PullRequest {
  owner: string;
  repo: string;
  pull_number: number;
}

/** On lines of the head commit, which must lie in one hunk of the pull request's diff. */
export interface ReviewComment {
  /** A comment with this key is posted once, however often the check runs. */
  key: string;
  path: string;
  firstLine: number;
  lastLine: number;
  text: string;
}

/** The hunks of each changed file, by path. Empty once `commit` is not the head, since GitHub shows only that diff. */
export async function changedHunks(github: Octokit, pull: PullRequest, commit: string): Promise<Map<string, string>> {
  const files = await github.paginate(github.pulls.listFiles, { ...pull, per_page: 100 });
  const { head } = (await github.pulls.get({ ...pull })).data;
  return new Map(head.sha === commit ? files.map(({ filename, patch = '' }) => [filename, patch]) : []);
}

export async function postReviewComments(
  github: Octokit,
  pull: PullRequest,
  commit: string,
  comments: ReviewComment[],
): Promise<void> {
  if (comments.length === 0) return;
  const list = () => github.paginate(github.pulls.listReviewComments, { ...pull, per_page: 100 });
  const ownAmong = ownCommentFilter(github);
  const existing = await list();
  for (const { key, path, firstLine, lastLine, text } of comments) {
    const marker = `<!-- hookproof:suggestion ${key} -->`;
    if ((await ownAmong(existing, marker)).length > 0) continue;
    // GitHub refuses a range that starts on its last line.
    const start = firstLine < lastLine && ({ start_line: firstLine, start_side: 'RIGHT' } as const);
    const place = { commit_id: commit, path, ...start, line: lastLine, side: 'RIGHT' } as const;
    await createOnce<unknown>(
      () => github.pulls.createReviewComment({ ...pull, ...place, body: `${marker}\n${text}` }),
      async () => (await ownAmong(await list(), marker))[0],
    );
  }
}
