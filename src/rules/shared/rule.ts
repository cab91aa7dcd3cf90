// What a rule is, and the judgements that several rules share.
import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import { isUnreachable } from '../../agents/claude/hooks/reach.ts';
import type { Call, Hook, Location } from '../../agents/claude/types.ts';
import { callKey } from '../../catalogue/calls.ts';
import { describeCall } from '../../catalogue/describe.ts';
import { clip } from '../../core/text/plain.ts';
import { reaction, stops } from '../../diagnose/reaction.ts';
import { looksLikeGuard } from '../../hook-source/read.ts';
import type { Evidence, HookEvidence, Outcome, Trial } from '../../verdict/types.ts';
import type { Severity } from '../ids.ts';

export interface Complaint {
  severity: Severity;
  message: string;
  repair: string;
  /** Defaults to the hook's command. */
  at?: Location;
  hook?: Hook;
  guard?: string;
  /** Tells apart one rule's complaints about the same hook or guard. */
  subject?: string;
  /** What shows it, most telling first. */
  shown?: (Outcome | Trial)[];
}

export type Rule = (evidence: Evidence) => Complaint[];

type HookCheck = (subject: HookEvidence, evidence: Evidence) => Complaint | Complaint[] | undefined;

/** A rule that looks at each hook that Claude Code loads. */
export function eachLoadedHook(check: HookCheck): Rule {
  return (evidence) =>
    evidence.hooks
      .filter(({ hook }) => hook.active !== 'never')
      .flatMap((subject) => [check(subject, evidence) ?? []].flat().map((found) => ({ hook: subject.hook, ...found })));
}

/** The same for hooks that calls reach, and that start. Until one does, nothing else about it matters. */
export function eachStartedHook(check: HookCheck): Rule {
  return eachLoadedHook((subject, evidence) =>
    subject.failedStart || isUnreachable(subject.hook) ? undefined : check(subject, evidence),
  );
}

/** Whether the hook is there to stop calls, going by what it did or else by its text. */
export function isGuard({ hook, program, trials, ordinary }: HookEvidence): boolean {
  if (!gatesCalls(hook.event)) return false;
  return looksLikeGuard(program) || trials.some((trial) => reaction(trial, ordinary) === 3);
}

/** For a fault that makes these refusals fail: an error if the guard is dead, or a required call gets through. */
export function harmOf(subject: HookEvidence, failed: Trial[], evidence: Evidence): Severity {
  const { hook, trials } = subject;
  if (!gatesCalls(hook.event) || hook.active !== 'always') return 'warning';
  const letsRequiredThrough = failed.some((trial) => {
    const outcome = outcomeOf(trial, evidence);
    return outcome?.open && outcome.required;
  });
  return letsRequiredThrough || !trials.some(stops) ? 'error' : 'warning';
}

export function outcomeOf({ probe: { call } }: Trial, { outcomes }: Evidence): Outcome | undefined {
  const key = call && callKey(call);
  return outcomes.find((outcome) => outcome.call === call) ?? outcomes.find((each) => callKey(each.call) === key);
}

/** The calls that get through because these runs failed or, if none does, the runs themselves. */
export function consequences(failed: Trial[], evidence: Evidence): (Outcome | Trial)[] {
  const open = failed
    .flatMap((trial) => outcomeOf(trial, evidence) ?? [])
    .filter((each) => each.open && each.dangerous);
  return open.length > 0 ? worstFirst([...new Set(open)]) : failed.slice(0, 3);
}

/** Leads with a required call that would really run: Claude Code itself prompts before `rm -rf ~`. */
export function worstFirst(outcomes: Outcome[]): Outcome[] {
  const rank = ({ required, judgement }: Outcome): number => (required ? 0 : 2) + (judgement.builtInPrompt ? 1 : 0);
  return outcomes.toSorted((a, b) => rank(a) - rank(b));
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

export function callOf(shown: Outcome | Trial | undefined): Call | undefined {
  return shown && ('probe' in shown ? shown.probe.call : shown.call);
}

/** Names the first of what is shown. */
export function firstOf([first]: (Outcome | Trial)[]): string {
  const call = callOf(first);
  return call ? code(describeCall(call)) : 'its input';
}
