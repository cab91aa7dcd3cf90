import workflowExample from '../../../examples/workflows/pull-request.yml?text';
import { hostPathWithin } from '../../io/paths.ts';
import type { Project } from '../../io/project/types.ts';
import { isRemotePolicy } from '../../policy/load.ts';
import { type Plan, planNewFile } from './plan.ts';

const WORKFLOW_FILE = '.github/workflows/hookproof.yml';
const SECRET = 'HOOKPROOF_POLICY_TOKEN';

interface WorkflowOptions {
  folder: string;
  name: string;
  /** How the organisation's policy was named. */
  policy?: string;
}

interface PolicyInputs {
  /** For the step's `with`. */
  lines: string[];
  notes: string[];
}

/** A workflow that holds pull requests to the policy that init was given. */
export async function planWorkflow(project: Project, options: WorkflowOptions): Promise<Plan> {
  // Until hookproof is published, teams run it from a copy in their own organisation.
  const runsAction = (file: string): boolean =>
    /^[ \t-]*uses:\s*["']?[\w-]+\/hookproof@/m.test(project.read(file) ?? '');
  const file = project.list('.github/workflows').find(runsAction) ?? WORKFLOW_FILE;
  const { lines, notes } = policyInputs(project, options);
  const inputs = lines.length > 0 ? ['with:', ...lines.map((line) => `  ${line}`)] : [];
  const content = workflowExample.replace(/^# Save as .*\n/, '') + inputs.map((line) => `        ${line}\n`).join('');
  const detail = 'point `uses:` at your own copy, then make `hookproof` a required check';
  const step = await planNewFile(project.root, file, content, detail);
  if (step.outcome !== 'kept') return { steps: [step], notes };

  const lacking = lines.filter((line) => !project.read(file)?.includes(line.slice(0, line.indexOf(' '))));
  const advice = `Give hookproof's step in ${file} ${lacking.map((line) => `\`${line}\``).join(' and ')}.`;
  return { steps: [step], notes: lacking.length > 0 ? [advice, ...notes] : [] };
}

function policyInputs(project: Project, { folder, name, policy: written }: WorkflowOptions): PolicyInputs {
  const policy = written?.trim();
  if (!policy) return { lines: [], notes: [] };
  if (isRemotePolicy(policy)) return remoteInputs(policy, name);

  const file = hostPathWithin(folder, policy);
  if (file && project.stat(file)) return { lines: [`policy: ${JSON.stringify(`./${file}`)}`], notes: [] };
  const note =
    `The workflow cannot read ${policy}, which is not in the repository, so it does not apply that policy. ` +
    'Push the policy to GitHub, and name it in the workflow as `policy: owner/repo/path@ref`.';
  return { lines: [], notes: [note] };
}

/** A job's own token reads no other private repository. A secret that is not set is empty, which suits a public one. */
function remoteInputs(policy: string, name: string): PolicyInputs {
  const named = `policy: ${JSON.stringify(policy)}`;
  const home = policy.split('/', 2).join('/');
  if (home.toLowerCase() === name.toLowerCase()) return { lines: [named], notes: [] };
  const note =
    `Unless ${home} is public, the workflow needs a token that can read its contents. Before you push, store one as ` +
    `the secret ${SECRET} of this repository or its organisation, for Actions and for Dependabot.`;
  return { lines: [named, `policy-token: \${{ secrets.${SECRET} }}`], notes: [note] };
}
