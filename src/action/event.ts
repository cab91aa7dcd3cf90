// What the event that started the workflow asks to have audited.
import type { context } from '@actions/github';
import { UserError } from '../errors.ts';

export interface Occasion {
  /** A `merge` is a pull request or an entry in a merge queue. `other` gets no check run. */
  kind: 'merge' | 'push' | 'other';
  /** The commit that the result belongs to. */
  commit: string;
  /** A commit, or a full ref on the server. Without one, there is nothing to compare with. */
  base?: string;
  pullRequest?: number;
}

/** These run with the repository's secrets and a token that may write, even for a fork's pull request. */
const PRIVILEGED = ['pull_request_target', 'workflow_run'];

export function occasionOf({ eventName, payload, sha, ref }: typeof context): Occasion {
  if (PRIVILEGED.includes(eventName)) {
    throw new UserError(
      `hookproof does not run a pull request's hooks under \`${eventName}\`, which gives even a fork's code the ` +
        "repository's secrets and a token that may write. Start this workflow with `pull_request`.",
    );
  }
  const { pull_request: pull, merge_group: group, before, repository } = payload;
  if (pull) return { kind: 'merge', commit: pull.head.sha, base: pull.base.sha, pullRequest: pull.number };
  if (group) return { kind: 'merge', commit: group.head_sha, base: group.base_sha };
  if (eventName !== 'push') return { kind: 'other', commit: sha };

  // Compared with its own last push, a branch could excuse itself in two steps.
  const mainline = repository?.default_branch && `refs/heads/${repository.default_branch}`;
  const previous = /[^0]/.test(before ?? '') ? before : undefined;
  return { kind: 'push', commit: sha, base: mainline && ref !== mainline ? mainline : previous };
}
