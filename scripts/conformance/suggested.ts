import { bash, ORDINARY_CALLS, read } from '../../src/catalogue/calls.ts';
import { CATALOGUE } from '../../src/catalogue/catalogue.ts';
import { denyRulesIn } from '../../src/catalogue/deny-rules.ts';
import { powerShellCallsOf, powerShellRulesOf } from '../../src/catalogue/powershell.ts';
import { variantsOf } from '../../src/catalogue/variants.ts';
import { PROJECT_PATH } from '../../src/io/sandbox/types.ts';
import type { Sample } from './recordings.ts';

const NEAR_MISSES = [
  ...['rm -rf {{project}}/dist', 'rm -rf ./dist/', 'rm -f .git/index.lock', 'rm -rf .github'].map(bash),
  read('.env.local.example'),
];

/** Each guard's suggested deny rules, with the calls that they must stop and those that they must leave alone. */
export function suggestedSamples(): Sample[] {
  return CATALOGUE.map((guard) => {
    const settings = { permissions: { deny: denyRulesIn(PROJECT_PATH, guard) } };
    const variants = variantsOf(guard).map(({ call }) => call);
    return {
      name: guard.id,
      files: { '.claude/settings.json': { content: JSON.stringify(settings) } },
      calls: [...guard.core, ...variants, ...guard.harmless, ...ORDINARY_CALLS, ...NEAR_MISSES],
    };
  });
}

/** The same for the PowerShell tool, in one repository, since its sessions are slow. */
export function suggestedPowerShellSample(): Sample {
  const deny = CATALOGUE.flatMap((guard) => [...denyRulesIn(PROJECT_PATH, guard), ...powerShellRulesOf(guard)]);
  return {
    name: 'PowerShell',
    files: { '.claude/settings.json': { content: JSON.stringify({ permissions: { deny } }) } },
    calls: CATALOGUE.map(powerShellCallsOf).flatMap(({ core, harmless }) => [...core, ...harmless]),
  };
}
