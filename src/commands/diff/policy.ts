// Which policy a change is held to. It comes from the base, so that a change cannot excuse itself.

import { realpathSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../core/errors.ts';
import { pathWithin } from '../../core/paths.ts';
import type { Checkout } from '../../io/git/checkout.ts';
import { hostPathWithin } from '../../io/paths.ts';
import { filesOf } from '../../io/project/memory.ts';
import type { Files } from '../../io/project/types.ts';
import type { RepositoryIdentity } from '../../policy/layers.ts';
import { loosenings } from '../../policy/loosening.ts';
import { resolvePolicy } from '../../policy/resolve.ts';
import { MISNAMED_POLICY_FILE, type OrganisationPolicy, POLICY_FILE, type Policy } from '../../policy/types.ts';
import type { PolicyEdit } from '../../report/model/idle-entries.ts';
import { loadPolicy } from '../load-policy.ts';
import { hasFolder } from '../pipeline/projects.ts';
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

interface LoadedPolicy {
  organisation: OrganisationPolicy;
  policy: Policy;
}

export interface PolicyOfChange extends LoadedPolicy {
  /** The ways in which the change loosens the policy, one sentence each. */
  loosens: string[];
  /** The policy on each side of the change. */
  edit: PolicyEdit;
  /** The files that state the policy, from the top of the working tree. */
  files: string[];
}

/** Reads the policy as one side has it. `files` holds the repository's own policy file. */
type PolicyReader = (side: Side, files?: Files) => Promise<LoadedPolicy | UserError>;

export async function policyOfChange(
  named: NamedPolicy,
  repository: RepositoryIdentity,
  checkout: Checkout,
  sides: Sides,
): Promise<PolicyOfChange> {
  const { head, fork, tip } = sides;
  const committed = committedPath(named, checkout, sides);
  const fixed = committed ? undefined : await loaded(named);
  const read: PolicyReader = async (side, files = side.project) => {
    try {
      const organisation = fixed ?? (await loadPolicy(committed, { readLocal: side.whole }));
      return { organisation, policy: await resolvePolicy(organisation, { ...repository, files }) };
    } catch (error) {
      if (error instanceof UserError) return error;
      throw error;
    }
  };

  const [after, before] = await Promise.all([read(head), read(fork)]);
  if (after instanceof UserError) {
    if (before instanceof UserError) throw after;
    throw new UserError(`This change leaves the policy unusable.\n${after.message}`, { cause: after });
  }

  const atTip = tip === fork ? before : await read(tip);
  const inForce = atTip instanceof UserError ? forBrokenBase(await read(tip, filesOf({})), after) : atTip;
  const loosens = before instanceof UserError ? [] : loosenings(before.policy, after.policy, after.organisation.rules);

  const own = [POLICY_FILE, MISNAMED_POLICY_FILE].map((file) => checkout.prefix + file);
  const files = committed ? [...own, committed] : own;
  const policy = {
    ...inForce.policy,
    projects: inForce.policy.projects.filter((each) => !isExcused(each, after.policy, sides)),
  };
  return {
    ...inForce,
    policy,
    loosens,
    edit: { before: before instanceof UserError ? undefined : before.policy, after: after.policy },
    files: files.flatMap((file) => [file, fork.whole.stat(file)?.realPath ?? file]),
  };
}

/** A project that the base's policy names may be absent if the branch is older, or removes it from the policy too. */
function isExcused(folder: string, ownPolicy: Policy, { head, fork, tip }: Sides): boolean {
  if (hasFolder(head.project, folder) || !hasFolder(tip.project, folder)) return false;
  return !hasFolder(fork.project, folder) || !ownPolicy.projects.includes(folder);
}

async function loaded(named: NamedPolicy): Promise<OrganisationPolicy> {
  return typeof named === 'string' ? loadPolicy(named) : named;
}

/**
 * The path of the organisation's policy in the repository, if the change can edit it. A file that another step put into
 * the workspace is no part of the change, and is read from the disk.
 */
function committedPath(named: NamedPolicy, { root }: Checkout, { changed, fork, tip }: Sides): string | undefined {
  const localFile = typeof named === 'string' ? named : named.localPaths?.[0];
  const isInBase = (file: string): boolean => [fork, tip].some(({ whole }) => whole.stat(file));
  const isChanged = (file: string): boolean => changed.some((each) => pathWithin(`/${each}`, `/${file}`) !== undefined);
  return localFile ? pathsFrom(root, localFile).find((file) => isInBase(file) || isChanged(file)) : undefined;
}

/** A file's path from `root`: as it is written, and with the links above it followed. */
function pathsFrom(root: string, file: string): string[] {
  const paths: string[] = [];
  const absolute = path.resolve(file.trim());
  for (let above = path.dirname(absolute); above !== path.dirname(above); above = path.dirname(above)) {
    try {
      paths.unshift(path.join(realpathSync(above), path.relative(above, absolute)));
    } catch {
      // The change may have deleted this folder.
    }
  }
  return paths.flatMap((each) => hostPathWithin(root, each) ?? []);
}

/**
 * The policy for a change that fixes a broken one. Such a change must be able to merge, but not to excuse what else it
 * breaks. So the base's organisation policy applies or, if that is the broken one, the change's without its waivers
 * and its contact.
 */
function forBrokenBase(withoutOwnFile: LoadedPolicy | UserError, after: LoadedPolicy): LoadedPolicy {
  const untrusted = { ...after, policy: { ...after.policy, waivers: [], contact: undefined } };
  const { organisation, policy } = withoutOwnFile instanceof UserError ? untrusted : withoutOwnFile;
  const source = `${policy.source}, for new errors only, as the base's policy cannot be read`;
  return { organisation, policy: { ...policy, source, failOn: 'new' } };
}
