import { groupBy } from '../../core/collections.ts';
import type { EvidenceEntry, Finding } from '../../core/finding.ts';
import { hasTrait } from '../../rules/index.ts';
import { byName } from './by-name.ts';
import { isFailing, letsThrough } from './queries.ts';
import type { RepositoryReport } from './schema.ts';

/** Findings, across repositories, that have the same fix. */
export interface Cause {
  name: string;
  findings: Finding[];
  /** One of the findings, with the most common fix. */
  typical: Finding;
  /** For a guard, the calls that it does not stop. */
  notStopped: EvidenceEntry[];
  isError: boolean;
  repositories: RepositoryReport[];
  /** How many of those fail for no other reason. */
  wouldPass: number;
}

/** A guard's required calls are one cause, and its other spellings are another. */
function causeOf(finding: Finding): string {
  const { rule, guard, severity, repair } = finding;
  return guard && hasTrait(finding, 'guard-coverage') ? `${severity} ${guard}` : `${rule} ${repair}`;
}

/** One item for each key, the most frequent first. */
export function byFrequency<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  return groupBy(items, keyOf)
    .sort((a, b) => b.length - a.length)
    .map((group) => group.at(-1) as Item);
}

/** The causes of errors and warnings, ranked by how many repositories have them. */
export function commonCauses(repositories: RepositoryReport[], max: number): Cause[] {
  const groups = new Map<string, { findings: Finding[]; where: Set<RepositoryReport> }>();
  for (const repository of repositories) {
    for (const finding of repository.findings) {
      if (finding.waiver || finding.severity === 'note') continue;
      const group = groups.get(causeOf(finding)) ?? { findings: [], where: new Set() };
      group.findings.push(finding);
      group.where.add(repository);
      groups.set(causeOf(finding), group);
    }
  }

  return [...groups]
    .map(([name, group]) => ({ name, ...group, isError: group.findings.some(isFailing) }))
    .sort((a, b) => b.where.size - a.where.size || Number(b.isError) - Number(a.isError) || byName(a, b))
    .slice(0, max)
    .flatMap(({ name, findings, where, isError }) => {
      const [typical] = byFrequency(isError ? findings.filter(isFailing) : findings, ({ repair }) => repair);
      if (!typical) return [];
      const hasNoOtherCause = ({ status, findings }: RepositoryReport): boolean =>
        status === 'fail' && findings.filter(isFailing).every((finding) => causeOf(finding) === name);
      return {
        name,
        findings,
        typical,
        notStopped: hasTrait(typical, 'guard-coverage') ? findings.flatMap(letsThrough) : [],
        isError,
        repositories: [...where],
        wouldPass: [...where].filter(hasNoOtherCause).length,
      };
    });
}
