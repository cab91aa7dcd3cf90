// A listing can end well and still show too little for the scan to pass.
import { namesRepository } from '../../core/text/patterns.ts';
import type { Grant } from '../../io/github/app.ts';
import type { RepositoryListing } from '../../io/github/listing.ts';
import { type Filters, isSelected } from './filter.ts';

export interface AcceptedGaps {
  allowEmpty?: boolean;
  allowSelected?: boolean;
}

/** Why the scan is incomplete, one sentence each. Every shard of a scan gives the same. */
export function gapsOf(
  listing: RepositoryListing,
  { seesOnlySelected }: Grant,
  { filters, allowEmpty, allowSelected }: AcceptedGaps & { filters: Filters },
): string[] {
  const { owner, repositories, errors } = listing;
  const gaps: string[] = [];
  if (seesOnlySelected && !allowSelected && !asksOnlyForVisible(filters, listing)) {
    gaps.push(
      `The token is that of a GitHub App that sees only selected repositories of ${owner}, so others may be missing. ` +
        'Use an App that is installed on all of them, or accept this with `--allow-selected`.',
    );
  }
  if (!allowEmpty && errors.length === 0 && !repositories.some((each) => isSelected(each, filters))) {
    const gap =
      repositories.length === 0
        ? `The token sees no repository of ${owner}. Grant it access to them`
        : `The filters leave none of the repositories of ${owner}: ${repositories.length} listed. Change them`;
    gaps.push(`${gap}, or accept this with \`--allow-empty\`.`);
  }
  return gaps;
}

/** Every token sees public repositories, and one that is named in full is plainly there or not. */
function asksOnlyForVisible({ visibility = [], include = [] }: Filters, { repositories }: RepositoryListing): boolean {
  const isListed = (pattern: string): boolean =>
    !pattern.includes('*') && repositories.some(({ name }) => namesRepository(pattern, name));
  return visibility.join() === 'public' || (include.length > 0 && include.every(isListed));
}
