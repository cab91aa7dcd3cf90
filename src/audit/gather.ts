import { gatesCalls } from '../claude/events.ts';
import { isUnreachable } from '../evidence/reach.ts';
import type { Evidence, HookEvidence } from '../evidence/types.ts';
import { callKey } from '../scenarios/calls.ts';
import type { Lab } from './lab.ts';
import { judgeCalls } from './rounds/calls.ts';
import { runConditions } from './rounds/conditions.ts';
import { runMatrix } from './rounds/matrix.ts';
import { explainSilence } from './rounds/silence.ts';
import { confirmTimes } from './rounds/timing.ts';

/** Makes every run of an audit, round by round. */
export async function gatherEvidence(lab: Lab): Promise<Evidence> {
  const { outcomes, guards } = await judgeCalls(lab);
  const coreCalls = new Set(outcomes.filter(({ kind }) => kind === 'core').map(({ call }) => callKey(call)));

  const read = withoutRuns(lab);
  const hooks = await Promise.all(
    read.hooks.map(async (unrun): Promise<HookEvidence> => {
      if (unrun.hook.type !== 'command' || unrun.hook.active === 'never') return unrun;
      const evidence = { ...unrun, ...(await runMatrix(lab, unrun.hook, outcomes)) };
      if (isUnreachable(unrun.hook)) return evidence;
      const discoveries =
        gatesCalls(unrun.hook.event) && !evidence.failedStart ? await explainSilence(lab, evidence, coreCalls) : [];
      return { ...evidence, discoveries, ...(await runConditions(lab, evidence, outcomes)) };
    }),
  );
  for (const evidence of hooks) await confirmTimes(lab, evidence);
  return { ...read, hooks, guards, outcomes };
}

/** What can be read off the files alone. */
export function withoutRuns(lab: Lab): Evidence {
  const { configuration, files, target } = lab;
  const nothing = { trials: [], ordinary: [], matrix: {}, displaced: [], openings: [], discoveries: [] };
  return {
    policy: target.policy,
    files,
    configuration,
    hooks: configuration.hooks.map((hook) => ({ hook, program: lab.programOf(hook), ...nothing })),
    guards: [],
    outcomes: [],
    dotenvNames: configuration.hooks.length > 0 ? target.project.dotenvNames() : [],
  };
}
