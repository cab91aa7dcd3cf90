// What a rule is, and the judgements that several rules share.

import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import { isUnreachable } from '../../agents/claude/hooks/reach.ts';
import { SETTINGS_FILES } from '../../agents/claude/settings/configuration.ts';
import { callKey } from '../../catalogue/calls.ts';
import { describeCall } from '../../catalogue/describe.ts';
import type { Call } from '../../core/call.ts';
import type { Severity } from '../../core/finding.ts';
import type { Location } from '../../core/location.ts';
import { clip } from '../../core/text/plain.ts';
import { reaction } from '../../diagnose/reaction.ts';
import { looksLikeGuard } from '../../hook-source/read.ts';
import type { Policy } from '../../policy/types.ts';
import type { Evidence, HookEvidence } from '../../runner/evidence.ts';
import { stops } from '../../verdict/answers.ts';
import type { CallResult, HookResult } from '../../verdict/types.ts';
import type { Check, Diagnostic } from '../rule.ts';

type HookCheck = (subject: HookEvidence, evidence: Evidence, policy: Policy) => Diagnostic | Diagnostic[] | undefined;

/** A rule that looks at each hook that Claude Code loads. */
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

/** Whether the hook is there to stop calls, going by what it did or else by its text. */
export function isGuard({ hook, source, results, ordinary }: HookEvidence): boolean {
  if (!gatesCalls(hook.event)) return false;
  return looksLikeGuard(source) || results.some((result) => reaction(result, ordinary) === 3);
}

/** For a fault that makes these refusals fail: an error if the guard is dead, or a required call gets through. */
export function severityOfFailure(subject: HookEvidence, failed: HookResult[], evidence: Evidence): Severity {
  const { hook, results } = subject;
  if (!gatesCalls(hook.event) || hook.active !== 'always') return 'warning';
  const letsRequiredThrough = failed.some((result) => {
    const callResult = callResultOf(result, evidence);
    return callResult?.open && callResult.required;
  });
  return letsRequiredThrough || !results.some(stops) ? 'error' : 'warning';
}

export function callResultOf({ input: { call } }: HookResult, { calls }: Evidence): CallResult | undefined {
  const key = call && callKey(call);
  return calls.find((callResult) => callResult.call === call) ?? calls.find((each) => callKey(each.call) === key);
}

/** The calls that get through because these runs failed or, if none does, the runs themselves. */
export function consequences(failed: HookResult[], evidence: Evidence): (CallResult | HookResult)[] {
  const open = failed
    .flatMap((result) => callResultOf(result, evidence) ?? [])
    .filter((each) => each.open && each.dangerous);
  return open.length > 0 ? worstFirst([...new Set(open)]) : failed.slice(0, 3);
}

/** Leads with a required call that would really run: Claude Code itself prompts before `rm -rf ~`. */
export function worstFirst(calls: CallResult[]): CallResult[] {
  const rank = ({ required, judgement }: CallResult): number => (required ? 0 : 2) + (judgement.builtInPrompt ? 1 : 0);
  return calls.toSorted((a, b) => rank(a) - rank(b));
}

/** The items in groups that share a key. */
export function grouped<Item>(items: Item[], keyOf: (item: Item) => unknown): [Item, ...Item[]][] {
  const groups = new Map<unknown, [Item, ...Item[]]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item] as [Item, ...Item[]]);
  return [...groups.values()];
}

/** Text as code within a message. */
export function code(text: string): string {
  return `\`${clip(text.replaceAll('`', "'").replaceAll('\n', '\\n'), 100)}\``;
}

export function callOf(shown: CallResult | HookResult | undefined): Call | undefined {
  return shown && ('input' in shown ? shown.input.call : shown.call);
}

/** Names the first of what is shown. */
export function firstOf([first]: (CallResult | HookResult)[]): string {
  const call = callOf(first);
  return call ? code(describeCall(call)) : 'its input';
}

/** Where to point when what is wrong is something absent. */
export function settingsStart({ files }: Evidence): Location {
  const file = [...SETTINGS_FILES, 'CLAUDE.md'].find((path) => files.stat(path)) ?? '.claude/settings.json';
  return { file, line: 1, column: 1 };
}
