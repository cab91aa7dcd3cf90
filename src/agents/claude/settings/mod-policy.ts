// What managed settings allow a repository's mods to do. A plugin that is built into Claude Code enforces it.
import { isRecord } from '../../../core/json.ts';
import type { Mod } from '../types.ts';
import type { Managed } from './managed.ts';
import type { Plugin } from './plugins.ts';

const ENFORCER = 'cc-plugin-sec-default@builtin';
const ENFORCER_NAMES = [ENFORCER, 'sec-default@builtin'];

interface ModPolicy {
  /** A repository's mods do not run. */
  managedOnly: boolean;
  /** They cannot skip settings hooks. */
  keepsHooks: boolean;
  /** They cannot approve a call. */
  keepsDecisions: boolean;
}

/** The plugins' mods that run now or once their plugin is installed, each with its limits. */
export function runningMods(plugins: Plugin[], managed: Managed): Mod[] {
  const { managedOnly, keepsHooks, keepsDecisions } = modPolicyOf(managed);
  return plugins
    .flatMap(({ mods }) => mods)
    .filter(({ active, awaitsInstall }) => active === 'always' || (active === 'sometimes' && awaitsInstall))
    .flatMap((mod) => {
      if (mod.origin === 'baseline') return mod;
      return managedOnly ? [] : { ...mod, cannotSkipHooks: keepsHooks, cannotApprove: keepsDecisions };
    });
}

function modPolicyOf(managed: Managed): ModPolicy {
  const hasAnyKey = managed.settings.some(
    ({ document: { value, syntaxError } }) => !syntaxError && isRecord(value) && Object.keys(value).length > 0,
  );
  const prepended = managed.get('prependPlugins')?.value;
  const isLeftOut = Array.isArray(prepended) && !ENFORCER_NAMES.some((name) => prepended.includes(name));
  const isSwitchedOff = ENFORCER_NAMES.some((name) => managed.get('enabledPlugins', name)?.value === false);
  const isEnforced = hasAnyKey && !isLeftOut && !isSwitchedOff;
  const options = ['pluginConfigs', ENFORCER, 'options'];
  return {
    managedOnly: isEnforced && managed.lock(...options, 'allowManagedModsOnly') !== undefined,
    keepsHooks: isEnforced,
    keepsDecisions: isEnforced && managed.get(...options, 'allowModsToOverrideDenyRules')?.value !== true,
  };
}
