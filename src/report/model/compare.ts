import { UserError } from '../../core/errors.ts';
import { compareFindings, unmarked } from './comparison/findings.ts';
import { causesOfStatus, changedLevels } from './comparison/status.ts';
import { markRemoved } from './comparison/vanished.ts';
import { isPrivate } from './privacy.ts';
import { isAudited } from './queries.ts';
import type { Report, RepositoryReport } from './schema.ts';
import { inShard } from './shard.ts';

/** Marks what changed since `previous`. It changes no repository's status. */
export function markChanges(current: Report, previous: Report, allowRemoved: string[] = []): Report {
  if (Date.parse(previous.createdAt) > Date.parse(current.createdAt)) {
    throw new UserError(
      `The previous report is the newer one: it is from ${previous.createdAt}, and this one is from ${current.createdAt}.`,
    );
  }
  const differences = differencesBetween(current, previous);
  const earlierOf = pairUp(current, previous);
  const repositories = current.repositories.map((each): RepositoryReport => {
    const [repository, earlier] = [uncompared(each), earlierOf.get(each)];
    if (earlier) return compareRepository(repository, earlier, previous.createdAt, differences);
    // One shard says nothing about the others.
    return inShard(each.name, previous.scope?.shard) ? { ...repository, statusChange: { causes: [] } } : repository;
  });
  const compared = { ...current, previous: { createdAt: previous.createdAt, differences }, repositories };
  return markRemoved(compared, previous, new Set(earlierOf.values()), allowRemoved);
}

/** By id where there is one, since a repository can be renamed, and another can then take its name. */
function pairUp(current: Report, previous: Report): Map<RepositoryReport, RepositoryReport> {
  const pairs = new Map<RepositoryReport, RepositoryReport>();
  for (const key of ['id', 'name'] as const) {
    const taken = new Set(pairs.values());
    const free = new Map(previous.repositories.filter((each) => !taken.has(each)).map((each) => [each[key], each]));
    for (const repository of current.repositories.filter((each) => each[key] && !pairs.has(each))) {
      const earlier = free.get(repository[key]);
      if (earlier) pairs.set(repository, earlier);
    }
  }
  return pairs;
}

function differencesBetween({ policy, tool }: Report, previous: Report): string[] {
  const { version, claudeCode } = previous.tool;
  const lacksVerdicts = previous.repositories.some((each) => isAudited(each) && !each.verdicts);
  return [
    policy.digest !== previous.policy.digest && 'The policy has changed.',
    tool.version !== version && `The previous report was made by hookproof ${version}.`,
    tool.claudeCode !== claudeCode && `The previous report modelled Claude Code ${claudeCode}.`,
    lacksVerdicts && 'The previous report does not say which calls were stopped.',
  ].filter((sentence) => sentence !== false);
}

/** The report may have been compared before, with another. */
function uncompared(repository: RepositoryReport): RepositoryReport {
  const { change: _change, statusChange: _status, renamedFrom: _name, ...rest } = repository;
  return { ...rest, findings: rest.findings.map(unmarked) };
}

function compareRepository(
  current: RepositoryReport,
  earlier: RepositoryReport,
  against: string,
  differences: string[],
): RepositoryReport {
  const compared = isAudited(current) && isAudited(earlier) ? withChange(current, earlier, against) : current;
  const mayNameIt = !isPrivate(earlier) || isPrivate(current);
  return {
    ...compared,
    renamedFrom: earlier.name !== current.name && mayNameIt ? earlier.name : undefined,
    statusChange:
      current.status === earlier.status
        ? undefined
        : { from: earlier.status, causes: causesOfStatus(compared, earlier, differences) },
  };
}

function withChange(current: RepositoryReport, earlier: RepositoryReport, against: string): RepositoryReport {
  const { findings, fixed } = compareFindings(current, earlier);
  const switchedOff = current.rulesOff?.filter((rule) => !earlier.rulesOff?.includes(rule)) ?? [];
  const loosens = [
    ...changedLevels(current, earlier, -1),
    ...switchedOff.map((rule) => `The rule \`${rule}\` was switched off.`),
  ];
  return { ...current, findings, change: { against, mended: fixed, loosens, policyOnly: false } };
}
