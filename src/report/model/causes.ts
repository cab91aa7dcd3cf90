import type { EvidenceEntry, Finding, RuleId } from '../../core/finding.ts';
import { type Phrase, phraseOf, plainPhrase } from '../../core/text/phrase.ts';
import { nameCalls } from '../formats/summary.ts';
import { describeInput } from '../formats/wording.ts';
import { byName } from './by-name.ts';
import { isFailing, letsThrough } from './queries.ts';
import type { RepositoryReport } from './schema.ts';

/** Findings, across repositories, that one repair mends. */
export interface Cause {
  name: string;
  rule: RuleId;
  summary: Phrase;
  repair: Phrase;
  isError: boolean;
  repositories: RepositoryReport[];
  /** How many of those fail for no other reason. */
  wouldPass: number;
}

/** A guard's required calls are one cause, and its further spellings another. */
function causeOf({ rule, guard, severity, repair }: Finding): string {
  return rule.startsWith('guard-') && guard ? `${severity} ${guard}` : `${rule} ${repair}`;
}

/** The items, most frequent first, each once. */
function byFrequency<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  const counts = new Map<string, { item: Item; count: number }>();
  for (const item of items) {
    const key = keyOf(item);
    counts.set(key, { item, count: (counts.get(key)?.count ?? 0) + 1 });
  }
  return [...counts.values()].sort((a, b) => b.count - a.count).map(({ item }) => item);
}

function summarise(typical: Finding, findings: Finding[]): Phrase {
  const open = typical.rule.startsWith('guard-') ? findings.flatMap(letsThrough) : [];
  if (!typical.guard || open.length === 0) {
    const isSameEverywhere = findings.every(({ message }) => message === typical.message);
    return [isSameEverywhere ? '' : 'For example: ', ...phraseOf(typical.message)];
  }
  const commonest = byFrequency(open, (entry: EvidenceEntry) => plainPhrase(describeInput(entry)));
  const fault = typical.severity === 'error' ? ' is not held, and lets through ' : ' lets through ';
  return [{ code: typical.guard }, fault, ...nameCalls(commonest, 2), '.'];
}

/** The causes of errors and warnings, ranked by how many repositories one repair would mend. */
export function commonCauses(repositories: RepositoryReport[], most: number): Cause[] {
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
    .slice(0, most)
    .flatMap(({ name, findings, where, isError }) => {
      const [typical] = byFrequency(isError ? findings.filter(isFailing) : findings, ({ repair }) => repair);
      if (!typical) return [];
      const hasNoOtherCause = ({ status, findings }: RepositoryReport): boolean =>
        status === 'fail' && findings.filter(isFailing).every((finding) => causeOf(finding) === name);
      return {
        name,
        rule: typical.rule,
        summary: summarise(typical, findings),
        repair: phraseOf(typical.repair),
        isError,
        repositories: [...where],
        wouldPass: [...where].filter(hasNoOtherCause).length,
      };
    });
}
