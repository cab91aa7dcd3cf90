import { NO_ORGANISATION } from '../../src/commands/load-policy.ts';
import { filesOf } from '../../src/io/project/memory.ts';
import { parsePolicy } from '../../src/policy/parse.ts';
import { resolvePolicy } from '../../src/policy/resolve.ts';
import { POLICY_FILE } from '../../src/policy/types.ts';
import { RULES } from '../../src/rules/index.ts';

export const parse = (text, file = 'p.yml') => parsePolicy(text, file, RULES);

/** The policy in force under an organisation's text, a repository's, or both. */
export function policyOf({ organisation, own, files = {}, name = 'acme/api', ...rest }) {
  const named =
    organisation === undefined
      ? NO_ORGANISATION
      : { ...NO_ORGANISATION, source: 'org.yml', file: parse(organisation, 'org.yml') };
  const ownFile = own === undefined ? {} : { [POLICY_FILE]: { content: own } };
  return resolvePolicy(named, { name, topics: [], ...rest, files: filesOf({ ...ownFile, ...files }) });
}

export const withoutLocations = (waivers) => waivers.map(({ location, ...waiver }) => waiver);

/** What a policy demands, without where it came from. */
export function demands({ source, notices, scenarios, waivers, ...rest }) {
  return {
    ...rest,
    waivers: withoutLocations(waivers),
    scenarios: scenarios.map(({ call, expect }) => ({ call, expect })),
  };
}
