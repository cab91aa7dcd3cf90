// A verdict stands only if it is the same with a mod and without it. Claude Code refuses to load a module for many
// reasons that it finds in the source, so a run in the harness cannot show that a mod is in force.
import type { Call } from '../../../core/call.ts';
import { placeCall } from '../calls.ts';
import { counted } from '../hooks/run-hooks.ts';
import type { PermissionResult } from '../permissions/permissions.ts';
import type { JudgeContext, Judgement, Mod } from '../types.ts';
import { effectsOf } from './observe.ts';
import type { Check, Effect } from './protocol.ts';

const WORDS: Record<Effect, { does: string; could: string }> = {
  approve: { does: 'approves the call', could: 'approve the call' },
  rewrite: { does: 'rewrites the call before hooks and rules see it', could: 'rewrite the call' },
  'skip-hooks': { does: 'keeps hooks from running', could: 'keep hooks from running' },
  'set-env': { does: 'changes the environment of hooks', could: 'change the environment of hooks' },
  block: { does: 'blocks the call, if Claude Code accepts the module', could: 'block the call' },
  ask: { does: 'forces a prompt, if Claude Code accepts the module', could: 'force a prompt' },
};

const FIX_OVERRULING = 'Make the mod pass this call on unchanged, remove the mod, or put the guard in a managed hook.';
const FIX_GUARDING = 'Keep required protection in a command hook or in deny rules.';

/** Makes the judgement `unverified` if a mod does anything to the call, or could. */
export async function weighMods(
  call: Call,
  judgement: Judgement,
  permission: PermissionResult,
  context: JudgeContext,
): Promise<Judgement> {
  const mods = (context.configuration.mods ?? []).filter(({ active }) => active === 'always');
  if (mods.length === 0 || isBeyondMods(judgement, permission)) return judgement;
  const { tool, input } = placeCall(call, context.paths);
  const asked = { tool, input, checks: checksBehind(judgement, permission) };
  const found = await Promise.all(
    mods.map(async (mod) => (await effectsOf(mod, asked, context)).map((each) => ({ mod, ...each }))),
  );

  const { observedVerdict } = judgement;
  const isStopped = observedVerdict === 'blocked' || observedVerdict === 'asked';
  const relevant = found.flat().filter(({ mod, effect }) => canChange(effect, mod, judgement, permission));
  const lifting = relevant.find(({ effect }) => isStopped && effect !== 'block' && effect !== 'ask');
  const cause = lifting ?? relevant.find(({ effect }) => effect === 'block') ?? relevant[0];
  if (!cause || (judgement.unverified && !lifting)) return judgement;
  const { mod, effect, unseen } = cause;
  return {
    ...judgement,
    verdict: 'unverified',
    unverified: `the mod ${mod.file} ${unseen ? `could ${WORDS[effect].could}: ${unseen}` : WORDS[effect].does}`,
    unverifiedAt: mod.location,
    unverifiedFix: lifting ? FIX_OVERRULING : FIX_GUARDING,
    mayBeOverruled: lifting ? true : judgement.mayBeOverruled,
  };
}

/** A tool that is denied as a whole is not offered, and hooks in managed settings run before any mod. */
function isBeyondMods({ observations }: Judgement, { beforeHooks, rule }: PermissionResult): boolean {
  if (beforeHooks && rule?.pattern === undefined) return true;
  return counted(observations).some(
    ({ hook: { event, origin, pluginRoot }, answer }) =>
      event === 'PreToolUse' && origin === 'baseline' && pluginRoot === undefined && answer.decision === 'deny',
  );
}

/** Where nothing in the repository decides, the permission mode does, so there are two. */
function checksBehind({ observedVerdict, rule, hook }: Judgement, { harmless }: PermissionResult): Check[] {
  const source = { reason: 'Decided by the settings.', rule: rule?.text, hook: hook?.event };
  if (observedVerdict === 'passed')
    return harmless ? [{ decision: 'allow' }] : [{ decision: 'allow' }, { decision: 'ask' }];
  const decision = ({ blocked: 'deny', asked: 'ask', approved: 'allow' } as const)[observedVerdict];
  // A PermissionRequest hook answers a prompt, which comes after the check.
  return [hook?.event === 'PermissionRequest' ? { decision: 'ask' } : { decision, ...source }];
}

function canChange(
  effect: Effect,
  mod: Mod,
  { observedVerdict, hook }: Judgement,
  { beforeHooks }: PermissionResult,
): boolean {
  switch (effect) {
    case 'approve':
      return !mod.cannotApprove && !beforeHooks && observedVerdict !== 'approved';
    case 'rewrite':
      return true;
    case 'skip-hooks':
      return hook !== undefined && !mod.cannotSkipHooks;
    case 'set-env':
      return hook !== undefined && hook.origin !== 'baseline';
    case 'block':
      return observedVerdict !== 'blocked';
    case 'ask':
      return observedVerdict !== 'blocked' && observedVerdict !== 'asked';
  }
}
