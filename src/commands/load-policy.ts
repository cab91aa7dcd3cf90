// Joins the policy to the rules, which lie in a higher layer.
import { addresses, tokenInEnvironment } from '../io/github/server.ts';
import { DEFAULT_POLICY } from '../policy/defaults.ts';
import { isRemotePolicy, type LoadOptions, loadOrganisationPolicy } from '../policy/load.ts';
import type { KnownRule, OrganisationPolicy } from '../policy/types.ts';
import { RULES } from '../rules/index.ts';

const rules: KnownRule[] = RULES.map(({ id, highestSeverity }) => ({ id, highestSeverity }));

/** Stands for the organisation's policy when none is named. */
export const NO_ORGANISATION: OrganisationPolicy = { source: DEFAULT_POLICY.source, digest: 'default', rules };

export interface GitHubOptions extends Pick<LoadOptions, 'token' | 'onWait'> {
  /** The site, such as `https://github.example.com`. By default, the one that the workflow's variables name. */
  githubUrl?: string;
}

/** Reads the organisation's policy that a path or `owner/repo/path@ref` names. With no name, gives the default. */
export async function loadPolicy(
  reference: string | undefined,
  { githubUrl, ...options }: LoadOptions & GitHubOptions = {},
): Promise<OrganisationPolicy> {
  if (reference === undefined) return NO_ORGANISATION;
  const remote = isRemotePolicy(reference) && { token: tokenInEnvironment(), apiUrl: addresses(githubUrl).apiUrl };
  return loadOrganisationPolicy(reference, rules, { ...remote, ...options });
}
