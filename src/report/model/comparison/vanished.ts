// A failing repository that drops out of a scan would otherwise look like progress.
import { digest } from '../../../core/text/digest.ts';
import { namesRepository } from '../../../core/text/patterns.ts';
import { statusOf } from '../build.ts';
import type { Report, RepositoryReport } from '../schema.ts';
import { inShard } from '../shard.ts';

type Removed = NonNullable<Report['departed']>[number];

/** Stands for a listed repository. With the id in it, it cannot be used to test a guess at a private name. */
export function listingDigest({ id, name }: Pick<RepositoryReport, 'id' | 'name'>): string {
  return digest([name, id]);
}

/**
 * Lists the repositories of `previous` that are not among those `kept`. A scan is incomplete if one of them was failing
 * and GitHub no longer lists it, unless an `accepted` pattern names it. Such an entry is carried to each next report.
 */
export function markRemoved(
  current: Report,
  previous: Report,
  kept: Set<RepositoryReport>,
  accepted: string[],
): Report {
  const { scope, repositories } = current;
  // An audit of one repository says nothing about the others.
  if (!scope && repositories.length === 1) return { ...current, departed: undefined };

  const present = new Set(repositories.flatMap(({ id, name }) => (id ? [id, name] : name)));
  const filtered = new Set(scope?.filteredOutDigests);
  const carried = (previous.departed ?? []).filter(
    ({ vanished, id = '', name }) => vanished && !present.has(id) && !present.has(name),
  );
  const departed = [...previous.repositories.filter((each) => !kept.has(each)), ...carried]
    .filter(({ name }) => inShard(name, scope?.shard))
    .map(({ id, name, status, visibility }): Removed => {
      const isAccepted = accepted.some((pattern) => namesRepository(pattern, name));
      // A filter leaves a repository out when it is archived, for example.
      const filteredOut = filtered.has(listingDigest({ id, name }));
      const vanished = status === 'fail' && !isAccepted && !filteredOut && belongsTo(scope?.owner, name);
      return { id, name, status, visibility, filteredOut: filteredOut || undefined, vanished: vanished || undefined };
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

function belongsTo(owner: string | undefined, name: string): boolean {
  return owner !== undefined && name.includes('/') && namesRepository(`${owner}/*`, name);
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
