import type { Judgement, Observation } from '../../agents/claude/types.ts';
import { describeCall } from '../../catalogue/describe.ts';
import type { Call } from '../../core/call.ts';
import type { Condition } from '../../core/conditions.ts';
import { UserError } from '../../core/errors.ts';
import type { Hook } from '../../core/hook.ts';
import { nearest } from '../../core/text/nearest.ts';
import { hookNames } from '../../hook-source/names.ts';
import type { Tried } from '../../report/formats/text/tried.ts';
import { recordsOf } from '../../report/model/findings.ts';
import { outcomeWords } from '../../report/model/tables.ts';
import { HookRunner } from '../../runner/hook-runner.ts';
import { judgeInEveryMode } from '../../runner/modes.ts';
import type { Target } from '../../runner/target.ts';
import type { HookInput } from '../../verdict/types.ts';

/** Claude Code's verdict on each call. A call is shown to the hooks, and never run. */
export function tryCalls(target: Target, inputs: { call: Call; condition?: Condition }[]): Promise<Judgement[]> {
  return HookRunner.using(target, async (runner) =>
    (await judgeInEveryMode(runner, inputs)).map(({ judgement }) => judgement),
  );
}

/** The same with the reasons, for a reader. Given a hook's id, it runs that hook alone. */
export function tryAndExplain(target: Target, inputs: HookInput[], hookId?: string): Promise<Tried[]> {
  return HookRunner.using(target, async (runner) => {
    const names = hookNames(runner.configuration.hooks.map((hook) => ({ hook, source: runner.sourceOf(hook) })));
    const runsOf = (observations: Observation[], input: HookInput): Tried['runs'] =>
      observations.flatMap((each) => {
        const outcome = each.unobserved ?? outcomeWords({ ...each, input });
        const details = { name: names.get(each.hook.id) ?? each.hook.id, outcome, ignored: each.answer.ignored?.why };
        return recordsOf([each]).map((run) => ({ ...run, ...details }));
      });
    if (hookId !== undefined) {
      const hook = findHook(runner, hookId);
      const results = await Promise.all(inputs.map((input) => runner.run(hook, input)));
      return results.map(({ input, ...observation }) => {
        const { call, condition, scenario } = input;
        return { call, condition, scenario, runs: runsOf([observation], input) };
      });
    }

    const calls = inputs.flatMap(({ call, condition }) => (call ? { call, condition } : []));
    return (await judgeInEveryMode(runner, calls)).map(({ call, condition, judgement }) => {
      const { verdict, builtInPrompt, observations } = judgement;
      const runs = runsOf(observations, { call, condition });
      return { verdict, reason: reasonFor(judgement, runner), builtInPrompt, call, condition, runs };
    });
  });
}

function findHook({ configuration: { hooks } }: HookRunner, id: string): Hook {
  const hook = hooks.find((each) => each.id === id);
  if (hook?.type === 'command') return hook;
  if (hook) throw new UserError(`${id} is a ${hook.type} hook, and only command hooks can be run.`);
  const meant =
    nearest(
      id,
      hooks.map((each) => each.id),
    ) ?? hooks[0]?.id;
  throw new UserError(`There is no hook ${id}.${meant ? ` Did you mean ${meant}?` : ''}`);
}

function reasonFor({ unverified, hook, rule, rewritten, observations }: Judgement, runner: HookRunner): string {
  if (unverified) return unverified;
  if (rewritten && !hook && !rule) return `a hook rewrites it to \`${describeCall(rewritten)}\``;
  if (hook) return `by ${runner.sourceOf(hook).name} (${hook.location.file}:${hook.location.line})`;
  if (rule) return `by the ${rule.behavior} rule ${rule.text} (${rule.location.file}:${rule.location.line})`;
  const dropped = runner.configuration.problems.find(({ kind }) => kind === 'file-dropped');
  return (
    dropped?.message ??
    (observations.length > 0 ? 'no hook or permission rule decides' : 'no hook runs, and no permission rule decides')
  );
}
