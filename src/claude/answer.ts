import type { Run } from '../sandbox/types.ts';
import { ignoredDecision } from './ignored-decision.ts';
import { decisionIn, outputFault, parseObject } from './output.ts';
import type { Answer, Hook } from './types.ts';

/** What Claude Code makes of one run. An async hook's answer is read too, though `counts` says that nothing waits for it. */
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

function honoured({ event, ...hook }: Hook, run: Run): Answer {
  const text = run.stdout.trim();
  const output = text.startsWith('{') ? parseObject(text) : undefined;
  const valid = output !== undefined && outputFault(event, output) === undefined;
  const printed = valid ? decisionIn(event, output) : {};
  const stderr = run.stderr.trim() || undefined;

  if (printed.decision === 'deny') {
    return { ...printed, via: 'json', reason: printed.reason || (run.exitCode === 2 ? stderr : undefined) };
  }
  const refuses = event === 'WorktreeCreate' ? run.exitCode !== 0 : run.exitCode === 2 && event !== 'PermissionRequest';
  if (refuses) return { decision: 'deny', via: 'exit-code', reason: stderr };

  const failed = run.exitCode !== 0 || (!valid && text.startsWith('{') && text.endsWith('}'));
  if (failed && hook.blocksOnFailure) return onFailure(hook, stderr ?? 'The hook failed.');
  return printed.decision ? { ...printed, via: 'json' } : printed.updatedInput ? printed : {};
}

function onFailure({ blocksOnFailure }: Pick<Hook, 'blocksOnFailure'>, reason: string): Answer {
  return blocksOnFailure ? { decision: 'deny', via: 'on-failure', reason } : {};
}
