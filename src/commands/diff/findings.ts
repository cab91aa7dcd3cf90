// What a change broke and what it fixed, by call and condition.

import type { Finding } from '../../core/finding.ts';
import type { Files } from '../../io/project/types.ts';
import { compareFindings } from '../../report/model/compare.ts';
import { letsThrough } from '../../report/model/queries.ts';
import { hasTrait } from '../../rules/index.ts';

/** For each finding, whether each entry of its evidence shows on the other side too; or the finding, if it has none. */
export type Shown = boolean[][];

export function everywhere(findings: Finding[], isShown: boolean): Shown {
  return findings.map(({ evidence }) => Array(evidence.length || 1).fill(isShown));
}

/** One call that the base did not get wrong makes the whole finding new, so that a gap cannot widen unnoticed. */
export function markNew(findings: Finding[], onBase: Shown): Finding[] {
  return findings.map((finding, index) => {
    const evidence = finding.evidence.map((entry, at) => ({ ...entry, isNew: !onBase[index]?.[at] }));
    const isNew = evidence.length > 0 ? evidence.some((entry) => entry.isNew) : !onBase[index]?.[0];
    return { ...finding, evidence, isNew };
  });
}

/** The base's findings that the head lacks. Breaking or deleting a guard earns no credit for the problems that go with it. */
export function possiblyFixed(ofHead: Finding[], ofBase: Finding[], head: Files): Finding[] {
  const { mended: gone } = compareFindings(ofHead, ofBase);
  if (!ofHead.some(({ isNew, severity }) => isNew && severity === 'error')) return gone;
  return gone.filter(
    (finding) =>
      (hasTrait(finding, 'guard-coverage') && letsThrough(finding).length > 0) ||
      (finding.severity !== 'note' && !hasTrait(finding, 'false-positive') && head.stat(finding.file)),
  );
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
