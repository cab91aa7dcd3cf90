import type { EvidenceEntry, Finding } from '../../core/finding.ts';
import { LEVELS } from '../../policy/types.ts';
import type { Report, RepositoryReport } from './schema.ts';
import { inShard } from './shard.ts';

/** A guard that goes from missing to partial is still the same fault. */
function faultOf({ rule, guard, project = '', fingerprint }: Finding): string {
  return rule.startsWith('guard-') && guard ? `guard ${guard} ${project}` : fingerprint;
}

function probeOf({ call, condition, scenario, fields }: EvidenceEntry): string {
  // Keys are sorted, since a report may have passed through a tool that reorders them.
  return JSON.stringify([call, condition, call ? undefined : [scenario, fields]], (_, value) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

/** For each fault, the calls and conditions that show it. */
function probesByFault(findings: Finding[]): Map<string, Set<string>> {
  const faults = new Map<string, Set<string>>();
  for (const finding of findings) {
    const probes = faults.get(faultOf(finding)) ?? new Set();
    for (const evidence of finding.evidence) probes.add(probeOf(evidence));
    faults.set(faultOf(finding), probes);
  }
  return faults;
}

/** Marks what is new by call and condition, so that a gap that widens is new, and gives what no longer shows. */
export function compareFindings(current: Finding[], earlier: Finding[]): { findings: Finding[]; mended: Finding[] } {
  const before = probesByFault(earlier);
  const findings = current.map((finding) => {
    const known = before.get(faultOf(finding));
    const evidence = finding.evidence.map((entry) => ({ ...entry, isNew: !known?.has(probeOf(entry)) }));
    return { ...finding, evidence, isNew: !known || evidence.some(({ isNew }) => isNew) };
  });

  // What can no longer be observed is not thereby mended.
  const unverified = current.filter(({ rule }) => rule === 'unverified');
  const unseenProbes = new Set(unverified.flatMap(({ evidence }) => evidence.map(probeOf)));
  const now = probesByFault(current);
  const mended = earlier.flatMap(({ isNew: _, ...finding }) => {
    const still = now.get(faultOf(finding));
    const gone = finding.evidence
      .filter((entry) => !still?.has(probeOf(entry)) && !unseenProbes.has(probeOf(entry)))
      .map(({ isNew: _, ...entry }) => entry);
    if (finding.hook && finding.evidence.length > 0 && unverified.some(({ hook }) => hook === finding.hook)) return [];
    return gone.length > 0 || (!still && finding.evidence.length === 0) ? [{ ...finding, evidence: gone }] : [];
  });
  return { findings, mended };
}

function compareRepository(current: RepositoryReport, earlier: RepositoryReport | undefined, against: string) {
  const { findings, mended } = compareFindings(current.findings, earlier?.findings ?? []);
  const lowered = current.guards.flatMap(({ id, level }) => {
    const was = earlier?.guards.find((guard) => guard.id === id)?.level ?? 'off';
    return LEVELS.indexOf(level) < LEVELS.indexOf(was) ? [{ id, was, level }] : [];
  });

  // A gap is also gone from a report when the policy stops asking about it, or its calls were not seen.
  const reallyMended = ({ rule, guard: id }: Finding): boolean => {
    if (current.rulesOff?.includes(rule)) return false;
    if (!rule.startsWith('guard-')) return true;
    const guard = current.guards.find((each) => each.id === id);
    if (!guard || guard.status === 'unverified' || lowered.some((each) => each.id === id)) return false;
    return guard.status === 'held' || findings.some((each) => each.rule.startsWith('guard-') && each.guard === id);
  };
  const silenced =
    (earlier?.guards.length && current.rulesOff?.filter((rule) => !earlier.rulesOff?.includes(rule))) || [];
  const loosens = [
    ...lowered.map(({ id, was, level }) => `The guard \`${id}\` went from ${was} to ${level}.`),
    ...silenced.map((rule) => `The rule \`${rule}\` was switched off.`),
  ];
  return { ...current, findings, change: { against, mended: mended.filter(reallyMended), loosens, policyOnly: false } };
}

/** Marks each audited repository's changes since `previous`. No status changes, and one not audited mends nothing. */
export function markChanges(current: Report, previous: Report): Report {
  const earlier = new Map(previous.repositories.map((repository) => [repository.name, repository]));
  const repositories = current.repositories.map((repository) =>
    repository.status === 'pass' || repository.status === 'fail'
      ? compareRepository(repository, earlier.get(repository.name), previous.createdAt)
      : repository,
  );
  const departed = departedSince(previous, current);
  return { ...current, repositories, departed: departed.length > 0 ? departed : undefined };
}

/** Deleted, renamed, archived, filtered out or hidden from the token: the report cannot tell which. */
function departedSince(previous: Report, { scope, repositories }: Report): NonNullable<Report['departed']> {
  // A lone audit does not set out to cover the others.
  if (!scope && repositories.length === 1) return [];
  const present = new Set(repositories.map(({ name }) => name));
  return previous.repositories
    .filter(({ name }) => !present.has(name) && inShard(name, scope?.shard))
    .map(({ name, status, visibility }) => ({ name, status, visibility }));
}
