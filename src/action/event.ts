// What the event that started the workflow asks to have audited.
import type { context } from '@actions/github';
import { UserError } from '../core/errors.ts';

export interface RunEvent {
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

export function readEvent({ eventName, payload, sha, ref }: typeof context): RunEvent {
  if (PRIVILEGED.includes(eventName)) {
    throw new UserError(
      `hookproof does not run a pull request's hooks under \`${eventName}\`, which gives even a fork's code the ` +
        "repository's secrets and a token that may write. Start this workflow with `pull_request`.",
    );
  }
  const { pull_request: pull, merge_group: group, before, repository } = payload;
  if (pull) {
    const base = requireBase(pull.base?.sha ?? (pull.base?.ref && `refs/heads/${pull.base.ref}`));
    return { kind: 'merge', commit: pull.head?.sha ?? sha, base, pullRequest: pull.number ?? payload.number };
  }
  if (group)
    return { kind: 'merge', commit: group.head_sha ?? sha, base: requireBase(group.base_sha ?? group.base_ref) };
  if (eventName !== 'push') return { kind: 'other', commit: sha };

  // Compared with its own last push, a branch could excuse itself in two steps.
  const mainline = repository?.default_branch && `refs/heads/${repository.default_branch}`;
  const previous = /[^0]/.test(before ?? '') ? before : undefined;
  return { kind: 'push', commit: sha, base: mainline && (ref ?? payload.ref) !== mainline ? mainline : previous };
}

/** With no base, a change would be held to its own policy. */
function requireBase(base: string | undefined): string {
  if (base) return base;
  throw new UserError('The event names no base to compare this change with.');
}
