// What changed since the previous report, or since a pull request's base.

import { counted, type Phrase, phraseOf } from '../../../core/text/phrase.ts';
import { hasNewProblem } from '../../model/queries.ts';
import type { Report, RepositoryReport } from '../../model/schema.ts';
import {
  countChanges,
  countFindings,
  describeAgainst,
  describeChange,
  describeFixed,
  describeStatusChanges,
  describeTime,
} from '../summary.ts';
import { anchorOf, firstOf } from './names.ts';

const MAX_UNFOLDED = 8;

/** One line for each repository, though it may have fixed many findings. */
function findingChanges(repositories: RepositoryReport[]) {
  const compared = repositories.flatMap((repository) =>
    repository.change ? { repository, ...repository.change } : [],
  );
  const entry = (repository: RepositoryReport, kind: string, summary: Phrase) => ({
    name: repository.name,
    anchor: anchorOf(repository),
    kind,
    summary,
  });
  return [
    ...compared
      .filter(({ repository }) => hasNewProblem(repository))
      .map((change) => entry(change.repository, 'new', [' ', ...describeChange(change.repository, change), '.'])),
    ...compared
      .filter(({ loosens }) => loosens.length > 0)
      .map(({ repository, loosens }) => entry(repository, 'loosened', phraseOf(`: ${loosens.join(' ')}`))),
    ...compared.flatMap(({ repository, mended: [first, ...others] }) => {
      const rest = others.length > 0 ? ` It also fixed ${counted(others.length, 'other finding')}.` : '';
      return first ? entry(repository, 'fixed', [': ', ...describeFixed(first), rest]) : [];
    }),
  ];
}

export function changesView(report: Report, repositories: RepositoryReport[]) {
  const { previous } = report;
  const change = repositories.find((repository) => repository.change)?.change;
  const against = previous ? describeTime(previous.createdAt) : change && describeAgainst(change);
  if (!against) return undefined;

  const present = new Set<unknown>(repositories);
  const statuses = describeStatusChanges(report).map(({ repository, kind, summary }) => ({
    name: repository.name,
    anchor: present.has(repository) && anchorOf(repository),
    kind,
    summary: [' ', ...summary],
  }));
  const added = repositories.flatMap(({ findings }) => findings.filter(({ isNew }) => isNew));
  const counts = countChanges(repositories);
  const lists = [
    { title: 'Changes of status', isPrintedInFull: true, ...firstOf(statuses, MAX_UNFOLDED) },
    {
      title: 'Other changes',
      isPrintedInFull: false,
      ...firstOf(findingChanges(repositories.filter(({ statusChange }) => !statusChange)), MAX_UNFOLDED),
    },
  ];
  return {
    against,
    remarks: [
      previous && statuses.length === 0 && 'No status changed.',
      counts && `Findings: ${counts}.`,
      added.length > 0 && `The new ones are ${countFindings(added)}.`,
      ...(previous?.differences ?? []),
    ]
      .filter(Boolean)
      .join(' '),
    lists: lists.filter(({ shown }) => shown.length > 0),
  };
}
