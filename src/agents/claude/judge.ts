import type { Files } from '../../io/project/types.ts';
import { placeCall } from './calls.ts';
import { isAwaited } from './hooks/answer.ts';
import { fires } from './hooks/matchers.ts';
import { DECISIONS } from './hooks/output.ts';
import { payloadFor } from './hooks/payloads.ts';
import { type Ruling, ruleOn } from './permissions/permissions.ts';
import { acceptsInput } from './tools.ts';
import type { Call, Configuration, Hook, Judgement, Observation, Observe, Place } from './types.ts';

export interface Surroundings {
  configuration: Configuration;
  place: Place;
  files: Files;
  observe: Observe;
}

type Outcome = Pick<Judgement, 'observedVerdict' | 'hook' | 'rule'>;

/** What the repository's hooks and permission rules make Claude Code do with a call. */
export async function judgeCall(call: Call, surroundings: Surroundings): Promise<Judgement> {
  const { configuration, place, files } = surroundings;
  const ruleOnCall = (subject: Call): Ruling => ruleOn(placeCall(subject, place), configuration, place, files);

  const observations = await runHooks('PreToolUse', call, surroundings);
  const rewrite = heard(observations).findLast(({ answer }) => answer.updatedInput && answer.decision !== 'deny');
  const finalCall = { ...call, input: rewrite?.answer.updatedInput ?? call.input };
  const original = ruleOnCall(call);
  const ruling = rewrite && !original.beforeHooks ? ruleOnCall(finalCall) : original;

  let outcome: Outcome =
    rewrite && !acceptsInput(call.tool, finalCall.input)
      ? { observedVerdict: 'blocked', hook: rewrite.hook }
      : weigh(strongest(observations), ruling, configuration);

  const isMadeHarmless = ruling.harmless && !original.harmless && outcome.observedVerdict === 'passed';
  if (isMadeHarmless) outcome = { observedVerdict: 'approved', hook: rewrite?.hook };

  const alwaysPrompts = outcome.observedVerdict === 'asked' || ruling.safetyPrompt === 'always';
  const mayPrompt = alwaysPrompts || (outcome.observedVerdict === 'passed' && !ruling.harmless);
  if (outcome.observedVerdict !== 'blocked' && mayPrompt) {
    const replies = await runHooks('PermissionRequest', finalCall, surroundings);
    const reply = strongest(replies);
    observations.push(...replies);
    if (reply?.answer.decision === 'allow') outcome = { observedVerdict: 'approved', hook: reply.hook };
    else if (reply && (alwaysPrompts || configuration.bypassDisabled))
      outcome = { observedVerdict: 'blocked', hook: reply.hook };
  }

  const unverified = doubtAbout(outcome, observations);
  const verdict = unverified ? 'unverified' : outcome.observedVerdict;
  return { verdict, ...outcome, unverified, builtInPrompt: ruling.safetyPrompt === 'always', observations };
}

async function runHooks(
  event: string,
  call: Call,
  { configuration, place, observe }: Surroundings,
): Promise<Observation[]> {
  const firing = configuration.hooks.filter(
    (hook) => hook.active === 'always' && hook.event === event && fires(hook, call, place),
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
  return [...(commands.length > 0 ? await observe(commands, payloadFor(event, place, { call })) : []), ...others];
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
): Outcome {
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

function doubtAbout({ observedVerdict }: Outcome, observations: Observation[]): string | undefined {
  if (observedVerdict === 'blocked') return undefined;
  if (heard(observations).some(({ answer }) => answer.decision === 'defer')) {
    return 'a hook defers the call, which stops it in print mode and is ignored in an interactive session';
  }
  return observations.find(({ hook, unobserved }) => unobserved !== undefined && !hook.async)?.unobserved;
}
