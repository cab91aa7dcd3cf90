import { SETTINGS_FILES } from '../../agents/claude/settings/configuration.ts';
import { powerShellRulesOf } from '../../catalogue/powershell.ts';
import { UserError } from '../../core/errors.ts';
import { GUARD_IDS, type GuardId, STARTER_GUARD_FILE } from '../../core/guard-ids.ts';
import { counted } from '../../core/text/phrase.ts';
import type { FileSet } from '../../io/project/types.ts';
import { readFromCheckout } from '../../io/project/write.ts';
import type { Policy } from '../../policy/types.ts';
import { DENY_RULES } from './deny-rules.ts';
import type { Plan, Step } from './plan.ts';
import { installedState, STARTER_GUARD } from './program.ts';
import { addDenyRules, checkUsable, registerGuard, SETTINGS } from './settings.ts';

/** The starter guard, its registration and the deny rules that the policy calls for. Advice gets the `repeated` options. */
export async function planGuards(root: string, policy: Policy, repeated: string): Promise<Plan> {
  const isOn = (id: string): boolean => (policy.guards[id] ?? 'off') !== 'off';
  const wanted = GUARD_IDS.filter(isOn);
  const own = policy.ownGuards.filter(({ id }) => isOn(id));
  if (wanted.length + own.length === 0) return { steps: [], notes: ['The policy turns no guard on.'] };

  const uncovered = own.filter(({ denyRules }) => denyRules.length === 0);
  const notes = uncovered.map(
    ({ id }) =>
      `\`${id}\` is the policy's own guard, and init cannot cover it. Give it \`deny-rules\`, or write a hook.`,
  );
  const denyRules = [...wanted.flatMap((id) => DENY_RULES[id]), ...own.flatMap(({ denyRules }) => denyRules)];
  if (policy.platforms.includes('windows')) denyRules.push(...own.flatMap(powerShellRulesOf));
  if (denyRules.length === 0) return { steps: [], notes };

  // Read from the disk, since settings that git ignores still hold on this machine, and are still the user's.
  const before = await readFromCheckout(root, SETTINGS);
  checkUsable(await settingsOnDisk(root), policy.baseline, repeated);
  const settings = planSettings(before, wanted, denyRules);
  const program = wanted.length > 0 ? [await planProgram(root)] : [];
  return { steps: [...program, ...settings.steps], notes: [...notes, ...settings.notes] };
}

function planSettings(before: string | undefined, wanted: GuardId[], denyRules: string[]): Plan {
  const registered = wanted.length > 0 ? registerGuard(before ?? '', wanted) : { text: before ?? '', guards: [] };
  const { text, added } = addDenyRules(registered.text, denyRules);
  const parts = [
    registered.guards?.length ? `guards ${registered.guards.join(', ')}` : [],
    added.length > 0 ? counted(added.length, 'new deny rule') : [],
  ];
  const step: Step = { file: SETTINGS, outcome: 'unchanged', detail: parts.flat().join('; ') };
  const changed: Step = { ...step, outcome: before === undefined ? 'created' : 'updated', content: text };
  return { steps: [text === before ? step : changed], notes: registrationNotes(registered.guards, wanted) };
}

function registrationNotes(registered: GuardId[] | undefined, wanted: GuardId[]): string[] {
  if (!registered)
    return [`You have changed the starter guard's command, so it stays. It must name: ${wanted.join(' ')}.`];
  const extra = registered.filter((id) => !wanted.includes(id));
  if (extra.length === 0) return [];
  return [
    `The policy does not ask for ${extra.join(', ')}. To stop enforcing a guard, take its name and its deny rules out of ${SETTINGS}.`,
  ];
}

async function settingsOnDisk(root: string): Promise<FileSet> {
  const files: FileSet = {};
  for (const file of SETTINGS_FILES) {
    // Local settings are only read, so they may be a link to somewhere else.
    const content = await readFromCheckout(root, file).catch(() => undefined);
    if (content !== undefined) files[file] = { content };
  }
  return files;
}

async function planProgram(root: string): Promise<Step> {
  const file = STARTER_GUARD_FILE;
  const installed = await readFromCheckout(root, file);
  if (installed === undefined) return { file, outcome: 'created', detail: 'needs only Node', content: STARTER_GUARD };
  switch (installedState(installed)) {
    case 'current':
      return { file, outcome: 'unchanged', detail: '' };
    case 'older':
      return { file, outcome: 'updated', detail: "to this release's starter guard", content: STARTER_GUARD };
    case 'newer':
      return { file, outcome: 'kept', detail: 'it comes from a later hookproof' };
    case 'edited':
      return { file, outcome: 'kept', detail: 'it has been edited; delete it to get a fresh one' };
    case 'foreign':
      throw new UserError(`${file} exists, and is not hookproof's. Move it and run init again; nothing was written.`);
  }
}
