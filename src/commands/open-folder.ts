import { openProject } from '../io/project/open.ts';
import type { Project } from '../io/project/types.ts';
import { resolvePolicy } from '../policy/resolve.ts';
import type { Policy } from '../policy/types.ts';
import { nameFolders } from './batch/clones.ts';
import { loadPolicy } from './load-policy.ts';

/** A local folder, with the policy that an audit would hold it to. */
export async function openUnderPolicy(
  folder: string,
  reference?: string,
): Promise<{ project: Project; policy: Policy }> {
  const [project, organisation, [named]] = await Promise.all([
    openProject(folder),
    loadPolicy(reference),
    nameFolders([folder]),
  ]);
  return { project, policy: await resolvePolicy(organisation, { name: named?.policyName ?? folder, files: project }) };
}
