import { openProject } from '../../io/project/open.ts';
import { writeFiles } from '../../io/project/write.ts';
import { isRemotePolicy } from '../../policy/load.ts';
import { resolvePolicy } from '../../policy/resolve.ts';
import { type OrganisationPolicy, POLICY_FILE } from '../../policy/types.ts';
import { planGuards } from './guards.ts';
import { changesIn, type Plan, planNewFile } from './plan.ts';
import starterPolicy from './starter-policy.yml?text';
import { planWorkflow } from './workflow.ts';

export interface InitOptions {
  organisation: OrganisationPolicy;
  /** The repository's name, as the policy knows it. */
  name: string;
  /** How the organisation's policy was named. */
  policy?: string;
  workflow?: boolean;
  starterPolicy?: boolean;
}

export interface Installation extends Plan {
  /** Files of the plan that git ignores, and that a clone would therefore lack. */
  ignored: string[];
}

/** Installs what the policy in force calls for. Throws a UserError, before it writes anything, where it cannot. */
export async function install(folder: string, options: InitOptions): Promise<Installation> {
  const { organisation, name, policy: reference } = options;
  const project = await openProject(folder);
  const extras = [];
  if (options.starterPolicy) extras.push(await planNewFile(project.root, POLICY_FILE, starterPolicy, 'the policy'));
  if (options.workflow)
    extras.push(await planWorkflow(project, reference && isRemotePolicy(reference) ? reference : undefined));

  const policy = await resolvePolicy(organisation, { name, files: project.withChanges(changesIn(extras)) });
  const { steps: guardSteps, notes } = await planGuards(project.root, policy);
  const steps = [...guardSteps, ...extras];
  await writeFiles(project.root, changesIn(steps));

  const cloned = await openProject(folder);
  return { steps, notes, ignored: steps.map(({ file }) => file).filter((file) => !cloned.stat(file)) };
}
