// Which hooks a call goes to, what each is told, and which answers count.
import type { Call } from '../../../core/call.ts';
import type { Hook } from '../../../core/hook.ts';
import type { JudgeContext, Observation } from '../types.ts';
import { isAwaited } from './answer.ts';
import { fires, seesAsBash } from './matchers.ts';
import { DECISIONS } from './output.ts';
import { payloadFor } from './payloads.ts';

export async function runHooks(event: string, call: Call, context: JudgeContext): Promise<Observation[]> {
  const { configuration, paths, observe } = context;
  const hooks = withoutRepeats(
    configuration.hooks.filter((hook) => hook.active === 'always' && hook.event === event && fires(hook, call, paths)),
    call,
  );
  const fields = configuration.agent && { agent_type: configuration.agent.name };
  const commands = hooks.filter(({ type }) => type === 'command');
  // Hooks that are told different names for the tool need a payload each.
  const groups = [false, true]
    .map((asBash) => commands.filter(({ matcher }) => seesAsBash(matcher, call) === asBash))
    .filter((group) => group.length > 0);
  const observed = await Promise.all(
    groups.map((group) => observe(group, payloadFor(event, paths, { call, matcher: group[0]?.matcher, fields }))),
  );
  return [...observed.flat(), ...hooks.filter(({ type }) => type !== 'command').map(notRun)].map((observation) =>
    seesAsBash(observation.hook.matcher, call) ? onlyStopping(observation) : observation,
  );
}

/** The answers that Claude Code waits for, and that the run really shows. */
export function counted(observations: Observation[]): Observation[] {
  return observations.filter(({ hook, run, unobserved }) => unobserved === undefined && isAwaited(hook, run));
}

/** `defer` is left out: only print mode acts on it. */
export function strongest(observations: Observation[]): Observation | undefined {
  const answers = counted(observations);
  const ranked = DECISIONS.filter((decision) => decision !== 'defer');
  return ranked.flatMap((decision) => answers.filter(({ answer }) => answer.decision === decision))[0];
}

/** Of handlers that do the same thing, only one is run: the last of those that are told the tool's own name, if any is. */
function withoutRepeats(hooks: Hook[], call: Call): Hook[] {
  const identity = (hook: Hook): string =>
    JSON.stringify([hook.type, hook.command, hook.args, hook.if, hook.shell ?? 'bash', hook.pluginRoot]);
  const byPrecedence = hooks.toSorted(
    (a, b) => Number(seesAsBash(b.matcher, call)) - Number(seesAsBash(a.matcher, call)),
  );
  return [...new Map(byPrecedence.map((hook) => [identity(hook), hook])).values()];
}

function notRun(hook: Hook): Observation {
  const unobserved = `${hook.type} hooks need a model or a server, which an audit does not have`;
  // A server answers as a command does. A model can only object.
  const mayOverrule = hook.type === 'http' || hook.type === 'mcp_tool' ? unobserved : undefined;
  return { hook, answer: {}, unobserved, mayOverrule };
}

/** A hook that takes a Monitor call for Bash can stop it, but can neither approve nor rewrite it. */
function onlyStopping(observation: Observation): Observation {
  const { updatedInput: _, ...answer } = observation.answer;
  return { ...observation, answer: answer.decision === 'allow' ? {} : answer, mayOverrule: undefined };
}
