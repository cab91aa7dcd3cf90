// Why a repository's status is not what it was.

import { describeCall, describeCondition } from '../../../catalogue/describe.ts';
import type { EvidenceEntry, Finding } from '../../../core/finding.ts';
import { counted, listed, plainPhrase } from '../../../core/text/phrase.ts';
import { clip } from '../../../core/text/plain.ts';
import { LEVELS } from '../../../policy/types.ts';
import { hasTrait } from '../../../rules/index.ts';
import { isAudited, isFailing, letsThrough } from '../queries.ts';
import type { RepositoryReport } from '../schema.ts';
import { problemKey } from './findings.ts';

/** `current` is compared already. `differences` are those between the two audits as a whole. */
export function causesOfStatus(current: RepositoryReport, earlier: RepositoryReport, differences: string[]): string[] {
  if (!isAudited(current)) return current.reason ? [current.reason] : [];
  if (!isAudited(earlier)) return earlier.reason ? [`The previous report says: ${earlier.reason}`] : [];
  const causes = current.status === 'fail' ? whyItFails(current, earlier) : whyItPasses(current, earlier);
  if (causes.length > 0) return [...new Set(causes)];
  const errors = (current.status === 'fail' ? current : earlier).findings.filter(isFailing);
  const fact = current.status === 'fail' ? `It has ${named(errors)}.` : `The audit no longer reports ${named(errors)}.`;
  return [fact, ...differences];
}

/** The guards whose level went up (1) or down (-1), in a sentence each. */
export function changedLevels(current: RepositoryReport, earlier: RepositoryReport, direction: 1 | -1): string[] {
  const levelOf = ({ guards }: RepositoryReport, id: string) => guards.find((each) => each.id === id)?.level ?? 'off';
  return [...new Set([...current.guards, ...earlier.guards].map(({ id }) => id))].flatMap((id) => {
    const [was, level] = [levelOf(earlier, id), levelOf(current, id)];
    const hasMoved = Math.sign(LEVELS.indexOf(level) - LEVELS.indexOf(was)) === direction;
    return hasMoved ? `The guard \`${id}\` went from ${was} to ${level}.` : [];
  });
}

function whyItFails(current: RepositoryReport, earlier: RepositoryReport): string[] {
  const errors = current.findings.filter(isFailing);
  const added = errors.filter(({ isNew }) => isNew);
  const opened = added.flatMap(letsThrough).filter(({ isNew }) => isNew);
  const rated = errors.flatMap((error) => {
    const { waiver, severity } = sameIn(earlier, error) ?? {};
    if (!waiver) return severity && severity !== 'error' && !error.isNew ? `\`${error.rule}\` is now an error.` : [];
    const hasExpired = current.waivers.some(
      ({ rule, expires, state }) => state === 'expired' && rule === waiver.rule && expires === waiver.expires,
    );
    return `The waiver for \`${waiver.rule}\` ${hasExpired ? `ended on ${waiver.expires}` : 'no longer applies'}.`;
  });
  const broken = opened.length > 0 ? `It no longer stops ${nameCalls(opened)}.` : `It has ${named(added, 'new ')}.`;
  return [...(added.length > 0 ? [broken] : []), ...rated, ...changedLevels(current, earlier, 1)];
}

function whyItPasses(current: RepositoryReport, earlier: RepositoryReport): string[] {
  const { mended = [], loosens = [] } = current.change ?? {};
  const fixed = mended.filter(isFailing);
  const stopped = fixed.flatMap((finding) => (hasTrait(finding, 'guard-coverage') ? letsThrough(finding) : []));
  const rated = earlier.findings.filter(isFailing).flatMap((error) => {
    const { waiver, severity } = sameIn(current, error) ?? {};
    if (waiver) return `\`${waiver.rule}\` is waived until ${waiver.expires}.`;
    const isFixed = fixed.some(({ fingerprint }) => fingerprint === error.fingerprint);
    return severity && severity !== 'error' && !isFixed ? `\`${error.rule}\` is now a ${severity}.` : [];
  });
  const repaired = stopped.length > 0 ? `It now stops ${nameCalls(stopped)}.` : `It fixed ${named(fixed)}.`;
  return [...(fixed.length > 0 ? [repaired] : []), ...rated, ...loosens];
}

/** The same finding or, for a guard that went from missing to partial or back, the same error. */
function sameIn({ findings }: RepositoryReport, finding: Finding): Finding | undefined {
  return (
    findings.find(({ fingerprint }) => fingerprint === finding.fingerprint) ??
    findings.find((each) => each.severity === 'error' && problemKey(each) === problemKey(finding))
  );
}

function named(errors: Finding[], kind = ''): string {
  return `${counted(errors.length, `${kind}error`)} (${listOfCode(errors.map(({ rule }) => rule))})`;
}

function nameCalls(entries: EvidenceEntry[]): string {
  const names = entries.flatMap(({ call, condition }) =>
    call ? `\`${clip(describeCall(call), 200)}\`${condition ? ` (${describeCondition(condition)})` : ''}` : [],
  );
  return plainPhrase(listed([...new Set(names)].map((name) => [name])));
}

function listOfCode(texts: string[]): string {
  return plainPhrase(listed([...new Set(texts)].map((code) => [{ code }])));
}
