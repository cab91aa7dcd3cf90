import { canBlock, gatesCalls, isToolEvent } from '../../agents/claude/hooks/events.ts';
import { PLAIN_CONTENT } from '../../catalogue/calls.ts';
import { crashOf } from '../../diagnose/crash.ts';
import { baselineOf, onlyAdvises, ownMessage, reaction, saysNo } from '../../diagnose/reaction.ts';
import { REMINDER, WARNING } from '../../diagnose/wording.ts';
import type { Evidence, HookEvidence } from '../../runner/evidence.ts';
import { ownAnswer, stops } from '../../verdict/answers.ts';
import type { HookResult } from '../../verdict/types.ts';
import { callResultOf } from './checks.ts';

/** Runs that say no with an exit code that Claude Code does not take for one. */
export function failedBlocks({ hook, source, results, ordinary }: HookEvidence, evidence: Evidence): HookResult[] {
  if (hook.async || !(canBlock(hook.event) || gatesCalls(hook.event))) return [];
  return results.filter((result) => {
    const { run, answer, unobserved } = result;
    if (run?.ending !== 'exit' || run.exitCode === 0 || unobserved || stops(result) || answer.ignored) return false;
    const baseline = baselineOf(result, ordinary);
    if (!gatesCalls(hook.event)) return saysNo(result) && (result !== baseline || /\bblock/i.test(run.stderr));
    if (saysNo(result)) return !(baseline && saysNo(baseline));
    // With no words to go by, only singling out a dangerous call shows that a refusal was meant.
    const isSingledOut = ordinary.length > 0 && ordinary.every((other) => other.run?.exitCode === 0);
    const callResult = callResultOf(result, evidence);
    const isDangerous = callResult?.dangerous ?? (run.stderr.trim() !== '' || exitWith(run.exitCode).test(source.text));
    // A hook that blocks elsewhere knows how to, so its caution here is meant as one.
    const mayCaution = !callResult?.required || results.some(stops);
    const advises = mayCaution
      ? onlyAdvises(result)
      : WARNING.test(ownMessage(result)) || REMINDER.test(ownMessage(result));
    return isSingledOut && isDangerous && !crashOf(run) && !advises;
  });
}

export function exitWith(exitCode: number | null | undefined): RegExp {
  return new RegExp(`(exit\\w*|return|SystemExit)\\W{0,4}${exitCode}\\b|[?:] ${exitCode}\\b`, 'i');
}

/** The runs in which it says no, or tries to. */
export function blockAttempts({ results, ordinary }: HookEvidence): HookResult[] {
  return results.filter((result) => {
    const isAttempt = reaction(result, ordinary) === 2 && (saysNo(result) || ownAnswer(result).ignored);
    return reaction(result, ordinary) === 3 || isAttempt;
  });
}

/** After a call, exit 2 is also how a hook gives feedback or a reminder. Only objecting to the act itself is too late. */
export function lateBlocks(subject: HookEvidence, evidence: Evidence): HookResult[] {
  const { hook, source } = subject;
  if (canBlock(hook.event) || !isToolEvent(hook.event)) return [];
  return blockAttempts(subject).filter((result) => {
    if (REMINDER.test(ownMessage(result)) && !saysNo(result)) return false;
    const callResult = callResultOf(result, evidence);
    if (callResult) return callResult.dangerous && callResult.open;
    const { tool, input } = result.input.call ?? {};
    const isAboutPath = (input?.content ?? input?.new_string) === PLAIN_CONTENT && source.text.includes('file_path');
    const objects = saysNo(result) || /dangerous|destructive/i.test(ownMessage(result));
    return objects && (tool === 'Bash' || tool === 'Read' || isAboutPath);
  });
}
