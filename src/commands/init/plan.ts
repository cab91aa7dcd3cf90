import workflowExample from '../../../examples/workflows/pull-request.yml?text';
import { SETTINGS_FILES } from '../../agents/claude/settings/configuration.ts';
import { UserError } from '../../core/errors.ts';
import { GUARD_IDS } from '../../core/guard-ids.ts';
import { counted } from '../../core/text/phrase.ts';
import type { FileSet, Project } from '../../io/project/types.ts';
import { readFromCheckout } from '../../io/project/write.ts';
import type { Policy } from '../../policy/types.ts';
import { STARTER_GUARD, STARTER_GUARD_FILE, standingOf } from './program.ts';
import { SECOND_LAYER } from './rules.ts';
import { addDenyRules, checkUsable, registerGuard, SETTINGS } from './settings.ts';

const WORKFLOW_FILE = '.github/workflows/hookproof.yml';

/** What init does with one file. Without `content`, the file stays as it is. */
export interface Step {
  file: string;
  outcome: 'created' | 'updated' | 'unchanged' | 'kept';
  detail: string;
  content?: string;
}

export interface Plan {
  steps: Step[];
  notes: string[];
}

export function changesIn(steps: Step[]): FileSet {
  return Object.fromEntries(steps.flatMap(({ file, content }) => (content === undefined ? [] : [[file, { content }]])));
}

/** The guard, its registration and the deny rules that the policy calls for. */
export async function planGuards(root: string, policy: Policy): Promise<Plan> {
  const isOn = (id: string): boolean => (policy.guards[id] ?? 'off') !== 'off';
  const wanted = GUARD_IDS.filter(isOn);
  const own = policy.ownGuards.filter(({ id }) => isOn(id));
  const notes = own
    .filter(({ denyRules }) => denyRules.length === 0)
    .map(
      ({ id }) =>
        `\`${id}\` is the policy's own guard, and init cannot cover it. Give it \`deny-rules\`, or write a hook.`,
    );
  const rules = [...wanted.flatMap((id) => SECOND_LAYER[id]), ...own.flatMap(({ denyRules }) => denyRules)];
  if (rules.length === 0) return { steps: [], notes: own.length > 0 ? notes : ['The policy turns no guard on.'] };

  // Read from the disk, since settings that git ignores still hold on this machine, and are still the user's.
  const before = await readFromCheckout(root, SETTINGS);
  checkUsable(await settingsOnDisk(root), policy.baseline);

  const registered = wanted.length > 0 ? registerGuard(before ?? '', wanted) : { text: before ?? '', guards: [] };
  const { text, added } = addDenyRules(registered.text, rules);
  const parts = [
    registered.guards?.length ? `guards ${registered.guards.join(', ')}` : [],
    added.length > 0 ? counted(added.length, 'new deny rule') : [],
  ];
  const settings = { file: SETTINGS, detail: parts.flat().join('; ') };
  const steps: Step[] = [
    ...(wanted.length > 0 ? [await planProgram(root)] : []),
    text === before
      ? { ...settings, outcome: 'unchanged' }
      : { ...settings, outcome: before === undefined ? 'created' : 'updated', content: text },
  ];

  const extra = registered.guards?.filter((id) => !isOn(id)) ?? [];
  if (!registered.guards)
    notes.push(`You have changed the guard's command, so it stays. It must name: ${wanted.join(' ')}.`);
  if (extra.length > 0) {
    notes.push(
      `The policy does not ask for ${extra.join(', ')}. To stop enforcing a guard, take its name and its rules out of ${SETTINGS}.`,
    );
  }
  return { steps, notes };
}

async function settingsOnDisk(root: string): Promise<FileSet> {
  const files: FileSet = {};
  for (const file of SETTINGS_FILES) {
    // Local settings are only consulted, and may fairly be a link to somewhere else.
    const content = await readFromCheckout(root, file).catch(() => undefined);
    if (content !== undefined) files[file] = { content };
  }
  return files;
}

async function planProgram(root: string): Promise<Step> {
  const file = STARTER_GUARD_FILE;
  const installed = await readFromCheckout(root, file);
  if (installed === undefined) return { file, outcome: 'created', detail: 'needs only Node', content: STARTER_GUARD };
  switch (standingOf(installed)) {
    case 'current':
      return { file, outcome: 'unchanged', detail: '' };
    case 'older':
      return { file, outcome: 'updated', detail: "to this release's guard", content: STARTER_GUARD };
    case 'newer':
      return { file, outcome: 'kept', detail: 'it comes from a later hookproof' };
    case 'edited':
      return { file, outcome: 'kept', detail: 'it has been edited; delete it to get a fresh one' };
    case 'foreign':
      throw new UserError(`${file} exists, and is not hookproof's. Move it and run init again; nothing was written.`);
  }
}

/** A file that is added only where there is none. */
export async function planNewFile(root: string, file: string, content: string, detail: string): Promise<Step> {
  const existing = await readFromCheckout(root, file);
  if (existing === undefined) return { file, outcome: 'created', detail, content };
  return existing === content
    ? { file, outcome: 'unchanged', detail: '' }
    : { file, outcome: 'kept', detail: 'it is yours' };
}

/** `remotePolicy` is the organisation's policy, which the workflow must name too. */
export function planWorkflow(project: Project, remotePolicy: string | undefined): Promise<Step> {
  const runsAction = (file: string): boolean =>
    /^[ \t-]*uses:\s*["']?hookproof\/hookproof@/m.test(project.read(file) ?? '');
  const file = project.list('.github/workflows').find(runsAction) ?? WORKFLOW_FILE;
  const inputs = remotePolicy ? `        with:\n          policy: ${JSON.stringify(remotePolicy)}\n` : '';
  const content = workflowExample.replace(/^# Save as .*\n/, '') + inputs;
  return planNewFile(project.root, file, content, 'make `hookproof` a required check');
}
