import type { LoadOptions } from '../policy/load.ts';
import { loadOrganisationPolicy } from '../policy/load.ts';
import type { OrganisationPolicy } from '../policy/types.ts';

/** Reads the organisation's policy that a path or `owner/repo/path@ref` names. With no name, gives the default. */
export function loadPolicy(reference: string | undefined, options: LoadOptions = {}): Promise<OrganisationPolicy> {
  return loadOrganisationPolicy(reference, options);
}
