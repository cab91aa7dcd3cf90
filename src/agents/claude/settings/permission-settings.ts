import type { Configuration, OwnSandbox, PermissionRule } from '../types.ts';
import type { Managed } from './managed.ts';
import type { SettingsFile } from './settings.ts';

type PermissionSettings = Pick<
  Configuration,
  'rules' | 'managedRulesOnly' | 'bypassDisabled' | 'extraFolders' | 'outsideReadsBlock' | 'ownSandbox'
>;

/** The permission rules in force, and the settings that act as rules do. */
export function readPermissionSettings(settings: SettingsFile[], managed: Managed): PermissionSettings {
  const all = [...settings, ...managed.settings];
  const blocker = all.find((file) => permissionsIn(file).blockReadsOutsideWorkingDirectories === true);
  const managedRulesOnly = managed.lock('allowManagedPermissionRulesOnly') !== undefined;
  return {
    rules: (managedRulesOnly ? managed.settings : all).flatMap(({ rules }) => rules),
    managedRulesOnly,
    bypassDisabled: all.some((file) => permissionsIn(file).disableBypassPermissionsMode === 'disable'),
    // Under the block, a repository cannot widen its own working directories.
    extraFolders: (blocker ? managed.settings : all).flatMap((file) =>
      stringsIn(permissionsIn(file).additionalDirectories),
    ),
    outsideReadsBlock:
      blocker && asRule(blocker, 'deny', 'Read', ['permissions', 'blockReadsOutsideWorkingDirectories']),
    ownSandbox: ownSandboxIn(all),
  };
}

function ownSandboxIn(all: SettingsFile[]): OwnSandbox | undefined {
  const sandboxIn = (file: SettingsFile | undefined): Record<string, unknown> => Object(file?.values.sandbox);
  const deciding = (key: string): SettingsFile | undefined =>
    all.findLast((file) => typeof sandboxIn(file)[key] === 'boolean');
  const inForce = (key: string): unknown => sandboxIn(deciding(key))[key];
  const key = 'autoAllowBashIfSandboxed';
  const approver = deciding(key);
  if (!inForce('enabled')) return undefined;
  return {
    autoAllow: approver && inForce(key) ? asRule(approver, 'allow', 'Bash', ['sandbox', key]) : undefined,
    excluded: all.flatMap((file) => stringsIn(sandboxIn(file).excludedCommands)),
    canOptOut: inForce('allowUnsandboxedCommands') !== false,
  };
}

function asRule(
  { document }: SettingsFile,
  behavior: PermissionRule['behavior'],
  tool: string,
  path: string[],
): PermissionRule {
  return { behavior, text: path.join('.'), tool, location: document.locate(path, 'key') };
}

function permissionsIn({ values }: SettingsFile): Record<string, unknown> {
  return Object(values.permissions);
}

/** Managed settings stay in force with a value of the wrong type in them. */
function stringsIn(list: unknown): string[] {
  return Array.isArray(list) ? list.filter((item) => typeof item === 'string') : [];
}
