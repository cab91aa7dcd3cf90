import { openProject } from '../io/project/open.ts';
import type { Project } from '../io/project/types.ts';
import type { RepositoryIdentity } from '../policy/layers.ts';
import { resolvePolicy } from '../policy/resolve.ts';
import type { OrganisationPolicy, Policy } from '../policy/types.ts';
import { nameFolders } from './batch/clones.ts';
import { loadPolicy } from './load-policy.ts';
import { identityOf, type LookUpOptions } from './topics.ts';

/** The organisation's policy, and what it knows a local folder by. */
export async function placeInOrganisation(
  folder: string,
  reference: string | undefined,
  github?: LookUpOptions,
): Promise<{ organisation: OrganisationPolicy; identity: RepositoryIdentity }> {
  const [organisation, [named]] = await Promise.all([loadPolicy(reference, github), nameFolders([folder])]);
  return { organisation, identity: named ? await identityOf(named, organisation, github) : { name: folder } };
}

/** A local folder, with the policy that an audit would hold it to. */
export async function openUnderPolicy(
  folder: string,
  reference?: string,
  github?: LookUpOptions,
): Promise<{ project: Project; policy: Policy }> {
  const [project, { organisation, identity }] = await Promise.all([
    openProject(folder),
    placeInOrganisation(folder, reference, github),
  ]);
  return { project, policy: await resolvePolicy(organisation, { ...identity, files: project }) };
}
