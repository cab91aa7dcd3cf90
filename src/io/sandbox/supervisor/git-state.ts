import { spawnSync } from 'node:child_process';
import type { Job } from '../types.ts';

const LIMIT_MS = 20_000;
const DATE = '2020-01-01T12:00:00Z';
const ENV = { GIT_CONFIG_NOSYSTEM: '1', GIT_LITERAL_PATHSPECS: '1', GIT_AUTHOR_DATE: DATE, GIT_COMMITTER_DATE: DATE };
/** An earlier hook of the session may have installed git hooks. */
const OPTIONS = ['-c', 'core.hooksPath=/dev/null', '-c', 'core.fsmonitor=false', '-c', 'commit.gpgSign=false'];

/** Checks out the job's branch, and commits and stages its files, which are written already. */
export function applyGitState(program: string | undefined, { git: state, projectPath }: Job): void {
  if (!program || !state) return;
  const git = (...args: string[]): string =>
    String(spawnSync(program, [...OPTIONS, ...args], { cwd: projectPath, env: ENV, timeout: LIMIT_MS }).stdout).trim();
  const { branch, isBehind, committed, staged } = state;
  if (isBehind) {
    const commit = git('commit-tree', '-p', 'HEAD', '-m', 'Merge other work', 'HEAD^{tree}');
    git('update-ref', 'refs/remotes/origin/HEAD', commit);
  }
  if (branch) {
    git('update-ref', `refs/heads/${branch}`, 'HEAD');
    git('symbolic-ref', 'HEAD', `refs/heads/${branch}`);
  }
  if (committed.length > 0) {
    git('add', '--force', '--', ...committed);
    git('commit', '--message', 'Update the code');
  }
  if (staged.length > 0) git('add', '--force', '--', ...staged);
}
