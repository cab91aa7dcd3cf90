// Which findings are new, and which are fixed. Verdicts decide: a finding also comes and goes with the policy, with
// the release of hookproof, and with what else is wrong.

import { getsThrough } from '../../../core/call.ts';
import type { EvidenceEntry, Finding } from '../../../core/finding.ts';
import { hasTrait } from '../../../rules/index.ts';
import type { HookReport, RepositoryReport } from '../schema.ts';
import { KnownVerdicts } from './known-verdicts.ts';

/** One project, as one of the two reports has it. */
interface Side {
  repository: RepositoryReport;
  findings: Finding[];
  known: KnownVerdicts;
}

/** A guard that goes from missing to partial is still the same problem. */
export function problemKey(finding: Finding): string {
  const { guard, project = '', fingerprint } = finding;
  return guard && hasTrait(finding, 'guard-coverage') ? `guard ${guard} ${project}` : fingerprint;
}

/** The current findings, marked as new or not where that is known, and the earlier ones that are fixed. */
export function compareFindings(
  current: RepositoryReport,
  earlier: RepositoryReport,
): { findings: Finding[]; fixed: Finding[] } {
  const [now, before] = [sidesOf(current), sidesOf(earlier)];
  const findings = current.findings.map((each) => marked(each, now(each), before(each)));
  const hasNewError = findings.some(({ isNew, severity }) => isNew && severity === 'error');
  const fixed = earlier.findings.flatMap(
    (each) => fixedPart(unmarked(each), before(each), now(each), hasNewError) ?? [],
  );
  return { findings, fixed };
}

/** A finding without the marks of an earlier comparison. */
export function unmarked({ isNew: _, evidence, ...finding }: Finding): Finding {
  return { ...finding, evidence: evidence.map(({ isNew: _, ...entry }) => entry) };
}

function sidesOf(repository: RepositoryReport): (finding: Finding) => Side {
  const sides = new Map<Finding['project'], Side>();
  return ({ project }) => {
    const side = sides.get(project) ?? {
      repository,
      findings: repository.findings.filter((each) => each.project === project),
      known: new KnownVerdicts(repository, project),
    };
    sides.set(project, side);
    return side;
  };
}

function isReportedOn({ findings }: Side, finding: Finding): boolean {
  return findings.some((each) => problemKey(each) === problemKey(finding));
}

/** A mistake in a hook or an allow rule is one, whatever else does or does not stop its calls. */
function isMistakeInItself(finding: Finding): boolean {
  return hasTrait(finding, 'failed-block', 'wrong-input', 'approval');
}

function marked(finding: Finding, now: Side, before: Side): Finding {
  const evidence = finding.evidence.map((entry) => ({ ...entry, isNew: isNewVerdict(finding, entry, now, before) }));
  return { ...finding, evidence, isNew: isNewFinding({ ...finding, evidence }, now, before) };
}

function isNewVerdict(finding: Finding, entry: EvidenceEntry, now: Side, before: Side): boolean | undefined {
  const was = entry.verdict && before.known.verdictOn(entry, now.known);
  if (!was) return undefined;
  if (was === entry.verdict) return false;
  if (was === 'unverified') return undefined;
  return hasTrait(finding, 'false-positive') ? getsThrough(was) : before.known.isStop(was);
}

function isNewFinding(finding: Finding, now: Side, before: Side): boolean | undefined {
  const judged = finding.evidence.filter(({ verdict }) => verdict);
  if (judged.some(({ isNew }) => isNew)) return true;
  if (judged.length === 0 || isMistakeInItself(finding)) {
    if (isReportedOn(before, finding)) return false;
    const isNewHook = finding.hook !== undefined && !twinOf(finding, now, before);
    return wouldReport(before, finding, now) || (isNewHook && judged.length === 0) || undefined;
  }
  return judged.some(({ isNew }) => isNew === false) ? false : undefined;
}

/** An earlier finding with only the calls that are put right, if it is fixed in whole or in part. */
function fixedPart(finding: Finding, before: Side, now: Side, hasNewError: boolean): Finding | undefined {
  const judged = finding.evidence.filter(({ verdict }) => verdict);
  const evidence = judged.filter((entry) => {
    const verdict = now.known.verdictOn(entry, before.known);
    if (verdict === entry.verdict) return false;
    return hasTrait(finding, 'false-positive') ? getsThrough(verdict) : now.known.isStop(verdict);
  });
  // Whoever deletes a guard has not fixed its false positives.
  const isCredited = !hasNewError || hasTrait(finding, 'fail-open', 'unobserved');
  if (hasTrait(finding, 'guard-coverage') && judged.length > 0) {
    return evidence.length > 0 ? { ...finding, evidence } : undefined;
  }
  if (isReportedOn(now, finding) || now.repository.rulesOff?.includes(finding.rule)) return undefined;
  if (judged.length > 0 && evidence.length === judged.length) return isCredited ? { ...finding, evidence } : undefined;
  if (judged.length > 0 && !hasTrait(finding, 'approval')) return undefined;
  return !hasNewError && isPutRight(finding, before, now) ? { ...finding, evidence } : undefined;
}

/** A finding also disappears when its hook is deleted, or stops trying to block. */
function isPutRight(finding: Finding, before: Side, now: Side): boolean {
  if (!wouldReport(now, finding, before)) return false;
  if (!finding.hook) return true;
  const twin = twinOf(finding, before, now);
  const mustBlock = hasTrait(finding, 'failed-block', 'wrong-input');
  return twin !== undefined && twin.active !== 'never' && (!mustBlock || twin.matrix?.positive.result === 'ok');
}

/** Whether that side's audit would have reported a finding from the other, had the problem been there. */
function wouldReport(side: Side, finding: Finding, origin: Side): boolean {
  const { rulesOff, commit } = side.repository;
  if (!side.known.hasCriteriaOf(origin.known) || rulesOff?.includes(finding.rule)) return false;
  // The same commit can only have met a faster or a slower machine.
  if (hasTrait(finding, 'timing') && commit !== undefined && commit === origin.repository.commit) return false;
  const twin = twinOf(finding, origin, side);
  return !side.findings.some((each) => twin && each.hook === twin.id && hasTrait(each, 'unobserved', 'no-answer'));
}

/** A hook's id is its position in the settings, which changes when another is put in front of it. */
function twinOf(finding: Finding, origin: Side, other: Side): HookReport | undefined {
  const hook = origin.repository.hooks.find(({ id }) => id === finding.hook);
  const alike = other.repository.hooks.filter(({ file, event }) => file === hook?.file && event === hook.event);
  return alike.find(({ command }) => command === hook?.command) ?? alike.find(({ name }) => name === hook?.name);
}
