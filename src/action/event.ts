// What the event that started the workflow asks to have audited.
import type { context } from '@actions/github';
import { UserError } from '../errors.ts';

export interface Occasion {
  /** The commit that a check run belongs to. */
  commit: string;
  /** A commit, or a full ref on the server. Without one, there is nothing to compare with. */
  base?: string;
  pullRequest?: number;
  /** Whether the result gates `commit`, so that nothing else may be audited in its place. */
  isGate: boolean;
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
  if (pull) return { commit: pull.head.sha, base: pull.base.sha, pullRequest: pull.number, isGate: true };
  if (group) return { commit: group.head_sha, base: group.base_sha, isGate: true };
  if (eventName !== 'push') return { commit: sha, isGate: false };

  // Compared with its own last push, a branch could excuse itself in two steps.
  const mainline = repository?.default_branch && `refs/heads/${repository.default_branch}`;
  const previous = /[^0]/.test(before ?? '') ? before : undefined;
  return { commit: sha, base: mainline && ref !== mainline ? mainline : previous, isGate: true };
}
