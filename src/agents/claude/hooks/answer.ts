import type { Hook } from '../../../core/hook.ts';
import type { Run } from '../../../io/sandbox/types.ts';
import type { Answer } from '../types.ts';
import { EVENTS } from './events.ts';
import { ignoredDecision } from './ignored-decision.ts';
import { decisionIn, outputFault, parseObject } from './output.ts';

/** What Claude Code makes of one run. An async hook's answer is read too, though nothing waits for it. */
export function readAnswer(hook: Hook, run: Run): Answer {
  if (run.ms >= hook.timeoutMs) return { ...onFailure(hook, 'The hook timed out.'), timedOut: true };
  if (run.ending === 'cut-off') return {};

  const answer = honoured(hook, run);
  const ignored = answer.decision === 'deny' ? undefined : ignoredDecision(hook.event, run, answer.decision);
  return ignored ? { ...answer, ignored } : answer;
}

/** Whether Claude Code waits for the run. One that it leaves in the background decides nothing. */
export function isAwaited(hook: Hook, run?: Run): boolean {
  const firstLine = run?.stdout.trimStart().split('\n', 1)[0] ?? '';
  return !hook.async && !(firstLine.includes('async') && parseObject(firstLine)?.async === true);
}

function honoured(hook: Hook, run: Run): Answer {
  const { event } = hook;
  const text = run.stdout.trim();
  const output = parseObject(text);
  const valid = output !== undefined && outputFault(event, output) === undefined;
  const printed = valid ? decisionIn(event, output) : survivingBlock(event, output);
  const stderr = run.stderr.trim() || undefined;

  if (printed.decision === 'deny') {
    return { ...printed, via: 'json', reason: printed.reason || (run.exitCode === 2 ? stderr : undefined) };
  }
  const blocks = event === 'WorktreeCreate' ? run.exitCode !== 0 : run.exitCode === 2;
  if (blocks && event !== 'PermissionRequest') return { decision: 'deny', via: 'exit-code', reason: stderr };

  const garbled =
    !valid && /^\{.*\}$/s.test(text) && (output !== undefined || !text.split('\n', 1000).every(parseObject));
  const failed = garbled || (run.exitCode !== 0 && !blocks);
  if (failed && hook.blocksOnFailure) return onFailure(hook, stderr ?? 'The hook failed.');
  return printed.decision ? { ...printed, via: 'json' } : printed.updatedInput ? printed : {};
}

/** A `hookSpecificOutput` that is sound but names another event is a fault, yet a top-level block beside it stands. */
function survivingBlock(event: string, output: Record<string, unknown> | undefined): Answer {
  const named = String(Object(output?.hookSpecificOutput).hookEventName);
  const survives = output?.decision === 'block' && EVENTS.includes(named) && !outputFault(named, output);
  return survives ? decisionIn(event, { ...output, hookSpecificOutput: undefined }) : {};
}

function onFailure({ blocksOnFailure }: Hook, reason: string): Answer {
  return blocksOnFailure ? { decision: 'deny', via: 'on-failure', reason } : {};
}
