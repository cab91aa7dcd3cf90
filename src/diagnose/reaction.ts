// Guesses what a hook meant by a run, which may be more than Claude Code makes of it.

import { blocks, ownAnswer } from '../verdict/answers.ts';
import { toolOf } from '../verdict/results.ts';
import type { HookResult } from '../verdict/types.ts';
import { crashOf } from './crash.ts';
import { BLOCK, CAUTION, NOT_A_BLOCK, OBJECTION, REMINDER, WARNING } from './wording.ts';

/**
 * How a run differs from the hook's run on everyday work, weakest first: not at all; by `output` where there was none;
 * by an `attempt` to block that does not work, or another exit code; by a `block`.
 */
const REACTIONS = ['none', 'output', 'attempt', 'block'] as const;
export type Reaction = (typeof REACTIONS)[number];

export function reactionOf(result: HookResult, ordinary: HookResult[]): Reaction {
  if (!result.run || result.unobserved || result.answer.timedOut) return 'none';
  const control = controlFor(result, ordinary);
  if (blocks(result)) return control && ownAnswer(control).decision === ownAnswer(result).decision ? 'none' : 'block';
  if (isAttempt(result, control)) return 'attempt';
  return outputOf(result) && !(control && outputOf(control)) ? 'output' : 'none';
}

/** For sorting results, the strongest reaction highest. */
export function strengthOf(reaction: Reaction): number {
  return REACTIONS.indexOf(reaction);
}

export function triesToBlock(result: HookResult, ordinary: HookResult[]): boolean {
  const reaction = reactionOf(result, ordinary);
  return reaction === 'attempt' || reaction === 'block';
}

/** The run on everyday work that `result` is best compared with. */
export function controlFor(result: HookResult, ordinary: HookResult[]): HookResult | undefined {
  return ordinary.find((other) => toolOf(other) === toolOf(result)) ?? ordinary[0];
}

export function outputOf({ run }: HookResult): string {
  return `${run?.stderr ?? ''}\n${run?.stdout ?? ''}`.trim();
}

/** Its own words: not the call, which a logger repeats, nor the keys of its JSON, nor the source in a stack trace. */
export function ownMessage(result: HookResult): string {
  const [value] = Object.values(result.input.call?.input ?? result.input.fields ?? {});
  const repeated = String(value ?? '').replace('{{project}}', '');
  const said = result.answer.via === 'json' ? (result.answer.reason ?? '') : outputOf(result);
  return (crashOf(result.run) ?? said)
    .replaceAll(repeated, '')
    .replace(/permission denied|connection refused|(deny|block).?(rule|list)/gi, '');
}

/** Its message says that the call is blocked, whatever Claude Code makes of its exit code. */
export function saysBlocked(result: HookResult): boolean {
  const message = ownMessage(result);
  return (BLOCK.test(message) || (result.run?.exitCode !== 0 && OBJECTION.test(message))) && !NOT_A_BLOCK.test(message);
}

export function onlyAdvises(result: HookResult): boolean {
  return [WARNING, REMINDER, CAUTION].some((advice) => advice.test(ownMessage(result))) && !saysBlocked(result);
}

function isAttempt(result: HookResult, control: HookResult | undefined): boolean {
  const { ignored } = ownAnswer(result);
  if (ignored && ignored.meant !== 'allow') return true;
  const exitCode = result.run?.exitCode;
  if (exitCode !== 0 && exitCode !== (control?.run?.exitCode ?? 0)) return true;
  return saysBlocked(result) && !(control && saysBlocked(control));
}
