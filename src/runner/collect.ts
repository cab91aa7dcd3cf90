import { dotenvNames } from '../io/project/dotenv.ts';
import type { Evidence, HookEvidence } from '../verdict/types.ts';
import type { Lab } from './hook-runner.ts';
import { judgeCalls } from './rounds/calls.ts';
import { confirmTimes } from './rounds/timing.ts';

/** Makes every run of an audit, round by round. */
export async function gatherEvidence(lab: Lab): Promise<Evidence> {
  const { outcomes, guards } = await judgeCalls(lab);
  const read = withoutRuns(lab);
  const hooks = await Promise.all(
    read.hooks.map(async (unrun): Promise<HookEvidence> => {
      if (unrun.hook.type !== 'command' || unrun.hook.active === 'never') return unrun;
      // Loaded here, so that a repository with no hooks does not pay for it.
      const { examineHook } = await import('./rounds/hook.ts');
      return examineHook(lab, unrun, outcomes);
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
    dotenvNames: configuration.hooks.length > 0 ? dotenvNames(target.project) : [],
  };
}
