// A failing repository that drops out of a scan would otherwise look like progress.
import { digest } from '../../core/text/digest.ts';
import { namesRepository } from '../../core/text/patterns.ts';
import { statusOf } from './build.ts';
import type { Report, RepositoryReport } from './schema.ts';
import { inShard } from './shard.ts';

type Removed = NonNullable<Report['departed']>[number];

/** Stands for a listed repository. With the id in it, it cannot be used to test a guess at a private name. */
export function listingDigest({ id, name }: Pick<RepositoryReport, 'id' | 'name'>): string {
  return digest([name, id]);
}

/**
 * Lists the repositories that only `previous` has. A scan is incomplete if one of them was failing and GitHub no longer
 * lists it, unless one of the `accepted` patterns names it. Such an entry is carried from each report to the next.
 */
export function markRemoved(current: Report, previous: Report, accepted: string[]): Report {
  const { scope, repositories } = current;
  // An audit of one repository says nothing about the others.
  if (!scope && repositories.length === 1) return { ...current, departed: undefined };

  const present = new Set(repositories.map(({ name }) => name));
  const isUnlisted = unlistedTest(current, previous);
  const departed = [...previous.repositories, ...(previous.departed ?? []).filter(({ vanished }) => vanished)]
    .filter(({ name }) => !present.has(name) && inShard(name, scope?.shard))
    .map(({ id, name, status, visibility }): Removed => {
      const isAccepted = accepted.some((pattern) => namesRepository(pattern, name));
      const vanished = status === 'fail' && !isAccepted && isUnlisted({ id, name });
      return { id, name, status, visibility, vanished: vanished || undefined };
    });

  // The report may have been compared before, as a whole or in shards.
  const superseded = new Set(errorsOf(current.departed ?? []));
  const errors = [...current.errors.filter((error) => !superseded.has(error)), ...errorsOf(departed)];
  return {
    ...current,
    status: statusOf(repositories, errors),
    errors,
    departed: departed.length > 0 ? departed : undefined,
  };
}

/** A repository is still listed if a filter left it out, as one does when it is archived, or if it has a new name. */
function unlistedTest(
  { scope, repositories }: Report,
  previous: Report,
): (removed: Pick<Removed, 'id' | 'name'>) => boolean {
  const filteredOut = new Set(scope?.filteredOutDigests);
  const earlierNames = new Set(previous.repositories.map(({ name }) => name));
  const idsOfNewNames = new Set(repositories.flatMap(({ id, name }) => (id && !earlierNames.has(name) ? id : [])));
  return (removed) =>
    scope?.owner !== undefined &&
    removed.name.includes('/') &&
    namesRepository(`${scope.owner}/*`, removed.name) &&
    !filteredOut.has(listingDigest(removed)) &&
    !idsOfNewNames.has(removed.id ?? '');
}

function errorsOf(departed: Removed[]): string[] {
  return departed
    .filter(({ vanished }) => vanished)
    .map(
      ({ name }) =>
        `${name} was failing, and is no longer listed. Give the token access to it again or, if it was deleted or ` +
        `moved, accept that once with \`--allow-removed ${name}\`.`,
    );
}
