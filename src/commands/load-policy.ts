// Joins the policy to the rules, which lie in a higher layer.
import { DEFAULT_POLICY } from '../policy/defaults.ts';
import { type LoadOptions, loadOrganisationPolicy } from '../policy/load.ts';
import type { KnownRule, OrganisationPolicy } from '../policy/types.ts';
import { RULES } from '../rules/index.ts';

const rules: KnownRule[] = RULES.map(({ id, highestSeverity }) => ({ id, highestSeverity }));

/** Stands for the organisation's policy when none is named. */
export const NO_ORGANISATION: OrganisationPolicy = { source: DEFAULT_POLICY.source, digest: 'default', rules };

/** Reads the organisation's policy that a path or `owner/repo/path@ref` names. With no name, gives the default. */
export async function loadPolicy(
  reference: string | undefined,
  options: LoadOptions = {},
): Promise<OrganisationPolicy> {
  return reference === undefined ? NO_ORGANISATION : loadOrganisationPolicy(reference, rules, options);
}
