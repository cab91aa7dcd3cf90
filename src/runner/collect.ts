import { dotenvNames } from '../io/project/dotenv.ts';
import type { Evidence, HookEvidence } from './evidence.ts';
import type { HookRunner } from './hook-runner.ts';
import { judgeCalls } from './rounds/calls.ts';
import { confirmTimes } from './rounds/timing.ts';

/** Makes every run of an audit, round by round. */
export async function collectEvidence(runner: HookRunner): Promise<Evidence> {
  const { calls, guards } = await judgeCalls(runner);
  const read = withoutRuns(runner);
  const hooks = await Promise.all(
    read.hooks.map(async (unrun): Promise<HookEvidence> => {
      if (unrun.hook.type !== 'command' || unrun.hook.active === 'never') return unrun;
      // Loaded here, so that a repository with no hooks does not pay for it.
      const { examineHook } = await import('./rounds/hook.ts');
      return examineHook(runner, unrun, calls);
    }),
  );
  for (const evidence of hooks) await confirmTimes(runner, evidence);
  return { ...read, hooks, guards, calls };
}

/** What can be read off the files alone. */
export function withoutRuns(runner: HookRunner): Evidence {
  const { configuration, files, target } = runner;
  const nothing = { results: [], ordinary: [], matrix: {}, relocated: [], failOpen: [], rootCauses: [] };
  return {
    policy: target.policy,
    files,
    configuration,
    hooks: configuration.hooks.map((hook) => ({ hook, source: runner.sourceOf(hook), ...nothing })),
    guards: [],
    calls: [],
    dotenvNames: configuration.hooks.length > 0 ? dotenvNames(target.project) : [],
  };
}
