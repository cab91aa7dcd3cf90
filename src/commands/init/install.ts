import { openProject } from '../../io/project/open.ts';
import { writeFiles } from '../../io/project/write.ts';
import type { RepositoryIdentity } from '../../policy/layers.ts';
import { resolvePolicy } from '../../policy/resolve.ts';
import { type OrganisationPolicy, POLICY_FILE } from '../../policy/types.ts';
import { type Invocation, optionsToRepeat } from '../repeat-options.ts';
import { planGuards } from './guards.ts';
import { changesIn, type Plan, planNewFile, type Step } from './plan.ts';
import starterPolicy from './starter-policy.yml?text';
import { planWorkflow } from './workflow.ts';

export interface InitOptions extends RepositoryIdentity, Invocation {
  organisation: OrganisationPolicy;
  workflow?: boolean;
  starterPolicy?: boolean;
}

export interface Installation extends Plan {
  /** Files of the plan that git ignores, and that a clone would therefore lack. */
  ignored: string[];
}

/** Installs what the policy in force calls for. Throws a UserError, before it writes anything, where it cannot. */
export async function install(folder: string, options: InitOptions): Promise<Installation> {
  const { organisation, name, topics } = options;
  const project = await openProject(folder);
  const extras: Step[] = [];
  if (options.starterPolicy) extras.push(await planNewFile(project.root, POLICY_FILE, starterPolicy, 'the policy'));
  const workflow = options.workflow ? await planWorkflow(project, { folder, name, policy: options.policy }) : undefined;
  extras.push(...(workflow?.steps ?? []));

  const policy = await resolvePolicy(organisation, { name, topics, files: project.withChanges(changesIn(extras)) });
  const guards = await planGuards(project.root, policy, optionsToRepeat(options, folder));
  const steps = [...guards.steps, ...extras];
  const notes = [...guards.notes, ...(workflow?.notes ?? [])];
  await writeFiles(project.root, changesIn(steps));

  const cloned = await openProject(folder);
  return { steps, notes, ignored: steps.map(({ file }) => file).filter((file) => !cloned.stat(file)) };
}
