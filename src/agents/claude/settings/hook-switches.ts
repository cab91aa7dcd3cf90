// The settings that keep a repository's hooks and mods from running.
import { posix } from 'node:path';
import type { HookSwitch } from '../../../core/hook.ts';
import type { Location } from '../../../core/location.ts';
import type { HookScope } from './hook-entries.ts';
import type { Managed } from './managed.ts';
import type { SettingsFile } from './settings.ts';

interface Switch {
  key: HookSwitch;
  /** Absent if it is not set. */
  location?: Location;
  turnsOff(scope: HookScope): boolean;
}

const KINDS = ['hooks', 'skills', 'agents', 'mcp'] as const;

const isOwn = ({ origin }: HookScope): boolean => origin !== 'baseline';

function isInSkillsFolder({ origin, pluginRoot = '' }: HookScope): boolean {
  return origin === 'plugin' && /(^|\/)\.claude\/skills$/.test(posix.dirname(pluginRoot));
}

/** Broadest first. */
export function activeSwitches(settings: SettingsFile[], managed: Managed): Switch[] {
  const disabler = [...settings, ...managed.settings].findLast(
    ({ values }) => typeof values.disableAllHooks === 'boolean',
  );
  const disabledAt = disabler?.values.disableAllHooks
    ? disabler.document.locate(['disableAllHooks'], 'key')
    : undefined;
  const disablesManaged = managed.settings.some((file) => file === disabler);
  const candidates: Switch[] = [
    { key: 'disableAllHooks', location: disabledAt, turnsOff: (scope) => disablesManaged || isOwn(scope) },
    { key: 'allowManagedHooksOnly', location: managed.lock('allowManagedHooksOnly'), turnsOff: isOwn },
    pluginOnlySwitch(managed),
    skillsFolderSwitch('strictKnownMarketplaces', managed, { whenListed: false }),
    skillsFolderSwitch('blockedMarketplaces', managed, { whenListed: true }),
  ];
  return candidates.filter(({ location }) => location);
}

/** Whether only installed plugins may bring this kind of thing. Any value but a list or `false` means all kinds. */
export function isPluginOnly(kind: (typeof KINDS)[number], managed: Managed): boolean {
  const value = managed.get('strictPluginOnlyCustomization')?.value ?? false;
  return Array.isArray(value) ? value.includes(kind) : value !== false;
}

function pluginOnlySwitch(managed: Managed): Switch {
  const key = 'strictPluginOnlyCustomization';
  const turnsOff = (scope: HookScope): boolean => {
    // A plugin can bring every kind, so a lock on any keeps it from loading.
    if (scope.origin === 'plugin') return isInSkillsFolder(scope) && KINDS.some((kind) => isPluginOnly(kind, managed));
    if (scope.origin === 'skill' && isPluginOnly('skills', managed)) return true;
    if (scope.origin === 'agent' && isPluginOnly('agents', managed)) return true;
    return isOwn(scope) && isPluginOnly('hooks', managed);
  };
  return { key, location: managed.get(key)?.location, turnsOff };
}

/** The skills folder counts as a marketplace, with the source `skills-dir`. */
function skillsFolderSwitch(key: HookSwitch, managed: Managed, { whenListed }: { whenListed: boolean }): Switch {
  const { value, location } = managed.get(key) ?? {};
  const isListed = [value].flat().some((entry) => Object(entry).source === 'skills-dir');
  return { key, location, turnsOff: (scope) => isListed === whenListed && isInSkillsFolder(scope) };
}
