import { nameFolders } from '../audit/many/clones.ts';
import { openProject } from '../project/open.ts';
import type { Project } from '../project/types.ts';
import { loadOrganisationPolicy } from './load.ts';
import { resolvePolicy } from './resolve.ts';
import type { Policy } from './types.ts';

/** A local folder, with the policy that an audit would hold it to. */
export async function openUnderPolicy(
  folder: string,
  reference?: string,
): Promise<{ project: Project; policy: Policy }> {
  const [project, organisation, [named]] = await Promise.all([
    openProject(folder),
    loadOrganisationPolicy(reference),
    nameFolders([folder]),
  ]);
  return { project, policy: await resolvePolicy(organisation, { name: named?.policyName ?? folder, files: project }) };
}
