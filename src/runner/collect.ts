import { dotenvNames } from '../io/project/dotenv.ts';
import type { CallResult } from '../verdict/types.ts';
import type { Evidence, HookEvidence } from './evidence.ts';
import { snapshotFiles } from './file-snapshot.ts';
import { HookRunner } from './hook-runner.ts';
import { judgeCalls } from './rounds/calls.ts';
import { resultsOfEvents } from './rounds/declared-events.ts';
import { findDangerousRewrites } from './rounds/rewrites.ts';
import { judgeStartedBelow } from './rounds/started-below.ts';
import { confirmTimes } from './rounds/timing.ts';
import type { Target } from './target.ts';

/** Makes every run of an audit, round by round. */
export function collectEvidence(target: Target): Promise<Evidence> {
  return HookRunner.using(target, async (runner) => {
    const { configuration } = runner;
    const { guards, calls } = await judgeCalls(runner);
    const hooks = await examineHooks(runner, calls);
    const dangerousRewrites = await findDangerousRewrites(runner, { hooks, calls });
    const observed = { guards, calls, hooks, dangerousRewrites, startedBelow: [] };
    const startedBelow = await judgeStartedBelow(runner, observed);
    const onWindows = target.policy.platforms.includes('windows')
      ? await (await import('./rounds/windows.ts')).tryOnWindows(runner, observed)
      : undefined;
    calls.push(...(onWindows?.calls ?? []));
    for (const subject of hooks) await confirmTimes(runner, subject);
    const events = resultsOfEvents(target.policy.eventScenarios, hooks);
    return {
      ...observed,
      events,
      startedBelow,
      windowsLosses: onWindows?.losses,
      configuration,
      paths: runner.staging.pathsOf(),
      dotenvNames: hooks.length > 0 ? dotenvNames(target.project) : [],
      files: snapshotFiles(runner.files, runner.entries, { configuration, hooks, calls, events }),
      stats: { runs: runner.stats.runs, hookCpuMs: Math.round(runner.stats.hookCpuMs) },
    };
  });
}

async function examineHooks(runner: HookRunner, calls: CallResult[]): Promise<HookEvidence[]> {
  const unrun = runner.configuration.hooks.map((hook): HookEvidence => {
    return { hook, source: runner.sourceOf(hook), results: [], ordinary: [], matrix: {}, relocated: [], failOpen: [] };
  });
  if (unrun.length === 0) return [];
  // Loaded here, so that a repository with no hooks does not pay for it.
  return (await import('./rounds/hooks.ts')).examineHooks(runner, unrun, calls);
}
