// Which policy a change is held to. It comes from the base, so that a change cannot excuse itself.
import { realpathSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../core/errors.ts';
import type { Checkout } from '../../io/git/checkout.ts';
import { filesOf } from '../../io/project/memory.ts';
import type { Files } from '../../io/project/types.ts';
import { loosenings } from '../../policy/loosening.ts';
import { resolvePolicy } from '../../policy/resolve.ts';
import { type OrganisationPolicy, POLICY_FILE, type Policy } from '../../policy/types.ts';
import { loadPolicy } from '../load-policy.ts';
import type { Side } from './sides.ts';

/** The organisation's policy, or the path of one that has not been read yet. */
export type NamedPolicy = OrganisationPolicy | string;

interface Sides {
  /** The tracked paths that differ between `head` and `fork`. */
  changed: string[];
  head: Side;
  /** Where the change began. */
  fork: Side;
  /** The base branch as it is now. */
  tip: Side;
}

interface Reading {
  organisation: OrganisationPolicy;
  policy: Policy;
}

export interface PolicyOfChange extends Reading {
  loosens: string[];
  /** The files that state the policy, from the top of the working tree. */
  files: string[];
}

export async function policyOfChange(
  named: NamedPolicy,
  repository: { name: string; topics?: string[] },
  checkout: Checkout,
  { changed, head, fork, tip }: Sides,
): Promise<PolicyOfChange> {
  const localFile = typeof named === 'string' ? named : named.localPaths?.[0];
  // A file that another step put into the workspace is no part of the change, and is read from the disk.
  const isCommitted = (file: string): boolean =>
    [fork, tip].some(({ whole }) => whole.stat(file)) || changed.some((each) => `${file}/`.startsWith(`${each}/`));
  const committed = localFile && pathsWithin(checkout.root, localFile).find(isCommitted);
  const fixed = committed ? undefined : typeof named === 'string' ? await loadPolicy(named) : named;
  const organisationOn = async ({ whole }: Side) => fixed ?? loadPolicy(committed, { readLocal: whole });
  const read = async (side: Side, files: Files = side.project): Promise<Reading> => {
    const organisation = await organisationOn(side);
    return { organisation, policy: await resolvePolicy(organisation, { ...repository, files }) };
  };

  const [after, before] = await Promise.all([orMistake(read(head)), orMistake(read(fork))]);
  if (after instanceof UserError) {
    if (before instanceof UserError) throw after;
    throw new UserError(`This change leaves the policy unusable.\n${after.message}`);
  }

  let inForce = tip === fork ? before : await orMistake(read(tip));
  if (inForce instanceof UserError) {
    // The change mends the policy. It must be able to merge, but not to excuse what else it breaks.
    const ofBase = await orMistake(read(tip, filesOf({})));
    const { organisation, policy } = ofBase instanceof UserError ? withoutWaivers(after) : ofBase;
    const source = `${policy.source}, for new errors only, as the base's policy cannot be read`;
    inForce = { organisation, policy: { ...policy, source, failOn: 'new' } };
  }
  const loosens = before instanceof UserError ? [] : loosenings(before.policy, after.policy, after.organisation.rules);

  const stated = [checkout.prefix + POLICY_FILE, checkout.prefix + POLICY_FILE.replace(/yml$/, 'yaml')];
  const files = [...stated, ...(committed ? [committed] : [])];
  return { ...inForce, loosens, files: files.flatMap((file) => [file, fork.whole.stat(file)?.realPath ?? file]) };
}

/** A file's path from `root`: as it is written, and with the links above it followed. */
function pathsWithin(root: string, file: string): string[] {
  const paths: string[] = [];
  const absolute = path.resolve(file.trim());
  for (let above = path.dirname(absolute); above !== path.dirname(above); above = path.dirname(above)) {
    try {
      paths.unshift(path.relative(root, path.join(realpathSync(above), path.relative(above, absolute))));
    } catch {
      // The change may have deleted this folder.
    }
  }
  return paths.map((each) => each.replaceAll(path.sep, '/')).filter((each) => !each.startsWith('../'));
}

function withoutWaivers({ organisation, policy }: Reading): Reading {
  return { organisation, policy: { ...policy, waivers: [] } };
}

function orMistake(reading: Promise<Reading>): Promise<Reading | UserError> {
  return reading.catch((error: unknown) => {
    if (error instanceof UserError) return error;
    throw error;
  });
}
