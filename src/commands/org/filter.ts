import { namesRepository } from '../../core/text/patterns.ts';
import type { ListedRepository, Visibility } from '../../io/github/listing.ts';

export const VISIBILITIES: readonly Visibility[] = ['public', 'private', 'internal'];

/** A repository must meet every filter that is given, and any one item of a list. */
export interface Filters {
  include?: string[];
  exclude?: string[];
  topics?: string[];
  visibility?: Visibility[];
  /** Left out by default: nobody can work in one, or fix it. */
  archived?: boolean;
  forks?: boolean;
}

export function isSelected(repository: ListedRepository, filters: Filters): boolean {
  const { include = [], exclude = [], topics = [], visibility = [], archived = false, forks = true } = filters;
  const anyOf = <T>(items: T[], fits: (item: T) => boolean): boolean => items.length === 0 || items.some(fits);
  const namesIt = (pattern: string): boolean => namesRepository(pattern, repository.name);
  // Topics that could not be read may be the very ones asked for.
  const hasTopic = (topic: string): boolean => !!repository.problem || repository.topics.includes(topic.toLowerCase());
  return (
    anyOf(include, namesIt) &&
    !exclude.some(namesIt) &&
    anyOf(topics, hasTopic) &&
    anyOf(visibility, (each) => each === repository.visibility) &&
    (archived || !repository.isArchived) &&
    (forks || !repository.isFork)
  );
}
