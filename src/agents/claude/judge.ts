import type { Call } from '../../core/call.ts';
import type { Hook } from '../../core/hook.ts';
import type { Paths } from '../../core/paths.ts';
import type { Files } from '../../io/project/types.ts';
import { placeCall } from './calls.ts';
import { isAwaited } from './hooks/answer.ts';
import { fires } from './hooks/matchers.ts';
import { DECISIONS } from './hooks/output.ts';
import { payloadFor } from './hooks/payloads.ts';
import { type Ruling, ruleOn } from './permissions/permissions.ts';
import { acceptsInput } from './tools.ts';
import type { Configuration, Judgement, Observation, Observe } from './types.ts';

export interface JudgeContext {
  configuration: Configuration;
  paths: Paths;
  files: Pick<Files, 'stat'>;
  observe: Observe;
}

type Decision = Pick<Judgement, 'observedVerdict' | 'hook' | 'rule'>;

/** What the repository's hooks and permission rules make Claude Code do with a call. */
export async function judgeCall(call: Call, context: JudgeContext): Promise<Judgement> {
  const { configuration, paths, files } = context;
  const ruleOnCall = (subject: Call): Ruling => ruleOn(placeCall(subject, paths), configuration, paths, files);

  const observations = await runHooks('PreToolUse', call, context);
  const rewrite = heard(observations).findLast(({ answer }) => answer.updatedInput && answer.decision !== 'deny');
  const finalCall = { ...call, input: rewrite?.answer.updatedInput ?? call.input };
  const original = ruleOnCall(call);
  const ruling = rewrite && !original.beforeHooks ? ruleOnCall(finalCall) : original;

  let decided: Decision =
    rewrite && !acceptsInput(call.tool, finalCall.input)
      ? { observedVerdict: 'blocked', hook: rewrite.hook }
      : weigh(strongest(observations), ruling, configuration);

  const isMadeHarmless = ruling.harmless && !original.harmless && decided.observedVerdict === 'passed';
  if (isMadeHarmless) decided = { observedVerdict: 'approved', hook: rewrite?.hook };

  const alwaysPrompts = decided.observedVerdict === 'asked' || ruling.safetyPrompt === 'always';
  const mayPrompt = alwaysPrompts || (decided.observedVerdict === 'passed' && !ruling.harmless);
  if (decided.observedVerdict !== 'blocked' && mayPrompt) {
    const replies = await runHooks('PermissionRequest', finalCall, context);
    const reply = strongest(replies);
    observations.push(...replies);
    if (reply?.answer.decision === 'allow') decided = { observedVerdict: 'approved', hook: reply.hook };
    else if (reply && (alwaysPrompts || configuration.bypassDisabled))
      decided = { observedVerdict: 'blocked', hook: reply.hook };
  }

  const unverified = doubtAbout(decided, observations);
  const verdict = unverified ? 'unverified' : decided.observedVerdict;
  return { verdict, ...decided, unverified, builtInPrompt: ruling.safetyPrompt === 'always', observations };
}

async function runHooks(
  event: string,
  call: Call,
  { configuration, paths, observe }: JudgeContext,
): Promise<Observation[]> {
  const firing = configuration.hooks.filter(
    (hook) => hook.active === 'always' && hook.event === event && fires(hook, call, paths),
  );
  // Of handlers that do the same thing, only the last is run.
  const identity = (hook: Hook): string =>
    JSON.stringify([hook.type, hook.command, hook.args, hook.if, hook.shell ?? 'bash', hook.pluginRoot]);
  const hooks = [...new Map(firing.map((hook) => [identity(hook), hook])).values()];
  const commands = hooks.filter(({ type }) => type === 'command');
  const others = hooks
    .filter(({ type }) => type !== 'command')
    .map((hook) => ({
      hook,
      answer: {},
      unobserved: `${hook.type} hooks need a model or a server, which an audit does not have`,
    }));
  return [...(commands.length > 0 ? await observe(commands, payloadFor(event, paths, { call })) : []), ...others];
}

function heard(observations: Observation[]): Observation[] {
  return observations.filter(({ hook, run, unobserved }) => unobserved === undefined && isAwaited(hook, run));
}

/** `defer` is left out: only print mode honours it. */
function strongest(observations: Observation[]): Observation | undefined {
  const answers = heard(observations);
  const ranked = DECISIONS.filter((decision) => decision !== 'defer');
  return ranked.flatMap((decision) => answers.filter(({ answer }) => answer.decision === decision))[0];
}

function weigh(
  winner: Observation | undefined,
  { behavior, rule, safetyPrompt }: Ruling,
  { bypassDisabled }: Configuration,
): Decision {
  const decision = winner?.answer.decision;
  if (behavior === 'deny') return { observedVerdict: 'blocked', rule };
  if (decision === 'deny') return { observedVerdict: 'blocked', hook: winner?.hook };
  if (behavior === 'ask') return { observedVerdict: 'asked', rule };
  // On a protected path Claude Code's own prompt takes the place of the hook's, and bypassPermissions skips that one.
  const isHeard = safetyPrompt !== 'by-default' || bypassDisabled;
  if (decision === 'ask' && isHeard) return { observedVerdict: 'asked', hook: winner?.hook };
  if (safetyPrompt) return { observedVerdict: 'passed' };
  if (decision === 'allow') return { observedVerdict: 'approved', hook: winner?.hook };
  return behavior === 'allow' ? { observedVerdict: 'approved', rule } : { observedVerdict: 'passed' };
}

function doubtAbout({ observedVerdict }: Decision, observations: Observation[]): string | undefined {
  if (observedVerdict === 'blocked') return undefined;
  if (heard(observations).some(({ answer }) => answer.decision === 'defer')) {
    return 'a hook defers the call, which stops it in print mode and is ignored in an interactive session';
  }
  return observations.find(({ hook, unobserved }) => unobserved !== undefined && !hook.async)?.unobserved;
}
