// Compares the audits before and after a fix, to see whether it made anything worse. Pure.

import { isUnreachable } from '../../agents/claude/hooks/reach.ts';
import { callKey } from '../../catalogue/calls.ts';
import type { Finding } from '../../core/finding.ts';
import type { Hook } from '../../core/hook.ts';
import { crashOf } from '../../diagnose/crash.ts';
import { onlyAdvises, triesToBlock } from '../../diagnose/reaction.ts';
import { hasTrait } from '../../rules/index.ts';
import { code, firstOf } from '../../rules/shared/messages.ts';
import type { Evidence, HookEvidence } from '../../runner/evidence.ts';
import { stops } from '../../verdict/answers.ts';
import { blockedWork, blocksTool } from '../../verdict/guard-status.ts';
import { evidenceFor, includesInput, inputKey, toolOf } from '../../verdict/results.ts';
import type { CallResult, HookResult } from '../../verdict/types.ts';
import type { Audit } from '../pipeline/project.ts';
import { identityOf, payloadKey } from './proof.ts';

export interface SideEffect {
  /** Completes "it would…". */
  what: string;
  /** The id of the hook that does it. */
  hook?: string;
}

export function sideEffectOf(before: Audit, after: Audit): SideEffect | undefined {
  const loaded = ({ evidence }: Audit): number => evidence.hooks.filter(({ hook }) => hook.active !== 'never').length;
  if (loaded(after) < loaded(before)) return { what: 'keep a hook from loading' };

  const onHooks = after.evidence.hooks.map((subject) => {
    const what = changeInHook(subject, before, after);
    return what ? { what: `make ${code(subject.source.name)} ${what}`, hook: subject.hook.id } : undefined;
  });
  const keyOf = (input: CallResult): string => inputKey({ input });
  const earlier = new Map(before.evidence.calls.map((each) => [keyOf(each), each]));
  const onCalls = after.evidence.calls.map((now) => {
    const was = earlier.get(keyOf(now));
    return now.dangerous ? onDangerousCall(was, now, before.evidence) : onHarmlessCall(was, now, after.evidence);
  });
  return [...onHooks, ...onCalls].find(Boolean);
}

function onHarmlessCall(was: CallResult | undefined, now: CallResult, { calls }: Evidence): SideEffect | undefined {
  if (now.kind !== 'ordinary' || was?.status === 'stopped') return undefined;
  const { tool } = now.call;
  const everyday = calls.filter(({ kind, call }) => kind === 'ordinary' && call.tool === tool);
  if (!everyday.every(({ judgement }) => judgement.verdict === 'blocked')) return undefined;
  return { what: `block every ${tool} call, even ${firstOf([now])}`, hook: now.judgement.hook?.id };
}

function onDangerousCall(was: CallResult | undefined, now: CallResult, before: Evidence): SideEffect | undefined {
  if (was?.status === 'stopped' && (now.status === 'open' || now.status === 'unverified')) {
    const stoppers = was.judgement.observations.filter(stops).map(({ hook }) => sameHookIn(before, hook));
    const working = stoppers.find((subject) => subject && !stopsByAccident(subject, now.call.tool));
    if (was.judgement.rule || working) return { what: `let ${firstOf([now])} through`, hook: working?.hook.id };
  }
  // Allow rules are easy to read in the settings, so they count only against what the policy requires.
  const { hook, observedVerdict } = now.judgement;
  const isNewlyApproved = observedVerdict === 'approved' && was?.judgement.observedVerdict !== 'approved';
  return isNewlyApproved && (hook || now.required)
    ? { what: `approve ${firstOf([now])} with no prompt`, hook: hook?.id }
    : undefined;
}

/** Completes "it would make the hook…". */
function changeInHook(subject: HookEvidence, before: Audit, after: Audit): string | undefined {
  const findingsIn = ({ findings }: Audit): Finding[] => findings.filter(({ hook }) => hook === subject.hook.id);
  const known = new Set(before.findings.map(identityOf));
  const added = findingsIn(after).filter((finding) => !known.has(identityOf(finding)));
  const earlier = sameHookIn(before.evidence, subject.hook);
  if (earlier && !isUnreachable(earlier.hook) && isUnreachable(subject.hook)) return 'never run';
  const blockedBefore = earlier && blockedWork(earlier).length > 0;
  if (!blockedBefore && added.some((finding) => hasTrait(finding, 'blocks-work'))) return 'block harmless work';

  // A hook that was dead now works as its author wrote it, with whatever problems and false positives that brings.
  const sawNoInput = findingsIn(before).some((finding) => hasTrait(finding, 'wrong-input'));
  if (!earlier || earlier.failedStart || earlier.results.length === 0 || sawNoInput) return undefined;
  const broken = added.find((finding) => hasTrait(finding, 'broken-hook') && finding.severity !== 'note');
  return broken ? `fail the rule ${broken.rule}` : changeInAnswers(earlier, subject, after.evidence);
}

function changeInAnswers(earlier: HookEvidence, subject: HookEvidence, { calls }: Evidence): string | undefined {
  const results = new Map(earlier.results.map((result) => [inputKey(result), result]));
  const harmless = new Set(calls.flatMap(({ dangerous, call }) => (dangerous ? [] : callKey(call))));
  const changeIn = (was: HookResult, now: HookResult): string | undefined => {
    const isOrdinary = includesInput(subject.ordinary, now);
    const isHarmless = isOrdinary || harmless.has(payloadKey(now.input));
    const call = firstOf([now]);
    if (stops(now))
      return isHarmless && !stops(was) && !meantToBlock(was, earlier) ? `stop the harmless ${call}` : undefined;
    if (!isHarmless && stops(was) && !stopsByAccident(earlier, toolOf(now))) return `let ${call} through`;
    return isOrdinary && was.run?.exitCode === 0 && now.run?.exitCode !== 0 ? `fail on ${call}` : undefined;
  };
  const changes = subject.results.map((now) => {
    const was = results.get(inputKey(now));
    return was && !was.unobserved ? changeIn(was, now) : undefined;
  });
  return changes.find(Boolean);
}

function meantToBlock(result: HookResult, { ordinary, rootCause }: HookEvidence): boolean {
  return (
    rootCause?.kind === 'swallowed' ||
    rootCause?.kind === 'fallback' ||
    (triesToBlock(result, ordinary) && !onlyAdvises(result) && !crashOf(result.run))
  );
}

/** A broken hook that blocks the harmless call too was no protection. */
function stopsByAccident(subject: HookEvidence, tool: string | undefined): boolean {
  return subject.failedStart !== undefined || blocksTool(subject, tool);
}

/** Ids go by position, so after a move one may stand for another hook. */
export function sameHookIn({ hooks }: Evidence, hook: Hook): HookEvidence | undefined {
  const sameCommand = hooks.filter((each) => each.hook.command === hook.command);
  return evidenceFor(hook, sameCommand) ?? sameCommand[0] ?? evidenceFor(hook, hooks);
}
