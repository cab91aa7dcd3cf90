// Whether a hook works once its fixes are made. A fix that only trades one failure for the next is not proven. Pure.

import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import type { Finding } from '../../core/finding.ts';
import { crashOf } from '../../diagnose/crash.ts';
import { hasTrait } from '../../rules/index.ts';
import { failedBlocks } from '../../rules/shared/failed-blocks.ts';
import { firstOf } from '../../rules/shared/messages.ts';
import type { Evidence, HookEvidence } from '../../runner/evidence.ts';
import { blocks, ownAnswer, stops } from '../../verdict/answers.ts';
import { NOT_FOUND_EXIT } from '../../verdict/needs.ts';
import { includesInput } from '../../verdict/results.ts';
import type { HookResult } from '../../verdict/types.ts';
import type { Audit } from '../pipeline/project.ts';

/** While such a finding stands, its hook does not do its job, whatever else is fixed. */
export function breaksHook(finding: Finding): boolean {
  if (finding.severity === 'note' || finding.waiver) return false;
  const losesBlock = hasTrait(finding, 'failed-block') && hasTrait(finding, 'fail-open');
  return losesBlock || hasTrait(finding, 'no-answer', 'wrong-input');
}

/** Completes "After that, …". `earlier` is the same hook before the fix. */
export function whyNotWorking(
  earlier: { subject: HookEvidence; evidence: Evidence },
  subject: HookEvidence,
  { findings }: Audit,
): string | undefined {
  const own = findings.filter(({ hook }) => hook === subject.hook.id);
  const broken = own.find(breaksHook);
  if (broken) return broken.message.replace(/\.$/, '');
  // Its owner has accepted that these runs fail.
  if (own.some((finding) => finding.waiver && breaksHook({ ...finding, waiver: undefined }))) return undefined;

  const seen = subject.results.filter(({ unobserved }) => !unobserved);
  const crash = seen.find((result) => crashOf(result.run) && !blocks(result) && result.run?.exitCode !== 2);
  if (crash) return `it crashes on ${firstOf([crash])}: ${crashOf(crash.run)}`;
  const attempts = lostBlocks(earlier.subject, earlier.evidence);
  const lost = subject.results.find((result) => includesInput(attempts, result) && !isAnswered(result));
  if (lost) return `it still does not block ${firstOf([lost])}`;
  if (losesRefusal(earlier.subject, subject)) return 'one of its refusals is no longer reached';
  return earlier.subject.failedStart && whyNotStarted(subject, seen);
}

/** Why the runs of a hook that could not start before show no more than that it starts now. */
export function whyUnobserved({ results }: HookEvidence): string | undefined {
  return results.every(({ unobserved }) => unobserved) ? results[0]?.unobserved : undefined;
}

function whyNotStarted(subject: HookEvidence, seen: HookResult[]): string | undefined {
  const isGuard = gatesCalls(subject.hook.event);
  // On other events, exit 1 is a fair way to warn.
  const fails = ({ run, answer }: HookResult): boolean =>
    isGuard ? ![0, 2].includes(run?.exitCode ?? 1) && answer.via !== 'json' : run?.exitCode === NOT_FOUND_EXIT;
  const failed = seen.find((result) => includesInput(subject.ordinary, result) && fails(result));
  if (failed) return `it exits ${failed.run?.exitCode} on ${firstOf([failed])}`;
  const unobserved = isGuard ? whyUnobserved(subject) : undefined;
  return unobserved && `it cannot be seen to work: ${unobserved}`;
}

/** Every run in which it meant to block, and did not. */
function lostBlocks(subject: HookEvidence, evidence: Evidence): HookResult[] {
  const { results, rootCause, failedStart } = subject;
  if (failedStart) return [];
  const isIgnored = (result: HookResult): boolean =>
    !stops(result) && !result.unobserved && (result.answer.ignored?.meant ?? 'allow') !== 'allow';
  return [...failedBlocks(subject, evidence), ...results.filter(isIgnored), ...(rootCause ? [rootCause.result] : [])];
}

function losesRefusal({ refusals: before = [] }: HookEvidence, { refusals: after = [] }: HookEvidence): boolean {
  const [was, is] = [before, after].map((refusals) => refusals.filter(({ reachedBy }) => reachedBy).length) as [
    number,
    number,
  ];
  return is < was && after.length - is > before.length - was;
}

function isAnswered(result: HookResult): boolean {
  return (ownAnswer(result).decision ?? 'allow') !== 'allow';
}
