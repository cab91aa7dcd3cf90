import type { Call, Hook, Judgement, Observation } from '../../agents/claude/types.ts';
import type { Condition } from '../../catalogue/types.ts';
import { UserError } from '../../core/errors.ts';
import { nearest } from '../../core/text/nearest.ts';
import type { Tried } from '../../report/formats/text/tried.ts';
import { recordsOf } from '../../report/model/findings.ts';
import { outcomeWords } from '../../report/model/tables.ts';
import { Lab, type Target } from '../../runner/hook-runner.ts';
import type { Probe } from '../../verdict/types.ts';

/** Claude Code's verdict on each call. A call is shown to the hooks, and never carried out. */
export function tryCalls(target: Target, probes: { call: Call; condition?: Condition }[]): Promise<Judgement[]> {
  return Lab.using(target, (lab) =>
    Promise.all(probes.map(({ call, condition }) => lab.judge(call, condition, { together: true }))),
  );
}

/** The same with the reasons, for a reader. Given a hook's id, it runs that hook alone. */
export function tryAndExplain(target: Target, probes: Probe[], hookId?: string): Promise<Tried[]> {
  return Lab.using(target, (lab) => {
    const hook = hookId === undefined ? undefined : findHook(lab, hookId);
    const explain = async (probe: Probe): Promise<Tried> => {
      const { call, condition, scenario } = probe;
      const runsOf = (observations: Observation[]): Tried['runs'] =>
        observations.flatMap((each) => {
          const outcome = each.unobserved ?? outcomeWords({ ...each, probe });
          const details = { name: lab.programOf(each.hook).name, outcome, ignored: each.answer.ignored?.why };
          return recordsOf([each]).map((run) => ({ ...run, ...details }));
        });
      if (hook || !call) return { call, condition, scenario, runs: runsOf(hook ? [await lab.trial(hook, probe)] : []) };

      const judgement = await lab.judge(call, condition, { together: true });
      const { verdict, builtInPrompt, observations } = judgement;
      return { verdict, reason: reasonFor(judgement, lab), builtInPrompt, call, condition, runs: runsOf(observations) };
    };
    return Promise.all(probes.map(explain));
  });
}

function findHook({ configuration: { hooks } }: Lab, id: string): Hook {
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

function reasonFor({ unverified, hook, rule, observations }: Judgement, lab: Lab): string {
  if (unverified) return unverified;
  if (hook) return `by ${lab.programOf(hook).name} (${hook.location.file}:${hook.location.line})`;
  if (rule) return `by the ${rule.behavior} rule ${rule.text} (${rule.location.file}:${rule.location.line})`;
  const dropped = lab.configuration.problems.find(({ kind }) => kind === 'file-dropped');
  return (
    dropped?.message ?? (observations.length > 0 ? 'no hook or rule decides' : 'no hook runs, and no rule decides')
  );
}
