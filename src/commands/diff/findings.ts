// What a change broke and what it fixed, by call and condition.

import type { EvidenceEntry, Finding } from '../../core/finding.ts';
import { listed, plainPhrase } from '../../core/text/phrase.ts';
import type { Files } from '../../io/project/types.ts';
import { ANY_PACKAGE } from '../../io/sandbox/watch.ts';
import { problemKey } from '../../report/model/comparison/findings.ts';
import type { KnownVerdicts } from '../../report/model/comparison/known-verdicts.ts';
import { letsThrough } from '../../report/model/queries.ts';
import { callId } from '../../report/model/verdicts.ts';
import { hasTrait } from '../../rules/index.ts';
import { code } from '../../rules/shared/messages.ts';

/** Why the same result on the base does not show that a problem is old: what the change edits, or updates. */
type Doubt = { edit: string } | { packages: string[] } | { submodule: string };

export type Answer = boolean | Doubt;

/** For each finding, whether each entry of its evidence shows on the other side too; or the finding, if it has none. */
export type Shown = Answer[][];

export function everywhere(findings: Finding[], isShown: boolean): Shown {
  return findings.map(({ evidence }) => Array(evidence.length || 1).fill(isShown));
}

/** One call that the base did not get wrong makes the whole finding new, so that a gap cannot widen unnoticed. */
export function markNew(findings: Finding[], onBase: Shown): Finding[] {
  return findings.map((finding, index) => {
    const answers = onBase[index] ?? [false];
    // What is known to be new says more than what is in doubt.
    const doubts = answers.includes(false) ? [] : answers.filter((answer) => typeof answer === 'object');
    const isNew = (answer: Answer = false): boolean => !answer || doubts.includes(answer as Doubt);
    const evidence = finding.evidence.map((entry, at) => ({ ...entry, isNew: isNew(answers[at]) }));
    return { ...finding, evidence, isNew: answers.some(isNew), ...explained(finding, doubts) };
  });
}

function explained({ rule, message, repair }: Finding, doubts: Doubt[]): Partial<Finding> {
  if (doubts.length === 0) return {};
  const waiver = `review the change yourself, and merge a waiver for ${code(rule)} before it.`;
  const submodule = doubts.find((doubt) => 'submodule' in doubt)?.submodule;
  if (submodule) {
    return {
      uncomparable: 'absent-submodule',
      message: `${message} This change moves the submodule ${code(submodule)}, and one of its two commits is not at hand, so this cannot be compared with the base.`,
      repair: `${repair} To compare, check the submodule out with its history. If that is not possible, ${waiver}`,
    };
  }
  const edit = doubts.find((doubt) => 'edit' in doubt)?.edit;
  if (edit) {
    return {
      uncomparable: 'unverified-hook',
      message: `${message} This change ${edit}, so it cannot be compared with the base, and may be weaker now.`,
      repair: `${repair} If that is not possible, ${waiver}`,
    };
  }
  const names = [...new Set(doubts.flatMap((doubt) => ('packages' in doubt ? doubt.packages : [])))].sort();
  const named = names.includes(ANY_PACKAGE) ? 'packages' : plainPhrase(listed(names.map((name) => [code(name)])));
  return {
    uncomparable: 'changed-package',
    message: `${message} A hook uses ${named}, which this change updates or removes. The base's version is not installed, so this cannot be compared with the base.`,
    repair: `${repair} If the base has this problem too, ${waiver}`,
  };
}

/** The base's findings that the head lacks. Breaking or deleting a guard earns no credit for the problems that go with it. */
export function possiblyFixed(ofHead: Finding[], ofBase: Finding[], head: Files, onHead: KnownVerdicts): Finding[] {
  const gone = ofBase.flatMap((finding) => partNotReported(finding, ofHead, onHead) ?? []);
  if (!ofHead.some(({ isNew, severity }) => isNew && severity === 'error')) return gone;
  return gone.filter(
    (finding) =>
      (hasTrait(finding, 'guard-coverage') && letsThrough(finding).length > 0) ||
      (finding.severity !== 'note' && !hasTrait(finding, 'false-positive') && head.stat(finding.file)),
  );
}

/** A finding with only the evidence that the head does not report. A call that is not stopped there is never fixed. */
function partNotReported(finding: Finding, ofHead: Finding[], onHead: KnownVerdicts): Finding | undefined {
  const same = ofHead.filter((each) => problemKey(each) === problemKey(finding));
  if (finding.evidence.length === 0) return same.length > 0 ? undefined : finding;
  const unobserved = ofHead.filter((each) => hasTrait(each, 'unobserved'));
  if (finding.hook && unobserved.some(({ hook }) => hook === finding.hook)) return undefined;

  const reported = new Set([...same, ...unobserved].flatMap(({ evidence }) => evidence.map(entryKey)));
  const mustStop = hasTrait(finding, 'fail-open', 'unobserved') && !hasTrait(finding, 'approval');
  const isStillOpen = (entry: EvidenceEntry): boolean => {
    const verdict = mustStop && entry.verdict ? onHead.verdictOn(entry) : undefined;
    return verdict !== undefined && !onHead.isStop(verdict);
  };
  // Only a guard's gap can be fixed in part.
  if (!hasTrait(finding, 'guard-coverage') && finding.evidence.some(isStillOpen)) return undefined;
  const evidence = finding.evidence.filter((entry) => !reported.has(entryKey(entry)) && !isStillOpen(entry));
  return evidence.length > 0 ? { ...finding, evidence } : undefined;
}

function entryKey({ call, condition, scenario, fields }: EvidenceEntry): string {
  return JSON.stringify([condition, call ? callId(call) : [scenario, fields]]);
}

/** The base's findings, cut down to what the head no longer shows. */
export function noLongerShown(findings: Finding[], onHead: Shown): Finding[] {
  return markNew(findings, onHead)
    .filter(({ isNew }) => isNew)
    .map(({ isNew: _, evidence, ...finding }) => ({
      ...finding,
      evidence: evidence.flatMap(({ isNew, ...entry }) => (isNew ? [entry] : [])),
    }));
}
