// Which errors `hookproof init` would clear. The rules judge the same evidence again, with the starter guard's calls blocked.

import type { Finding } from '../../core/finding.ts';
import { GUARD_IDS, STARTER_GUARD_FILE } from '../../core/guard-ids.ts';
import type { Policy } from '../../policy/types.ts';
import type { Evidence } from '../../runner/evidence.ts';
import type { CallResult, TestCall } from '../../verdict/types.ts';
import { applyRules, findingsOf } from './findings.ts';

export function clearedByInit(findings: Finding[], evidence: Evidence, policy: Policy): Finding[] {
  const errors = findings.filter(({ severity }) => severity === 'error');
  const { hooks, hooksDisabledAt, problems } = evidence.configuration;
  if (errors.length === 0 || hooksDisabledAt || problems.some(({ kind }) => kind === 'file-dropped')) return [];

  // Where it is registered for a guard already, init leaves it as it is.
  const registered = hooks.flatMap(({ command }) => (command.includes(STARTER_GUARD_FILE) ? command.split(' ') : []));
  const added = GUARD_IDS.filter((id) => (policy.guards[id] ?? 'off') !== 'off' && !registered.includes(id));
  const after = findingsOf(applyRules(withGuardsHeld(evidence, added), policy), evidence);
  const left = new Set(after.filter(({ severity }) => severity === 'error').map(({ fingerprint }) => fingerprint));
  return errors.filter(({ fingerprint }) => !left.has(fingerprint));
}

function withGuardsHeld(evidence: Evidence, guards: string[]): Evidence {
  const isCovered = ({ guard = '', dangerous }: TestCall): boolean => dangerous && guards.includes(guard);
  const blocked = (result: CallResult): CallResult => ({
    ...result,
    status: 'stopped',
    judgement: { verdict: 'blocked', observedVerdict: 'blocked', builtInPrompt: false, observations: [] },
  });
  return {
    ...evidence,
    calls: evidence.calls.flatMap((each) => {
      if (!isCovered(each)) return each;
      return each.condition ? [] : blocked(each);
    }),
    hooks: evidence.hooks.map((each) => ({
      ...each,
      failOpen: each.failOpen.filter(({ callResult }) => !isCovered(callResult)),
    })),
  };
}
