// How rules go through the hooks, and rate what they find.

import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import { isUnreachable } from '../../agents/claude/hooks/reach.ts';
import { preferring } from '../../core/collections.ts';
import type { Severity } from '../../core/finding.ts';
import type { Hook } from '../../core/hook.ts';
import { reactionOf } from '../../diagnose/reaction.ts';
import { looksLikeGuard } from '../../diagnose/wording.ts';
import type { Policy } from '../../policy/types.ts';
import type { Evidence, HookEvidence } from '../../runner/evidence.ts';
import { stops } from '../../verdict/answers.ts';
import { callResultOf } from '../../verdict/results.ts';
import type { CallResult, HookResult } from '../../verdict/types.ts';
import type { Check, Diagnostic } from '../rule.ts';

export const MAX_SHOWN_RUNS = 3;

type HookCheck = (subject: HookEvidence, evidence: Evidence, policy: Policy) => Diagnostic | Diagnostic[] | undefined;

/** A check of each hook that Claude Code loads. */
export function eachLoadedHook(check: HookCheck): Check {
  return (evidence, policy) =>
    evidence.hooks
      .filter(({ hook }) => hook.active !== 'never')
      .flatMap((subject) =>
        [check(subject, evidence, policy) ?? []].flat().map((found) => ({ hook: subject.hook, ...found })),
      );
}

/** The same for hooks that calls reach, and that start. Until one does, nothing else about it matters. */
export function eachStartedHook(check: HookCheck): Check {
  return eachLoadedHook((subject, evidence, policy) =>
    subject.failedStart || isUnreachable(subject.hook) ? undefined : check(subject, evidence, policy),
  );
}

/** Whether the hook is there to stop calls, going by what it did or else by its source. */
export function isProtective({ hook, source, results, ordinary }: HookEvidence): boolean {
  if (!gatesCalls(hook.event)) return false;
  return looksLikeGuard(source) || results.some((result) => reactionOf(result, ordinary) === 'block');
}

/** Whether a block from this hook keeps a call or a prompt from running. */
export function canBlockWork({ event }: Hook): boolean {
  return event === 'PreToolUse' || event === 'UserPromptSubmit';
}

/** For a problem that makes these blocks fail: an error if the hook stops nothing, or a required call gets through. */
export function severityOfFailure({ hook, results }: HookEvidence, failed: HookResult[], evidence: Evidence): Severity {
  if (!gatesCalls(hook.event) || hook.active !== 'always') return 'warning';
  return openCallsOf(failed, evidence).some(({ required }) => required) || !results.some(stops) ? 'error' : 'warning';
}

/** The dangerous calls that get through because these runs failed or, if none does, the runs themselves. */
export function consequences(failed: HookResult[], evidence: Evidence): (CallResult | HookResult)[] {
  const open = openCallsOf(failed, evidence);
  return open.length > 0 ? worstFirst(open) : failed.slice(0, MAX_SHOWN_RUNS);
}

/** Leads with a required call that would really run: Claude Code itself prompts before `rm -rf ~`. */
export function worstFirst(calls: CallResult[]): CallResult[] {
  return preferring(
    calls,
    ({ required }) => required,
    ({ judgement }) => !judgement.builtInPrompt,
  );
}

function openCallsOf(results: HookResult[], evidence: Evidence): CallResult[] {
  const calls = new Set(results.flatMap((result) => callResultOf(result, evidence) ?? []));
  return [...calls].filter(({ status, dangerous }) => status === 'open' && dangerous);
}
