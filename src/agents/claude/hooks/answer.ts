import type { Hook } from '../../../core/hook.ts';
import type { Run } from '../../../io/sandbox/types.ts';
import type { Answer } from '../types.ts';
import { EVENTS } from './events.ts';
import { ignoredDecision } from './ignored-decision.ts';
import { decisionIn, isBrokenJson, outputError, parseObject } from './output.ts';

/** How Claude Code reads one run. An async hook's answer is read too, though nothing waits for it. */
export function readAnswer(hook: Hook, run: Run): Answer {
  if (run.ms >= hook.timeoutMs) return { ...onFailure(hook, 'The hook timed out.'), timedOut: true };
  if (run.ending === 'cut-off') return {};

  const answer = effectiveAnswer(hook, run);
  const ignored = answer.decision === 'deny' ? undefined : ignoredDecision(hook.event, run, answer.decision);
  return ignored ? { ...answer, ignored } : answer;
}

/** Whether Claude Code waits for the run. One that it leaves in the background decides nothing. */
export function isAwaited(hook: Hook, run?: Run): boolean {
  const firstLine = run?.stdout.trimStart().split('\n', 1)[0] ?? '';
  return !hook.async && !(firstLine.includes('async') && parseObject(firstLine)?.async === true);
}

/** The answer that Claude Code acts on, from the exit code and stdout of a run that ended in time. */
function effectiveAnswer(hook: Hook, run: Run): Answer {
  const { event } = hook;
  const { exitCode } = run;
  const stderr = run.stderr.trim() || undefined;
  const { printed, isMalformed } = readStdout(event, run.stdout.trim());

  if (printed.decision === 'deny') {
    return { ...printed, via: 'json', reason: printed.reason || (exitCode === 2 ? stderr : undefined) };
  }
  const exitBlocks = event === 'WorktreeCreate' ? exitCode !== 0 : exitCode === 2;
  if (exitBlocks && event !== 'PermissionRequest') return { decision: 'deny', via: 'exit-code', reason: stderr };

  const failed = isMalformed || (exitCode !== 0 && !exitBlocks);
  if (failed && hook.blocksOnFailure) return onFailure(hook, stderr ?? 'The hook failed.');
  if (printed.decision) return { ...printed, via: 'json' };
  return printed.updatedInput ? printed : {};
}

/** Stdout is malformed if it looks like a JSON object and is not a valid answer. Plain text is not. */
function readStdout(event: string, stdout: string): { printed: Answer; isMalformed: boolean } {
  const output = parseObject(stdout);
  if (!output) return { printed: {}, isMalformed: isBrokenJson(stdout) };
  const isMalformed = outputError(event, output) !== undefined;
  return { printed: isMalformed ? survivingBlock(event, output) : decisionIn(event, output), isMalformed };
}

/** A valid `hookSpecificOutput` that names another event is an error, but a top-level block beside it still counts. */
function survivingBlock(event: string, output: Record<string, unknown>): Answer {
  const named = String(Object(output.hookSpecificOutput).hookEventName);
  const survives = output.decision === 'block' && EVENTS.includes(named) && !outputError(named, output);
  return survives ? decisionIn(event, { ...output, hookSpecificOutput: undefined }) : {};
}

function onFailure({ blocksOnFailure }: Hook, reason: string): Answer {
  return blocksOnFailure ? { decision: 'deny', via: 'on-failure', reason } : {};
}
