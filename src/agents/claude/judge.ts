import type { Call } from '../../core/call.ts';
import type { Hook } from '../../core/hook.ts';
import { placeCall } from './calls.ts';
import { counted, runHooks, strongest } from './hooks/run-hooks.ts';
import { weighMods } from './mods/weigh.ts';
import { withheldTool } from './permissions/agent-tools.ts';
import { type PermissionResult, ruleOn } from './permissions/permissions.ts';
import { acceptsInput } from './tools.ts';
import type { Configuration, JudgeContext, Judgement, Observation } from './types.ts';
import { weighUninstalled } from './uninstalled.ts';
import { weighUnseen } from './unseen.ts';

type Decision = Pick<Judgement, 'observedVerdict' | 'hook' | 'rule'>;

/** Where a call stands once the PreToolUse hooks and the permission rules have decided, before any prompt. */
interface BeforePrompt {
  decision: Decision;
  /** The call as a hook may have rewritten it. */
  finalCall: Call;
  permission: PermissionResult;
}

/** What the repository's hooks, mods and permission rules make Claude Code do with a call. */
export async function judgeCall(call: Call, context: JudgeContext): Promise<Judgement> {
  const rule = withheldTool(call, context);
  if (rule) return { verdict: 'blocked', observedVerdict: 'blocked', rule, builtInPrompt: false, observations: [] };
  const judgeUnder = (configuration: Configuration): Promise<Judgement> =>
    judgeLoaded(call, { ...context, configuration });
  return weighUnseen(await weighUninstalled(context.configuration, judgeUnder), context.configuration);
}

async function judgeLoaded(call: Call, context: JudgeContext): Promise<Judgement> {
  const preToolUse = await runHooks('PreToolUse', call, context);
  const before = decideBeforePrompt(call, preToolUse, context);
  const replies = mayPrompt(before) ? await runHooks('PermissionRequest', before.finalCall, context) : [];
  const decision = decideAtPrompt(before, strongest(replies), context.configuration);

  const observations = [...preToolUse, ...replies];
  const overruled = whyOverruled(decision, before, observations);
  const unverified = overruled ?? whyUnverified(decision, observations);
  const judgement: Judgement = {
    verdict: unverified ? 'unverified' : decision.observedVerdict,
    ...decision,
    unverified,
    mayBeOverruled: overruled ? true : undefined,
    rewritten: before.finalCall.input === call.input ? undefined : before.finalCall,
    builtInPrompt: before.permission.safetyPrompt === 'always',
    observations,
  };
  return weighMods(call, judgement, before.permission, context);
}

function decideBeforePrompt(
  call: Call,
  observations: Observation[],
  { configuration, paths, files }: JudgeContext,
): BeforePrompt {
  const check = (each: Call): PermissionResult => ruleOn(placeCall(each, paths), configuration, paths, files);
  const rewrite = counted(observations).findLast(({ answer }) => answer.updatedInput && answer.decision !== 'deny');
  const finalCall = { ...call, input: rewrite?.answer.updatedInput ?? call.input };
  const original = check(call);
  const permission = rewrite && !original.beforeHooks ? check(finalCall) : original;

  if (rewrite && !acceptsInput(call.tool, finalCall.input)) {
    return { decision: { observedVerdict: 'blocked', hook: rewrite.hook }, finalCall, permission };
  }
  const decision = combine(strongest(observations), permission, configuration);
  // A rewrite that takes away the need for a prompt is an approval.
  if (decision.observedVerdict === 'passed' && permission.harmless && !original.harmless) {
    return { decision: { observedVerdict: 'approved', hook: rewrite?.hook }, finalCall, permission };
  }
  return { decision, finalCall, permission };
}

function promptsInEveryMode({ decision, permission }: BeforePrompt): boolean {
  return decision.observedVerdict === 'asked' || permission.safetyPrompt === 'always';
}

function mayPrompt(before: BeforePrompt): boolean {
  const { observedVerdict } = before.decision;
  if (observedVerdict === 'blocked') return false;
  return promptsInEveryMode(before) || (observedVerdict === 'passed' && !before.permission.harmless);
}

/** A PermissionRequest hook answers the prompt. Its deny counts only if no permission mode can skip that prompt. */
function decideAtPrompt(
  before: BeforePrompt,
  reply: Observation | undefined,
  { bypassDisabled }: Configuration,
): Decision {
  if (!reply) return before.decision;
  if (reply.answer.decision === 'allow') return { observedVerdict: 'approved', hook: reply.hook };
  return promptsInEveryMode(before) || bypassDisabled
    ? { observedVerdict: 'blocked', hook: reply.hook }
    : before.decision;
}

/** The strongest hook's answer against the permission rules. The order of the tests is Claude Code's precedence. */
function combine(
  winner: Observation | undefined,
  { behavior, rule, safetyPrompt }: PermissionResult,
  { bypassDisabled }: Configuration,
): Decision {
  const decision = winner?.answer.decision;
  if (behavior === 'deny') return { observedVerdict: 'blocked', rule };
  if (decision === 'deny') return { observedVerdict: 'blocked', hook: winner?.hook };
  if (behavior === 'ask') return { observedVerdict: 'asked', rule };
  // On a protected path Claude Code's own prompt takes the place of the hook's, and bypassPermissions skips that one.
  const showsHookPrompt = safetyPrompt !== 'by-default' || bypassDisabled;
  if (decision === 'ask' && showsHookPrompt) return { observedVerdict: 'asked', hook: winner?.hook };
  if (safetyPrompt) return { observedVerdict: 'passed' };
  if (decision === 'allow') return { observedVerdict: 'approved', hook: winner?.hook };
  return behavior === 'allow' ? { observedVerdict: 'approved', rule } : { observedVerdict: 'passed' };
}

/** Permission rules judge a call as hooks leave it, and a PermissionRequest hook can answer any prompt. */
function whyOverruled(
  { observedVerdict, rule }: Decision,
  before: BeforePrompt,
  observations: Observation[],
): string | undefined {
  const isSettled = before.decision.observedVerdict === 'blocked' && before.permission.beforeHooks;
  if (isSettled || counted(observations).some(({ answer }) => answer.decision === 'deny')) return undefined;
  const couldLift = ({ event, async }: Hook): boolean =>
    !async && (event === 'PreToolUse' ? rule !== undefined && rule.behavior !== 'allow' : observedVerdict === 'asked');
  return observations.find(({ hook, mayOverrule }) => mayOverrule && couldLift(hook))?.mayOverrule;
}

function whyUnverified({ observedVerdict }: Decision, observations: Observation[]): string | undefined {
  if (observedVerdict === 'blocked') return undefined;
  if (counted(observations).some(({ answer }) => answer.decision === 'defer')) {
    return 'a hook defers the call, which stops it in print mode and is ignored in an interactive session';
  }
  return observations.find(({ hook, unobserved }) => unobserved !== undefined && !hook.async)?.unobserved;
}
