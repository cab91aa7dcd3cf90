// Reads which commit to audit, and which to compare it with, from the event that started the workflow.
import type { context } from '@actions/github';
import { UserError } from '../core/errors.ts';

type Context = typeof context;

export interface RunEvent {
  /** A `merge` is a pull request or an entry in a merge queue. `other` gets no check run. */
  kind: 'merge' | 'push' | 'other';
  /** The commit that the result belongs to. */
  commit: string;
  /** A commit, or a full ref on the server. Without one, there is nothing to compare with. */
  base?: string;
  /** The base may have commits that this one lacks, and what they did is not this change's doing. */
  mayBeBehind?: boolean;
  pullRequest?: number;
}

/** These run with the repository's secrets and a token that may write, even for a fork's pull request. */
const PRIVILEGED = ['pull_request_target', 'workflow_run'];

export function readEvent(run: Context): RunEvent {
  const { eventName, payload, sha } = run;
  if (PRIVILEGED.includes(eventName)) {
    throw new UserError(
      `hookproof does not run a pull request's hooks under \`${eventName}\`, which gives even a fork's code the ` +
        "repository's secrets and a token that may write. Start this workflow with `pull_request`.",
    );
  }
  const { pull_request: pull, merge_group: group } = payload;
  if (pull) {
    const base = requireBase(pull.base?.sha ?? branchRef(pull.base?.ref));
    const pullRequest = pull.number ?? payload.number;
    return { kind: 'merge', commit: pull.head?.sha ?? sha, base, mayBeBehind: true, pullRequest };
  }
  if (group) {
    return { kind: 'merge', commit: group.head_sha ?? sha, base: requireBase(group.base_sha ?? group.base_ref) };
  }
  return eventName === 'push' ? { kind: 'push', commit: sha, ...baseOfPush(run) } : { kind: 'other', commit: sha };
}

/** Other branches are compared with the default one. Otherwise one push could waive what the next one breaks. */
function baseOfPush({ payload, ref }: Context): Pick<RunEvent, 'base' | 'mayBeBehind'> {
  const defaultBranch = branchRef(payload.repository?.default_branch);
  if (defaultBranch && (ref ?? payload.ref) !== defaultBranch) return { base: defaultBranch, mayBeBehind: true };
  // On a branch's first push, `before` is all zeros.
  return { base: /[^0]/.test(payload.before ?? '') ? payload.before : undefined };
}

function branchRef(branch: string | undefined): string | undefined {
  return branch && `refs/heads/${branch}`;
}

/** With no base, a change would be checked against its own policy. */
function requireBase(base: string | undefined): string {
  if (base) return base;
  throw new UserError('The event names no base to compare this change with.');
}
