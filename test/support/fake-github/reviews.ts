// One pull request's diff and review comments, with the rules that GitHub enforces and its description leaves out.
import { parsePatch } from 'diff';
import { git } from '../repository.ts';
import { type Json, shaped } from './description.ts';
import { page, replies } from './replies.ts';
import type { FakeGitHub } from './server.ts';

const PULL = '/repos/{owner}/{repo}/pulls/{pull_number}';

/** `commits` gives the pull request's base and head as they are now. */
export function serveReviews(github: FakeGitHub, folder: string, commits: () => { base: string; head: string }) {
  const reviewComments: Json[] = [];
  const range = (head: string): string => `${commits().base}...${head}`;
  const hunksOf = (path: string, head: string): string => {
    const diff = git(folder, 'diff', range(head), '--', path);
    return diff.slice(Math.max(0, diff.search(/^@@/m)));
  };

  github.route(`GET ${PULL}`, () => {
    const pull = shaped('pull-request');
    return { body: { ...pull, head: { ...pull.head, sha: commits().head } } };
  });
  github.route(`GET ${PULL}/files`, (request) => {
    const { head } = commits();
    const names = git(folder, 'diff', '--name-only', '-z', range(head)).split('\0').filter(Boolean);
    return page(
      names.map((filename) => shaped('diff-entry', { filename, patch: hunksOf(filename, head) })),
      request,
    );
  });
  github.route(`GET ${PULL}/comments`, (request) => page(reviewComments, request));
  github.route(`POST ${PULL}/comments`, ({ body, viewer }) => {
    const isInPull = git(folder, 'rev-list', `${commits().base}..${commits().head}`)
      .split('\n')
      .includes(body.commit_id);
    const problem = isInPull
      ? rangeProblem(body, hunksOf(body.path, body.commit_id))
      : 'commit_id is not part of the pull request';
    if (problem) return replies.invalid(problem);
    const user = shaped('simple-user', { login: viewer?.login });
    reviewComments.push(shaped('pull-request-review-comment', { ...body, id: reviewComments.length + 1, user }));
    return { status: 201, body: reviewComments.at(-1) };
  });

  return { reviewComments };
}

function rangeProblem({ line, side, start_line, start_side }: Json, diff: string): string | undefined {
  if (start_line !== undefined && !start_side) return 'start_side is required with start_line';
  if (start_line >= line) return 'start_line must precede the end line';
  const hunks = parsePatch(diff).flatMap((file) => file.hunks);
  const hunkOf = (number: number, on: string): number =>
    hunks.findIndex(({ oldStart, oldLines, newStart, newLines }) => {
      const [first, count] = on === 'LEFT' ? [oldStart, oldLines] : [newStart, newLines];
      return number >= first && number < first + count;
    });
  if (hunkOf(line, side) < 0) return 'line must be part of the diff';
  const isSplit = start_line !== undefined && hunkOf(start_line, start_side) !== hunkOf(line, side);
  return isSplit ? 'start_line must be part of the same hunk as the line' : undefined;
}
