// A repository's details and files, through REST and GraphQL.
import { execFileSync } from 'node:child_process';
import { type Json, shaped } from './description.ts';
import { replies } from './replies.ts';
import type { FakeGitHub } from './server.ts';
import type { Repository, Request } from './types.ts';

const REPOSITORY = '/repos/{owner}/{repo}';
const MAX_TEXT_BYTES = 512_000;

const git = ({ folder }: Repository, ...args: string[]): Buffer =>
  execFileSync('git', args, { cwd: folder, stdio: 'pipe' });

function encoded(bytes: Buffer): Json {
  return { encoding: 'base64', content: bytes.toString('base64').replace(/.{60}/g, '$&\n'), size: bytes.length };
}

export function serveContents(github: FakeGitHub): void {
  /** What is private and what does not exist get the same answer. */
  function route(path: string, answer: (repository: Repository, params: Request['params']) => Json): void {
    github.route(`GET ${REPOSITORY}${path}`, ({ params, viewer }) => {
      const repository = github.visibleTo(viewer, `${params.owner}/${params.repo}`);
      const body = repository && answer(repository, params);
      return body ? { body } : replies.notFound;
    });
  }

  route('', ({ isPublic, topics = [] }) => shaped('full-repository', { private: !isPublic, topics }));
  route('/contents/{path}', (repository, { ref, path }) => {
    const id = git(repository, 'rev-parse', '--revs-only', `${ref}:${path}`).toString().trim();
    return id && shaped('content-file', { type: 'file', ...encoded(git(repository, 'cat-file', 'blob', id)) });
  });
  route('/git/blobs/{file_sha}', (repository, { file_sha = '' }) =>
    shaped('blob', encoded(git(repository, 'cat-file', 'blob', file_sha))),
  );
  route('/git/trees/{tree_sha}', (repository, { tree_sha = '' }) => {
    const lines = git(repository, 'ls-tree', '-rt', tree_sha).toString().trim().split('\n');
    const tree = lines.map((line) => line.split(/\s/)).map(([mode, type, sha, path]) => ({ mode, type, sha, path }));
    return shaped('git-tree', { tree, truncated: false });
  });

  github.resolve({
    repository({ owner, name }, { viewer }) {
      const repository = github.visibleTo(viewer, `${owner}/${name}`);
      return repository && { object: ({ oid }: Json) => blobOf(git(repository, 'cat-file', 'blob', oid)) };
    },
  });
}

function blobOf(bytes: Buffer): Json {
  return { __typename: 'Blob', text: bytes.includes(0) ? null : bytes.subarray(0, MAX_TEXT_BYTES).toString() };
}
