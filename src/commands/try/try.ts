import type { Judgement, Observation } from '../../agents/claude/types.ts';
import type { Call } from '../../core/call.ts';
import type { Condition } from '../../core/conditions.ts';
import { UserError } from '../../core/errors.ts';
import type { Hook } from '../../core/hook.ts';
import { nearest } from '../../core/text/nearest.ts';
import type { Tried } from '../../report/formats/text/tried.ts';
import { recordsOf } from '../../report/model/findings.ts';
import { outcomeWords } from '../../report/model/tables.ts';
import { HookRunner } from '../../runner/hook-runner.ts';
import type { Target } from '../../runner/target.ts';
import type { HookInput } from '../../verdict/types.ts';

/** Claude Code's verdict on each call. A call is shown to the hooks, and never run. */
export function tryCalls(target: Target, inputs: { call: Call; condition?: Condition }[]): Promise<Judgement[]> {
  return HookRunner.using(target, (runner) =>
    Promise.all(inputs.map(({ call, condition }) => runner.judge(call, condition, { together: true }))),
  );
}

/** The same with the reasons, for a reader. Given a hook's id, it runs that hook alone. */
export function tryAndExplain(target: Target, inputs: HookInput[], hookId?: string): Promise<Tried[]> {
  return HookRunner.using(target, (runner) => {
    const hook = hookId === undefined ? undefined : findHook(runner, hookId);
    const explain = async (input: HookInput): Promise<Tried> => {
      const { call, condition, scenario } = input;
      const runsOf = (observations: Observation[]): Tried['runs'] =>
        observations.flatMap((each) => {
          const outcome = each.unobserved ?? outcomeWords({ ...each, input });
          const details = { name: runner.sourceOf(each.hook).name, outcome, ignored: each.answer.ignored?.why };
          return recordsOf([each]).map((run) => ({ ...run, ...details }));
        });
      if (hook || !call)
        return { call, condition, scenario, runs: runsOf(hook ? [await runner.run(hook, input)] : []) };

      const judgement = await runner.judge(call, condition, { together: true });
      const { verdict, builtInPrompt, observations } = judgement;
      return {
        verdict,
        reason: reasonFor(judgement, runner),
        builtInPrompt,
        call,
        condition,
        runs: runsOf(observations),
      };
    };
    return Promise.all(inputs.map(explain));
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

function reasonFor({ unverified, hook, rule, observations }: Judgement, runner: HookRunner): string {
  if (unverified) return unverified;
  if (hook) return `by ${runner.sourceOf(hook).name} (${hook.location.file}:${hook.location.line})`;
  if (rule) return `by the ${rule.behavior} rule ${rule.text} (${rule.location.file}:${rule.location.line})`;
  const dropped = runner.configuration.problems.find(({ kind }) => kind === 'file-dropped');
  return (
    dropped?.message ??
    (observations.length > 0 ? 'no hook or permission rule decides' : 'no hook runs, and no permission rule decides')
  );
}
