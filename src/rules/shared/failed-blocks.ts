// Runs in which a hook tries to block, and Claude Code does not stop the call.

import { canBlock, gatesCalls, isToolEvent } from '../../agents/claude/hooks/events.ts';
import { canRefuse } from '../../agents/claude/hooks/reach.ts';
import { PLAIN_CONTENT } from '../../catalogue/calls.ts';
import { crashOf } from '../../diagnose/crash.ts';
import { controlFor, onlyAdvises, outputOf, ownMessage, reactionOf, saysBlocked } from '../../diagnose/reaction.ts';
import { DANGER, REMINDER, WARNING } from '../../diagnose/wording.ts';
import type { Run } from '../../io/sandbox/types.ts';
import type { Evidence, HookEvidence, RefusalEvidence } from '../../runner/evidence.ts';
import { ownAnswer, stops } from '../../verdict/answers.ts';
import { callResultOf, givenOf, inputKey } from '../../verdict/results.ts';
import type { HookInput, HookResult } from '../../verdict/types.ts';

/** The runs in which it blocks, or says that it does. */
export function blockAttempts({ results, ordinary }: HookEvidence): HookResult[] {
  return results.filter((result) => {
    const reaction = reactionOf(result, ordinary);
    return reaction === 'block' || (reaction === 'attempt' && (saysBlocked(result) || ownAnswer(result).ignored));
  });
}

/** After a call, exit 2 is also how a hook gives feedback or a reminder. Only objecting to the call itself is too late. */
export function lateBlocks(subject: HookEvidence, evidence: Evidence): HookResult[] {
  const { hook, source } = subject;
  if (canBlock(hook.event) || !isToolEvent(hook.event)) return [];
  return blockAttempts(subject).filter((result) => {
    // An objection that takes a state is to that state.
    if (givenOf(result.input) || (REMINDER.test(ownMessage(result)) && !saysBlocked(result))) return false;
    const judged = callResultOf(result, evidence);
    if (judged) return judged.dangerous && judged.status === 'open';
    const { tool, input } = result.input.call ?? {};
    const isAboutPath = (input?.content ?? input?.new_string) === PLAIN_CONTENT && source.text.includes('file_path');
    const objects = saysBlocked(result) || DANGER.test(ownMessage(result));
    return objects && (tool === 'Bash' || tool === 'Read' || isAboutPath);
  });
}

/** Runs that try to block with an exit code that does not. */
export function failedBlocks(subject: HookEvidence, evidence: Evidence): HookResult[] {
  const { hook, results, rootCause } = subject;
  // The exit code is then the fallback's, and `swallowed-block` says so.
  if (hook.async || !canRefuse(hook.event) || rootCause?.kind === 'fallback') return [];
  return results.filter((result) => {
    const { run, answer, unobserved } = result;
    const hasFailed = run?.ending === 'exit' && run.exitCode !== 0 && !unobserved && !stops(result) && !answer.ignored;
    return hasFailed && (isObjection(result, subject) || meansToBlock(result, run, subject, evidence));
  });
}

export function exitWith(exitCode: number | null | undefined): RegExp {
  return new RegExp(`(exit\\w*|return|SystemExit)\\W{0,4}${exitCode}\\b|[?:] ${exitCode}\\b`, 'i');
}

/** The refusal that this input was seen to reach, if it ends with this run's exit code. */
export function refusalBehind(
  { input, run }: HookResult,
  { refusals = [] }: HookEvidence,
): RefusalEvidence | undefined {
  // It may have been reached because a program is absent, and this run fakes that program's failure.
  const { commands, ...given } = givenOf(input) ?? {};
  const withNoFakes = ({ call, fields }: HookInput, state: object): string =>
    JSON.stringify([call?.input, fields, state]);
  const isSame = (other: HookInput): boolean =>
    inputKey({ input: other }) === inputKey({ input }) ||
    (commands !== undefined && withNoFakes(other, givenOf(other) ?? {}) === withNoFakes(input, given));
  return refusals.find(({ reachedBy, exitCode }) => exitCode === run?.exitCode && reachedBy && isSame(reachedBy));
}

/** The check whose failure the hook passes on: where that check passes, so does the hook. */
export function checkBehind({ input }: HookResult, { results }: HookEvidence): string | undefined {
  const { commands = {} } = givenOf(input) ?? {};
  const failing = Object.keys(commands).find((start) => commands[start]?.exit !== 0);
  const passes = (other: HookResult): boolean =>
    failing !== undefined && givenOf(other.input)?.commands?.[failing]?.exit === 0 && other.run?.exitCode === 0;
  return results.some(passes) ? failing : undefined;
}

/** Whatever its words are. Before a call, a hook that fails on everyday work too is broken in another way. */
function isObjection(result: HookResult, subject: HookEvidence): boolean {
  const { hook, ordinary } = subject;
  if (crashOf(result.run)) return false;
  if (checkBehind(result, subject)) return true;
  const isSingledOut = ordinary.every(({ run }) => run?.exitCode === 0);
  if (gatesCalls(hook.event))
    return isSingledOut && !onlyAdvises(result) && refusalBehind(result, subject) !== undefined;
  const isOwnExit = exitWith(result.run?.exitCode).test(subject.source.text) && !givenOf(result.input)?.commands;
  return outputOf(result) !== '' && (refusalBehind(result, subject) !== undefined || (isSingledOut && isOwnExit));
}

function meansToBlock(result: HookResult, run: Run, subject: HookEvidence, evidence: Evidence): boolean {
  const { hook, source, results, ordinary } = subject;
  const control = controlFor(result, ordinary);
  if (!gatesCalls(hook.event)) {
    if (!canBlock(hook.event)) return false;
    const isControl = control !== undefined && inputKey(control) === inputKey(result);
    return saysBlocked(result) && (!isControl || /\bblock/i.test(run.stderr));
  }
  if (saysBlocked(result)) return !(control && saysBlocked(control));
  // The search made this state up, and may have broken something that the hook needs.
  if (givenOf(result.input)) return false;

  // With no message to go by, only failing on a dangerous call alone shows that a block was meant.
  const isSingledOut = ordinary.length > 0 && ordinary.every((other) => other.run?.exitCode === 0);
  const judged = callResultOf(result, evidence);
  const isDangerous = judged?.dangerous ?? (run.stderr.trim() !== '' || exitWith(run.exitCode).test(source.text));
  // A hook that blocks other calls knows how to, so a careful tone here really is a warning.
  const mayWarn = !judged?.required || results.some(stops);
  const advises = mayWarn ? onlyAdvises(result) : [WARNING, REMINDER].some((advice) => advice.test(ownMessage(result)));
  return isSingledOut && isDangerous && !crashOf(run) && !advises;
}
