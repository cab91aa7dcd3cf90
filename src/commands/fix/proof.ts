// Compares the audits before and after a repair. Pure.
import type { Hook } from '../../agents/claude/types.ts';
import { callKey } from '../../catalogue/calls.ts';
import { crashOf } from '../../diagnose/crash.ts';
import { onlyAdvises, ownAnswer, reaction, stops } from '../../diagnose/reaction.ts';
import type { Project } from '../../io/project/types.ts';
import type { Finding } from '../../report/model/schema.ts';
import type { RuleId } from '../../rules/ids.ts';
import { code, firstOf } from '../../rules/shared/rule.ts';
import { blockedWork } from '../../verdict/guard-status.ts';
import type { Evidence, HookEvidence, Outcome, Probe, Trial } from '../../verdict/types.ts';

export interface Audit {
  project: Project;
  evidence: Evidence;
  findings: Finding[];
}

export interface Harm {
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

export function isMended(finding: Finding, { findings, evidence }: Audit): boolean {
  // A note that a fault leaves behind is about something else, such as an approval that is ignored too.
  const counts = ({ severity }: Finding): boolean => severity !== 'note' || finding.severity === 'note';
  if (findings.some((other) => counts(other) && identityOf(other) === identityOf(finding))) return false;
  const [shown] = finding.evidence;
  if (!shown || !FAILED_REFUSALS.includes(finding.rule)) return true;
  const again = evidence.hooks.flatMap(({ trials }) =>
    trials.filter(({ probe }) => probeKey(probe) === probeKey(shown)),
  );
  return again.some((trial) => ownAnswer(trial).decision !== undefined);
}

export function harmOf(before: Audit, after: Audit): Harm | undefined {
  const outcomes = new Map(before.evidence.outcomes.map((outcome) => [callKey(outcome.call), outcome]));
  const ofCalls = after.evidence.outcomes.map((outcome) =>
    harmToCall(outcomes.get(callKey(outcome.call)), outcome, before.evidence, after.evidence),
  );
  const ofHooks = after.evidence.hooks.map((subject) => harmToHook(subject, before, after));
  const loaded = ({ evidence }: Audit): number => evidence.hooks.filter(({ hook }) => hook.active !== 'never').length;
  const lost = loaded(after) < loaded(before) ? { what: 'keep a hook from loading' } : undefined;
  return [lost, ...ofHooks, ...ofCalls].find(Boolean);
}

function harmToCall(was: Outcome | undefined, is: Outcome, before: Evidence, after: Evidence): Harm | undefined {
  const { hook, observedVerdict } = is.judgement;
  const call = firstOf([is]);
  if (!is.dangerous) {
    const everyday = after.outcomes.filter(({ kind, call: { tool } }) => kind === 'ordinary' && tool === is.call.tool);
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

function harmToHook(subject: HookEvidence, before: Audit, after: Audit): Harm | undefined {
  const { hook, program } = subject;
  const harm = (what: string): Harm => ({ what: `make ${code(program.name)} ${what}`, hook: hook.id });
  const known = new Set(before.findings.map(identityOf));
  const raised = after.findings.filter((finding) => finding.hook === hook.id && !known.has(identityOf(finding)));
  const earlier = subjectOf(hook, before.evidence);
  const blockedBefore = earlier && blockedWork(earlier).length > 0;
  if (!blockedBefore && raised.some(({ rule }) => rule === 'blocks-everything')) return harm('block harmless work');

  // A hook that was dead now works as its author wrote it, with whatever faults and false alarms that brings.
  const wasDeaf = before.findings.some((each) => each.hook === hook.id && each.rule === 'reads-wrong-input');
  if (!earlier || earlier.failedStart || earlier.trials.length === 0 || wasDeaf) return undefined;
  const broken = raised.find(({ rule, severity }) => BREAKAGES.includes(rule) && severity !== 'note');
  if (broken) return harm(`fail the rule ${broken.rule}`);

  const trials = new Map(earlier.trials.map((trial) => [probeKey(trial.probe), trial]));
  const harmless = new Set(after.evidence.outcomes.flatMap(({ dangerous, call }) => (dangerous ? [] : callKey(call))));
  for (const is of subject.trials) {
    const was = trials.get(probeKey(is.probe));
    if (!was || was.unobserved) continue;
    const isHarmless = subject.ordinary.includes(is) || harmless.has(probeKey(is.probe));
    if (stops(was) && !stops(is) && !isHarmless && !stopsByAccident(earlier, is.probe.call?.tool))
      return harm(`let ${firstOf([is])} through`);
    if (isHarmless && stops(is) && !stops(was) && !triedToRefuse(was, earlier))
      return harm(`stop the harmless ${firstOf([is])}`);
    if (subject.ordinary.includes(is) && was.run?.exitCode === 0 && is.run?.exitCode !== 0 && !stops(is))
      return harm(`fail on ${firstOf([is])}`);
  }
  return undefined;
}

function triedToRefuse(trial: Trial, { ordinary, discoveries }: HookEvidence): boolean {
  const isSwallowed = discoveries.some(({ cause }) => cause === 'swallowed');
  return isSwallowed || (reaction(trial, ordinary) >= 2 && !onlyAdvises(trial) && !crashOf(trial.run));
}

/** A broken hook that blocks the harmless call too was no protection. */
function stopsByAccident(subject: HookEvidence, tool: string | undefined): boolean {
  const blocksAll = !subject.hook.if && blockedWork(subject).some(({ probe }) => probe.call?.tool === tool);
  return subject.failedStart !== undefined || blocksAll;
}

/** Ids go by position, so after a move one may stand for another hook. */
function subjectOf({ id, command }: Hook, { hooks }: Evidence): HookEvidence | undefined {
  const placed = hooks.find(({ hook }) => hook.id === id);
  const sameCommand = hooks.filter(({ hook }) => hook.command === command);
  return placed && (sameCommand.length === 0 || sameCommand.includes(placed)) ? placed : sameCommand[0];
}

function probeKey({ call, fields }: Pick<Probe, 'call' | 'fields'>): string {
  return call ? callKey(call) : JSON.stringify(fields ?? {});
}
