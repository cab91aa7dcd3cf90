import workflowExample from '../../../examples/workflows/pull-request.yml?text';
import type { Project } from '../../io/project/types.ts';
import { planNewFile, type Step } from './plan.ts';

const WORKFLOW_FILE = '.github/workflows/hookproof.yml';

/** `remotePolicy` is the organisation's policy, which the workflow must name too. */
export function planWorkflow(project: Project, remotePolicy: string | undefined): Promise<Step> {
  // Until hookproof is published, teams run it from a copy in their own organisation.
  const runsAction = (file: string): boolean =>
    /^[ \t-]*uses:\s*["']?[\w-]+\/hookproof@/m.test(project.read(file) ?? '');
  const file = project.list('.github/workflows').find(runsAction) ?? WORKFLOW_FILE;
  const inputs = remotePolicy ? `        with:\n          policy: ${JSON.stringify(remotePolicy)}\n` : '';
  const content = workflowExample.replace(/^# Save as .*\n/, '') + inputs;
  return planNewFile(
    project.root,
    file,
    content,
    'point `uses:` at your own copy, then make `hookproof` a required check',
  );
}
