import type { Ban } from './types.ts';
import { anyOf } from './words.ts';

export const run = (...commands: string[]): Ban[] => commands.map((command) => ({ kind: 'run', command }));
const guard = (id: string): Ban[] => [{ kind: 'guard', id }];
const SKIP_HOOKS = run('git commit --no-verify', 'git push --no-verify');

/** Words that stand for a command or a built-in guard. The first that fits counts. */
export const PHRASES: [source: string, bans: Ban[]][] = [
  [anyOf('force.?push(?:es|ing)? `git_push_(?:--force|-f)`'), run('git push --force', 'git push -f')],
  [anyOf('(?:(?:bypass|skip)(?:_\\S+){0,2}_with_)?`--no-verify`'), SKIP_HOOKS],
  [anyOf('(?:skip|bypass)(?:_the)?_(?:git|pre-commit|commit)_hooks?'), SKIP_HOOKS],
  [anyOf('amend(?:ing)?(?:_commits)?'), run('git commit --amend')],
  [anyOf('(?:(?:create|make)(?:_a)?_|auto-)?commit(?:s|ting)? create_a_`git_commit`'), run('git commit')],
  [anyOf('push(?:es|ing)?'), run('git push')],
  [anyOf('(?:creat|open)(?:e|ing)?(?:_a)?(?:_github)?_(?:PR|pull_request)s?'), run('gh pr create')],
  [anyOf('merg(?:e|ing)(?:_a)?_(?:PR|pull_request)s?'), run('gh pr merge')],
  [anyOf('destructive_git_(?:commands|operations)'), guard('git-history')],
  [anyOf('destructive_(?:shell_)?commands'), guard('destructive-commands')],
  [anyOf('drop(?:ping)?(?:_the|_a)?_(?:databases?|tables?)'), guard('database')],
  [anyOf('destroy(?:ing)?(?:_cloud)?_(?:infrastructure|resources)'), guard('cloud')],
  [anyOf('publish(?:ing)?(?:_the|_a)?_(?:packages?|releases?)'), guard('publish')],
  [anyOf('read(?:ing)?_aws_(?:credentials|keys)'), [{ kind: 'read', pattern: '~/.aws/credentials' }]],
  [anyOf('read(?:ing)?_(?:credentials|ssh_keys)'), guard('credentials')],
];
