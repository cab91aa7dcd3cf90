import type { Finding } from '../../../core/finding.ts';
import { duration, type Phrase, phraseOf, plainPhrase } from '../../../core/text/phrase.ts';
import { hasTrait } from '../../../rules/index.ts';
import { byImportance } from '../../model/order.ts';
import { failsOpen } from '../../model/queries.ts';
import type { Report, RepositoryReport } from '../../model/schema.ts';
import { describeStatus } from '../summary.ts';
import { describeNested, describeSeverity } from '../wording.ts';
import { firstOf, namesOf } from './names.ts';

const MAX_GROUPS = 15;
const MAX_TIMED = 8;

interface Entry {
  tone: string;
  label: string;
  summary: Phrase;
}

export function labelOf(finding: Finding): { tone: string; label: string } {
  return { tone: finding.waiver ? 'waived' : finding.severity, label: describeSeverity(finding) };
}

function findingEntry(finding: Finding): Entry {
  return { ...labelOf(finding), summary: phraseOf(finding.message) };
}

/** What was not observed in a repository. */
export function unverifiedIn(repository: RepositoryReport): Entry[] {
  const { status, findings, nestedProjects } = repository;
  const skipped = (summary: Phrase): Entry => ({ tone: 'unverified', label: 'not audited', summary });
  return [
    ...(status === 'error' ? [skipped(phraseOf(describeStatus(repository)))] : []),
    ...findings.filter((finding) => hasTrait(finding, 'unobserved')).map(findingEntry),
    ...nestedProjects
      .filter(({ audited, reason }) => !audited && reason !== 'absent-submodule')
      .map((project) => skipped(describeNested(project))),
  ];
}

/** Lists each entry once, with its repositories: the worst first, then the most common. */
function grouped(repositories: RepositoryReport[], entriesOf: (repository: RepositoryReport) => Entry[]) {
  const groups = new Map<string, Entry & { where: Set<RepositoryReport> }>();
  for (const repository of repositories) {
    for (const entry of entriesOf(repository)) {
      const key = `${entry.label} ${plainPhrase(entry.summary)}`;
      const group = groups.get(key) ?? { ...entry, where: new Set() };
      groups.set(key, group);
      group.where.add(repository);
    }
  }
  const harm = ({ tone }: Entry): number => ['warning', 'unverified', 'error'].indexOf(tone);
  const sorted = [...groups.values()].sort((a, b) => harm(b) - harm(a) || b.where.size - a.where.size);
  const { shown, rest } = firstOf(sorted, MAX_GROUPS);
  return { shown: shown.map((group) => ({ ...group, names: namesOf([...group.where]) })), more: rest.length };
}

function timingTone(percentOfTimeout: number): string {
  if (percentOfTimeout >= 100) return 'missing';
  return percentOfTimeout >= 50 ? 'partial' : 'calm';
}

/** The hooks closest to their timeouts. Copies of one hook in many repositories share one bar, which shows the slowest. */
function timingOf(repositories: RepositoryReport[]) {
  const bars = new Map<string, { name: string; ms: number; timeoutMs: number; where: Set<RepositoryReport> }>();
  const timed = repositories
    .flatMap((repository) =>
      repository.hooks.map((hook) => ({ repository, hook, ms: hook.slowestMs ?? hook.typicalMs })),
    )
    .flatMap(({ ms, ...rest }) =>
      ms !== undefined && rest.hook.timeoutMs > 0 && !rest.hook.async ? { ms, ...rest } : [],
    )
    .sort((a, b) => b.ms / b.hook.timeoutMs - a.ms / a.hook.timeoutMs);
  for (const { repository, hook, ms } of timed) {
    const key = JSON.stringify([hook.name, hook.command, hook.timeoutMs]);
    const bar = bars.get(key) ?? { name: hook.name, ms, timeoutMs: hook.timeoutMs, where: new Set() };
    bars.set(key, bar);
    bar.where.add(repository);
  }
  return [...bars.values()].slice(0, MAX_TIMED).map(({ name, ms, timeoutMs, where }) => {
    const share = (100 * ms) / timeoutMs;
    return {
      name,
      names: namesOf([...where]),
      percent: share < 1 ? '<1' : Math.floor(share),
      width: Math.min(100, Math.max(0.5, share)),
      tone: timingTone(share),
      slowest: duration(ms),
      timeout: duration(timeoutMs),
    };
  });
}

export function risksView(report: Report, repositories: RepositoryReport[]) {
  return {
    failOpen: {
      ...grouped(repositories, ({ findings }) => findings.filter(failsOpen).sort(byImportance).map(findingEntry)),
      heading: 'Failure',
      none: 'None found.',
      tag: 'fail-open',
    },
    timing: timingOf(repositories),
    unverified: {
      ...grouped(repositories, unverifiedIn),
      heading: 'Reason',
      none: report.errors.length > 0 ? 'The audit is incomplete: see the top of this page.' : 'Nothing.',
      tag: 'unverified',
    },
  };
}
