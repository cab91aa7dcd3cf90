import type { EvidenceEntry, Finding } from '../../core/finding.ts';
import { LEVELS } from '../../policy/types.ts';
import { hasTrait } from '../../rules/index.ts';
import type { Report, RepositoryReport } from './schema.ts';
import { markRemoved } from './vanished.ts';

/** A guard that goes from missing to partial is still the same problem. */
function problemKey(finding: Finding): string {
  const { guard, project = '', fingerprint } = finding;
  return guard && hasTrait(finding, 'guard-coverage') ? `guard ${guard} ${project}` : fingerprint;
}

function evidenceKey({ call, condition, scenario, fields }: EvidenceEntry): string {
  // Keys are sorted, since a report may have passed through a tool that reorders them.
  return JSON.stringify([call, condition, call ? undefined : [scenario, fields]], (_, value) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

/** A call that gets through as it is says nothing new by getting through under a condition. */
function isAmong(keys: Set<string> | undefined, entry: EvidenceEntry): boolean {
  const plain = entry.call && entry.verdict ? [{ ...entry, condition: undefined }] : [];
  return [entry, ...plain].some((each) => keys?.has(evidenceKey(each)));
}

/** For each problem, the calls and conditions that show it. */
function evidenceByProblem(findings: Finding[]): Map<string, Set<string>> {
  const problems = new Map<string, Set<string>>();
  for (const finding of findings) {
    const keys = problems.get(problemKey(finding)) ?? new Set();
    for (const entry of finding.evidence) keys.add(evidenceKey(entry));
    problems.set(problemKey(finding), keys);
  }
  return problems;
}

/** Compares by call and condition, so that a gap that widens is new. */
function withNewMarked(current: Finding[], earlier: Finding[]): Finding[] {
  const before = evidenceByProblem(earlier);
  return current.map((finding) => {
    const known = before.get(problemKey(finding));
    const evidence = finding.evidence.map((entry) => ({ ...entry, isNew: !isAmong(known, entry) }));
    return { ...finding, evidence, isNew: !known || evidence.some(({ isNew }) => isNew) };
  });
}

/** The earlier findings, each with only the evidence that is gone. What can no longer be observed is not fixed. */
function fixedSince(earlier: Finding[], current: Finding[]): Finding[] {
  const unverified = current.filter((finding) => hasTrait(finding, 'unobserved'));
  const unobserved = new Set(unverified.flatMap(({ evidence }) => evidence.map(evidenceKey)));
  const now = evidenceByProblem(current);
  return earlier.flatMap(({ isNew: _, ...finding }) => {
    const remaining = now.get(problemKey(finding));
    if (finding.evidence.length === 0) return remaining ? [] : [finding];
    if (finding.hook && unverified.some(({ hook }) => hook === finding.hook)) return [];
    const gone = finding.evidence
      .filter((entry) => !isAmong(remaining, entry) && !isAmong(unobserved, entry))
      .map(({ isNew: _, ...entry }) => entry);
    return gone.length > 0 ? [{ ...finding, evidence: gone }] : [];
  });
}

/** The current findings, marked as new or not, and the fixed ones under the name that the JSON report gives them. */
export function compareFindings(current: Finding[], earlier: Finding[]): { findings: Finding[]; mended: Finding[] } {
  return { findings: withNewMarked(current, earlier), mended: fixedSince(earlier, current) };
}

function compareRepository(current: RepositoryReport, earlier: RepositoryReport | undefined, against: string) {
  const { findings, mended: gone } = compareFindings(current.findings, earlier?.findings ?? []);
  const lowered = current.guards.flatMap(({ id, level }) => {
    const was = earlier?.guards.find((guard) => guard.id === id)?.level ?? 'off';
    return LEVELS.indexOf(level) < LEVELS.indexOf(was) ? [{ id, was, level }] : [];
  });

  // A finding also disappears when the policy stops asking about it, or when its calls were not observed.
  const isFixed = (finding: Finding): boolean => {
    if (current.rulesOff?.includes(finding.rule)) return false;
    if (!hasTrait(finding, 'guard-coverage')) return true;
    const guard = current.guards.find(({ id }) => id === finding.guard);
    if (!guard || guard.status === 'unverified' || lowered.some(({ id }) => id === guard.id)) return false;
    return (
      guard.status === 'held' || findings.some((each) => each.guard === guard.id && hasTrait(each, 'guard-coverage'))
    );
  };
  const switchedOff =
    (earlier?.guards.length && current.rulesOff?.filter((rule) => !earlier.rulesOff?.includes(rule))) || [];
  const loosens = [
    ...lowered.map(({ id, was, level }) => `The guard \`${id}\` went from ${was} to ${level}.`),
    ...switchedOff.map((rule) => `The rule \`${rule}\` was switched off.`),
  ];
  return { ...current, findings, change: { against, mended: gone.filter(isFixed), loosens, policyOnly: false } };
}

/** Marks what changed since `previous`. It changes no repository's status. */
export function markChanges(current: Report, previous: Report, allowRemoved: string[] = []): Report {
  const earlier = new Map(previous.repositories.map((repository) => [repository.name, repository]));
  const repositories = current.repositories.map((repository) =>
    repository.status === 'pass' || repository.status === 'fail'
      ? compareRepository(repository, earlier.get(repository.name), previous.createdAt)
      : repository,
  );
  return markRemoved({ ...current, repositories }, previous, allowRemoved);
}
