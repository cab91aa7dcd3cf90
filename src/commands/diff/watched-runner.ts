// Runs hooks, and tells which of the files and packages that a change touches each of them used.
import { posix } from 'node:path';
import type { Hook } from '../../core/hook.ts';
import type { Run, Sandbox, StandInUse } from '../../io/sandbox/types.ts';
import type { Used, Watch, Withheld } from '../../io/sandbox/watch.ts';
import { HookRunner } from '../../runner/hook-runner.ts';
import type { Target } from '../../runner/target.ts';
import type { HookInput } from '../../verdict/types.ts';

export interface Watching {
  /** From the project. */
  files?: string[];
  withheld?: Withheld[];
  imports?: string[];
}

/** Its files count from the top of the repository. */
export interface Use extends Used {
  /** What it looked for and the sandbox lacks. */
  lacked: StandInUse[];
}

export interface WatchedRunner {
  runner: HookRunner;
  /** As it was given, with nothing watched. */
  target: Target;
  useBy(hook: Hook, input: HookInput): Promise<Use>;
}

export function usingWatched<Result>(
  target: Target,
  watching: Watching,
  work: (watched: WatchedRunner) => Promise<Result>,
): Promise<Result> {
  const runsByLaunch = new Map<string, Run[]>();
  const files = watching.files?.map((file) => posix.join(target.project.enclosing?.folder ?? '.', file));
  const sandbox = watched(target.sandbox, { ...watching, files }, runsByLaunch);
  return HookRunner.using({ ...target, sandbox }, (runner) => {
    async function useBy(hook: Hook, input: HookInput): Promise<Use> {
      const { run } = await runner.run(hook, input);
      // A hook that ends on something absent gets further in its runs with stand-ins.
      const start = runner.staging.startOf(hook, runner.configuration, input);
      const further = 'argv' in start ? runsByLaunch.get(keyOf(start.argv, runner.staging.stdinOf(hook, input))) : [];
      const runs = [...(run ? [run] : []), ...(further ?? [])];
      return {
        files: runs.flatMap(({ used }) => used?.files ?? []),
        packages: runs.flatMap(({ used }) => used?.packages ?? []),
        lacked: runs.flatMap(({ standIns = [] }) => standIns),
      };
    }
    return work({ runner, target, useBy });
  });
}

function keyOf(argv: string[], stdin: string): string {
  return JSON.stringify([argv, stdin]);
}

function watched(sandbox: Sandbox, watching: Watching, runsByLaunch: Map<string, Run[]>): Sandbox {
  const { files = [], withheld = [], imports = [] } = watching;
  const isWatching = files.length + withheld.length + imports.length > 0;
  const watch: Watch | undefined = isWatching
    ? { files, imports, withheld: withheld.map(({ name }) => name) }
    : undefined;
  return {
    capacity: sandbox.capacity,
    identify: () => sandbox.identify(),
    open(project, scene) {
      const session = sandbox.open(project, { ...scene, withheld });
      return {
        async run(job) {
          const runs = await session.run({ ...job, watch });
          for (const key of job.launches.map(({ argv, stdin }) => keyOf(argv, stdin))) {
            runsByLaunch.set(key, [...(runsByLaunch.get(key) ?? []), ...runs]);
          }
          return runs;
        },
        close: () => session.close(),
      };
    },
  };
}
