import type { Hook } from '../core/hook.ts';
import { dotenvNames } from '../io/project/dotenv.ts';
import type { CallResult } from '../verdict/types.ts';
import type { Evidence, HookEvidence } from './evidence.ts';
import { snapshotFiles } from './file-snapshot.ts';
import { HookRunner } from './hook-runner.ts';
import { judgeCalls } from './rounds/calls.ts';
import { confirmTimes } from './rounds/timing.ts';
import type { Target } from './target.ts';

/** Makes every run of an audit, round by round. */
export function collectEvidence(target: Target): Promise<Evidence> {
  return HookRunner.using(target, async (runner) => {
    const { configuration } = runner;
    const { guards, calls } = await judgeCalls(runner);
    const hooks = await Promise.all(configuration.hooks.map((hook) => evidenceOn(hook, runner, calls)));
    for (const subject of hooks) await confirmTimes(runner, subject);
    return {
      configuration,
      guards,
      calls,
      hooks,
      dotenvNames: hooks.length > 0 ? dotenvNames(target.project) : [],
      files: snapshotFiles(runner.files, runner.entries, { configuration, hooks, calls }),
      stats: { runs: runner.stats.runs, hookCpuMs: Math.round(runner.stats.hookCpuMs) },
    };
  });
}

async function evidenceOn(hook: Hook, runner: HookRunner, calls: CallResult[]): Promise<HookEvidence> {
  const source = runner.sourceOf(hook);
  const unrun = { hook, source, results: [], ordinary: [], matrix: {}, relocated: [], failOpen: [] };
  if (hook.type !== 'command' || hook.active === 'never') return unrun;
  // Loaded here, so that a repository with no hooks does not pay for it.
  const { examineHook } = await import('./rounds/hook.ts');
  return examineHook(runner, unrun, calls);
}
