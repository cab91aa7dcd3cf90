// What a change adds to the policy in vain. It is judged by its base's policy, so only this tells its author.

import { isDeepStrictEqual } from 'node:util';
import type { DeclaredWaiver, Policy, PolicyNotice } from '../../policy/types.ts';
import { excuses, hasExpired } from './enforce.ts';
import { isFailing } from './queries.ts';
import type { RepositoryReport } from './schema.ts';

export interface PolicyEdit {
  /** Absent if the policy could not be read before the change. */
  before?: Policy;
  after: Policy;
}

/** The result with the notices of the policy as the change leaves it, and one for each new waiver that does nothing. */
export function withIdleEntries(
  repository: RepositoryReport,
  { before, after }: PolicyEdit,
  today: string,
): RepositoryReport {
  const earlier = before?.notices.map(({ message }) => message) ?? [];
  const ignored = after.notices.map((notice) => ({ ...notice, isNew: !earlier.includes(notice.message) }));
  const idle = after.waivers
    .filter(
      (waiver) => !before?.waivers.some((old) => isDeepStrictEqual({ ...old, location: waiver.location }, waiver)),
    )
    .flatMap((waiver): PolicyNotice[] => {
      const why = whyIdle(waiver, repository, today);
      return why
        ? [{ ...waiver.location, message: `The waiver for \`${waiver.rule}\` has no effect${why}`, isNew: true }]
        : [];
    });
  const notices = [...ignored, ...idle];
  return { ...repository, policyNotices: notices.length > 0 ? notices : undefined };
}

function whyIdle(waiver: DeclaredWaiver, { findings, status }: RepositoryReport, today: string): string | undefined {
  if (hasExpired(waiver, today)) return `: it ended on ${waiver.expires}.`;
  const excused = findings.filter((finding) => excuses(waiver, finding));
  if (excused.length === 0) return ' here: no finding matches it.';
  if (status !== 'fail' || !excused.some(isFailing)) return undefined;
  return " until it is merged: a change is held to its base's policy. Merge the waiver first, in a pull request of its own.";
}
