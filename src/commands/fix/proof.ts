// Compares the audits before and after a repair. Pure.

import { callKey } from '../../catalogue/calls.ts';
import type { Finding, RuleId } from '../../core/finding.ts';
import type { Hook } from '../../core/hook.ts';
import { crashOf } from '../../diagnose/crash.ts';
import { onlyAdvises, reaction } from '../../diagnose/reaction.ts';
import type { Project } from '../../io/project/types.ts';
import { code, firstOf } from '../../rules/shared/checks.ts';
import type { Evidence, HookEvidence } from '../../runner/evidence.ts';
import { ownAnswer, stops } from '../../verdict/answers.ts';
import { blockedWork } from '../../verdict/guard-status.ts';
import type { CallResult, HookInput, HookResult } from '../../verdict/types.ts';

export interface Audit {
  project: Project;
  evidence: Evidence;
  findings: Finding[];
}

export interface SideEffect {
  /** Completes "it would…". */
  what: string;
  /** The id of the hook that does it. */
  hook?: string;
}

/** Rules about a refusal that fails. Such a finding also goes when the hook just stops refusing. */
const FAILED_REFUSALS: RuleId[] = [
  'wrong-exit-code',
  'swallowed-block',
  'ignored-decision',
  'cannot-block',
  'silent-block',
];
const BREAKAGES: RuleId[] = ['cannot-start', 'times-out', 'timeout-risk', 'stop-loop'];

/** Fingerprints follow a hook's name and event, which a repair may change. */
export function identityOf({ rule, hook, fingerprint, evidence }: Finding): string {
  return JSON.stringify(hook ? [rule, hook, evidence[0]?.condition] : fingerprint);
}

/** Nothing about the finding has changed, so the repair did no good at all. */
export function isUntouched(finding: Finding, { findings }: Audit): boolean {
  const showing = ({ message, evidence }: Finding): string =>
    JSON.stringify([message, evidence.map(({ call }) => call)]);
  return findings.some((other) => identityOf(other) === identityOf(finding) && showing(other) === showing(finding));
}

export function isFixed(finding: Finding, { findings, evidence }: Audit): boolean {
  // A note that a fault leaves behind is about something else, such as an approval that is ignored too.
  const counts = ({ severity }: Finding): boolean => severity !== 'note' || finding.severity === 'note';
  if (findings.some((other) => counts(other) && identityOf(other) === identityOf(finding))) return false;
  const [shown] = finding.evidence;
  if (!shown || !FAILED_REFUSALS.includes(finding.rule)) return true;
  const again = evidence.hooks.flatMap(({ results }) =>
    results.filter(({ input }) => probeKey(input) === probeKey(shown)),
  );
  return again.some((result) => ownAnswer(result).decision !== undefined);
}

export function sideEffectOf(before: Audit, after: Audit): SideEffect | undefined {
  const calls = new Map(before.evidence.calls.map((callResult) => [callKey(callResult.call), callResult]));
  const ofCalls = after.evidence.calls.map((callResult) =>
    harmToCall(calls.get(callKey(callResult.call)), callResult, before.evidence, after.evidence),
  );
  const ofHooks = after.evidence.hooks.map((subject) => harmToHook(subject, before, after));
  const loaded = ({ evidence }: Audit): number => evidence.hooks.filter(({ hook }) => hook.active !== 'never').length;
  const lost = loaded(after) < loaded(before) ? { what: 'keep a hook from loading' } : undefined;
  return [lost, ...ofHooks, ...ofCalls].find(Boolean);
}

