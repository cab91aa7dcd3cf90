// Comments and check runs, with the limits that GitHub enforces and its description leaves out.
import { type Json, shaped } from './description.ts';
import { page, replies } from './replies.ts';
import type { FakeGitHub } from './server.ts';

export interface Comment {
  id: number;
  issue: number;
  author: string;
  body: string;
}

const REPOSITORY = '/repos/{owner}/{repo}';

export function servePullRequests(github: FakeGitHub) {
  const comments: Comment[] = [];
  const checkRuns: Json[] = [];
  // Past 32 bits, as real ids are.
  let lastId = 2 ** 32;

  const addComment = (issue: number, author: string, body: string): Comment => {
    const comment = { id: ++lastId, issue, author, body };
    comments.push(comment);
    return comment;
  };
  const commentReply = ({ id, author, body }: Comment): Json =>
    shaped('issue-comment', {
      id,
      body,
      html_url: `${github.serverUrl}/comments/${id}`,
      user: shaped('simple-user', { login: author, type: author.endsWith('[bot]') ? 'Bot' : 'User' }),
    });
  const tooLong = replies.invalid('Body is too long (maximum is 65536 characters)');

  github.resolve({ viewer: (_, { viewer }) => ({ login: viewer?.login }) });

  github.route(`GET ${REPOSITORY}/issues/{issue_number}/comments`, (request) => {
    const thread = comments.filter(({ issue }) => issue === Number(request.params.issue_number));
    return page(thread.map(commentReply), request);
  });
  github.route(`POST ${REPOSITORY}/issues/{issue_number}/comments`, ({ params, body: { body }, viewer }) => {
    if (body.length > 65_536) return tooLong;
    return { status: 201, body: commentReply(addComment(Number(params.issue_number), viewer?.login ?? '', body)) };
  });
  github.route(`PATCH ${REPOSITORY}/issues/comments/{comment_id}`, ({ params, body: { body } }) => {
    const comment = comments.find(({ id }) => id === Number(params.comment_id));
    if (!comment) return replies.notFound;
    return body.length > 65_536 ? tooLong : { body: commentReply(Object.assign(comment, { body })) };
  });
  github.route(`DELETE ${REPOSITORY}/issues/comments/{comment_id}`, ({ params }) => {
    const index = comments.findIndex(({ id }) => id === Number(params.comment_id));
    if (index < 0) return replies.notFound;
    comments.splice(index, 1);
    return { status: 204 };
  });

  const checkRunReply = ({ id, name, head_sha, external_id = null, conclusion = null }: Json): Json =>
    shaped('check-run', { id, name, head_sha, external_id, conclusion, status: 'completed' });

  github.route(`GET ${REPOSITORY}/commits/{ref}/check-runs`, (request) => {
    const { ref, check_name } = request.params;
    const runs = checkRuns.filter(({ head_sha, name }) => head_sha === ref && name === (check_name ?? name));
    const { headers, body } = page(runs.map(checkRunReply), request);
    return { headers, body: { total_count: runs.length, check_runs: body } };
  });
  github.route(`POST ${REPOSITORY}/check-runs`, ({ body }) => {
    const problem = outputProblem(body.output);
    if (problem) return replies.invalid(problem);
    checkRuns.push({ ...body, id: ++lastId });
    return { status: 201, body: checkRunReply(checkRuns.at(-1)) };
  });
  github.route(`PATCH ${REPOSITORY}/check-runs/{check_run_id}`, ({ params, body }) => {
    const run = checkRuns.find(({ id }) => id === Number(params.check_run_id));
    const problem = outputProblem(body.output);
    if (!run || problem) return problem ? replies.invalid(problem) : replies.notFound;
    const annotations = [...(run.output?.annotations ?? []), ...(body.output?.annotations ?? [])];
    Object.assign(run, body, { output: { ...run.output, ...body.output, annotations } });
    return { body: checkRunReply(run) };
  });

  return { comments, checkRuns, addComment };
}

function outputProblem({ summary = '', text = '', annotations = [] }: Json = {}): string | undefined {
  if ([summary, text].some((part) => Buffer.byteLength(part) > 65_535)) return 'summary exceeds 65535 bytes';
  if (annotations.length > 50) return 'no more than 50 annotations';
  for (const { title = '', message, start_line, end_line, start_column } of annotations) {
    if (title.length > 255 || Buffer.byteLength(message) > 65_535) return 'an annotation is too long';
    if (start_column !== undefined && start_line !== end_line) return 'columns must be on one line';
  }
  return undefined;
}
