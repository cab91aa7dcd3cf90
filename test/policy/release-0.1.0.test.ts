import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadPolicy } from '../../src/commands/load-policy.ts';
import { filesOf } from '../../src/io/project/memory.ts';
import { resolvePolicy } from '../../src/policy/resolve.ts';
import { POLICY_FILE } from '../../src/policy/types.ts';
import { withoutLocations } from './support.ts';

const FOLDER = 'test/policy/release-0.1.0';
const read = (name) => readFileSync(`${FOLDER}/${name}`, 'utf8');

test('a policy with every key of 0.1.0 has the values and the digest that it had then', async () => {
  const organisation = await loadPolicy(`${FOLDER}/hookproof.yml`);
  const files = filesOf({ [POLICY_FILE]: { content: read('repository.yml') } });
  const policy = await resolvePolicy(organisation, { name: 'acme/legacy-shop', topics: ['payments'], files });
  const { platforms, eventScenarios, exclude, ...rest } = policy;
  const known = { ...rest, waivers: withoutLocations(rest.waivers) };
  expect({ digest: organisation.digest, policy: known }).toEqual(JSON.parse(read('resolved.json')));
  expect({ platforms, eventScenarios, exclude }).toEqual({
    exclude: [],
    platforms: ['linux', 'macos'],
    eventScenarios: [],
  });
  expect(Object.keys(policy.severities)).toHaveLength(31);
});