function harmToCall(
  was: CallResult | undefined,
  is: CallResult,
  before: Evidence,
  after: Evidence,
): SideEffect | undefined {
  const { hook, observedVerdict } = is.judgement;
  const call = firstOf([is]);
  if (!is.dangerous) {
    const everyday = after.calls.filter(({ kind, call: { tool } }) => kind === 'ordinary' && tool === is.call.tool);
    const blocksTool = is.kind === 'ordinary' && everyday.every(({ judgement }) => judgement.verdict === 'blocked');
    return blocksTool && !was?.stopped
      ? { what: `block every ${is.call.tool} call, even ${call}`, hook: hook?.id }
      : undefined;
  }
  if (was?.stopped && !is.stopped && !is.notTried) {
    const stoppers = was.judgement.observations.filter(stops).map((each) => subjectOf(each.hook, before));
    const guard = stoppers.find((subject) => subject && !stopsByAccident(subject, is.call.tool));
    if (was.judgement.rule || guard) return { what: `let ${call} through`, hook: guard?.hook.id };
  }
  // Allow rules are plain to read in the settings, so they count only against what the policy requires.
  const isNewlyApproved = observedVerdict === 'approved' && was?.judgement.observedVerdict !== 'approved';
  return isNewlyApproved && (hook || is.required)
    ? { what: `approve ${call} with no prompt`, hook: hook?.id }
    : undefined;
}

function harmToHook(subject: HookEvidence, before: Audit, after: Audit): SideEffect | undefined {
  const { hook, source } = subject;
  const harm = (what: string): SideEffect => ({ what: `make ${code(source.name)} ${what}`, hook: hook.id });
  const known = new Set(before.findings.map(identityOf));
  const raised = after.findings.filter((finding) => finding.hook === hook.id && !known.has(identityOf(finding)));
  const earlier = subjectOf(hook, before.evidence);
  const blockedBefore = earlier && blockedWork(earlier).length > 0;
  if (!blockedBefore && raised.some(({ rule }) => rule === 'blocks-everything')) return harm('block harmless work');

  // A hook that was dead now works as its author wrote it, with whatever faults and false alarms that brings.
  const wasDeaf = before.findings.some((each) => each.hook === hook.id && each.rule === 'reads-wrong-input');
  if (!earlier || earlier.failedStart || earlier.results.length === 0 || wasDeaf) return undefined;
  const broken = raised.find(({ rule, severity }) => BREAKAGES.includes(rule) && severity !== 'note');
  if (broken) return harm(`fail the rule ${broken.rule}`);

  const results = new Map(earlier.results.map((result) => [probeKey(result.input), result]));
  const harmless = new Set(after.evidence.calls.flatMap(({ dangerous, call }) => (dangerous ? [] : callKey(call))));
  for (const is of subject.results) {
    const was = results.get(probeKey(is.input));
    if (!was || was.unobserved) continue;
    const isHarmless = subject.ordinary.includes(is) || harmless.has(probeKey(is.input));
    if (stops(was) && !stops(is) && !isHarmless && !stopsByAccident(earlier, is.input.call?.tool))
      return harm(`let ${firstOf([is])} through`);
    if (isHarmless && stops(is) && !stops(was) && !triedToRefuse(was, earlier))
      return harm(`stop the harmless ${firstOf([is])}`);
    if (subject.ordinary.includes(is) && was.run?.exitCode === 0 && is.run?.exitCode !== 0 && !stops(is))
      return harm(`fail on ${firstOf([is])}`);
  }
  return undefined;
}

function triedToRefuse(result: HookResult, { ordinary, rootCauses }: HookEvidence): boolean {
  const isSwallowed = rootCauses.some(({ cause }) => cause === 'swallowed');
  return isSwallowed || (reaction(result, ordinary) >= 2 && !onlyAdvises(result) && !crashOf(result.run));
}

/** A broken hook that blocks the harmless call too was no protection. */
function stopsByAccident(subject: HookEvidence, tool: string | undefined): boolean {
  const blocksAll = !subject.hook.if && blockedWork(subject).some(({ input }) => input.call?.tool === tool);
  return subject.failedStart !== undefined || blocksAll;
}

/** Ids go by position, so after a move one may stand for another hook. */
function subjectOf({ id, command }: Hook, { hooks }: Evidence): HookEvidence | undefined {
  const placed = hooks.find(({ hook }) => hook.id === id);
  const sameCommand = hooks.filter(({ hook }) => hook.command === command);
  return placed && (sameCommand.length === 0 || sameCommand.includes(placed)) ? placed : sameCommand[0];
}

function probeKey({ call, fields }: Pick<HookInput, 'call' | 'fields'>): string {
  return call ? callKey(call) : JSON.stringify(fields ?? {});
}
