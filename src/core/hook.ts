import type { Location } from './location.ts';

export type HookField = 'event' | 'matcher' | 'command' | 'timeout' | 'async' | 'if';

/** The settings that can keep a hook from running. All but the first are managed settings. */
export type HookSwitch =
  | 'disableAllHooks'
  | 'allowManagedHooksOnly'
  | 'strictPluginOnlyCustomization'
  | 'strictKnownMarketplaces'
  | 'blockedMarketplaces';

export interface Hook {
  /** Unique in its configuration, such as `.claude/settings.json#PreToolUse[0][1]`. */
  id: string;
  /** As written, so possibly no event that Claude Code knows. */
  event: string;
  matcher?: string;
  if?: string;
  type: 'command' | 'http' | 'prompt' | 'agent' | 'mcp_tool';
  /** The command; for other types, the URL, prompt or tool. */
  command: string;
  /** Present in exec form. */
  args?: string[];
  shell?: string;
  /** As written, in seconds. */
  timeout?: number;
  /** The timeout in force, defaults included. */
  timeoutMs: number;
  async: boolean;
  blocksOnFailure: boolean;
  origin: 'settings' | 'plugin' | 'skill' | 'agent' | 'baseline';
  /**
   * `always`: in every session, so it counts as a guard. `sometimes`: while a skill, agent or plugin is in use.
   * `never`: written down but not loaded: its event is unknown, hooks are disabled, or its file is dropped or not read.
   */
  active: 'always' | 'sometimes' | 'never';
  /** The setting without which it would be loaded. */
  switchedOffBy?: HookSwitch;
  /** The settings enable its plugin, so it runs in every session of those who have installed that. */
  awaitsInstall?: boolean;
  /** Relative to the project, or absolute for a baseline's plugin. */
  pluginRoot?: string;
  /** For a nested project's hook, the way up to the top of the checkout, such as `../..`. */
  checkoutTop?: string;
  location: Location;
  /** Where each field's value stands; for `event`, the key. */
  fields: Partial<Record<HookField, Location>>;
}
