// Checks that the workspace holds the commit that this run is meant to audit.
import { context } from '@actions/github';
import { UserError } from '../core/errors.ts';
import { type Checkout, openCheckout } from '../io/git/checkout.ts';
import { parentsOf } from '../io/git/fork-point.ts';
import type { RunEvent } from './event.ts';

export interface Workspace {
  checkout: Checkout;
  head: string;
  /** The run's event, corrected for what was checked out. */
  event: RunEvent;
}

/** An empty, partial or wrong checkout would look like a repository with nothing to find, so each is rejected. */
export async function inspectWorkspace(folder: string, event: RunEvent): Promise<Workspace> {
  const checkout = await openCheckout(folder).catch(() => {
    throw new UserError(`There is no git checkout in ${folder}. Run actions/checkout first, on a runner that has git.`);
  });
  const [head, parents, isSparse] = await Promise.all([
    checkout.git('rev-parse', 'HEAD'),
    parentsOf(checkout.git, 'HEAD'),
    checkout.git('config', '--type=bool', '--default=false', 'core.sparseCheckout'),
  ]);
  if (isSparse === 'true') {
    throw new UserError('The checkout is sparse, and hooks may use any file. Remove `sparse-checkout` from its step.');
  }

  const { kind, commit, pullRequest } = event;
  // GitHub's test merge can be onto a later commit of the base branch than the event names.
  if (pullRequest && head === context.sha && parents[1] === commit) {
    return { checkout, head, event: { ...event, base: parents[0] } };
  }

  const isBuiltOn = async (ancestor: string): Promise<boolean> =>
    [head, ...parents].includes(ancestor) ||
    checkout.git('merge-base', '--is-ancestor', ancestor, 'HEAD').then(
      () => true,
      () => false,
    );
  if (kind !== 'other' && ((await isBuiltOn(commit)) || (await isBuiltOn(context.sha)))) {
    return { checkout, head, event };
  }
  if (kind !== 'merge') return { checkout, head, event: { kind: 'other', commit: head } };
  throw new UserError(
    `The checkout is at ${head.slice(0, 7)}, but this run must audit ${commit.slice(0, 7)}. ` +
      'Remove `ref` and `repository` from the checkout step.',
  );
}
