// The policy's scenarios for events that decide no call.

import type { DeclaredEvent } from '../../policy/types.ts';
import { includesInput } from '../../verdict/results.ts';
import type { Evidence, HookEvidence } from '../evidence.ts';

/** Each hook that a scenario reaches has been run on it already. */
export function resultsOfEvents(scenarios: DeclaredEvent[], hooks: HookEvidence[]): Evidence['events'] {
  return scenarios.map((declared) => {
    const own = hooks.filter(({ hook }) => hook.event === declared.event && hook.active === 'always');
    const results = own.flatMap(({ results }) => results.find((each) => includesInput([each], declared)) ?? []);
    return { declared, results };
  });
}
