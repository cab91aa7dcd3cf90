import { byName } from './by-name.ts';
import type { Report, RepositoryReport } from './schema.ts';

type Waiver = RepositoryReport['waivers'][number];

export interface WaiverUse {
  waiver: Waiver;
  /** From the day of the report to the waiver's last day. */
  daysLeft: number;
  repositories: RepositoryReport[];
}

const DAY_MS = 86_400_000;

/** Each waiver once, with the repositories in which it is in that state, the first to expire first. */
export function waiversOf({ repositories, createdAt }: Report): WaiverUse[] {
  const uses = new Map<string, WaiverUse>();
  const keyOf = ({ rule, repository, guard, file, reason, expires }: Waiver): string =>
    JSON.stringify([expires, rule, repository, guard, file, reason]);
  for (const repository of repositories) {
    for (const waiver of repository.waivers) {
      const daysLeft = Math.round((Date.parse(waiver.expires) - Date.parse(createdAt.slice(0, 10))) / DAY_MS);
      const key = `${keyOf(waiver)} ${waiver.state}`;
      const use = uses.get(key) ?? { waiver, daysLeft, repositories: [] };
      use.repositories.push(repository);
      uses.set(key, use);
    }
  }
  // A waiver for many repositories is not unused while one of them needs it.
  return [...uses]
    .filter(([, { waiver }]) => waiver.state !== 'unused' || !uses.has(`${keyOf(waiver)} active`))
    .sort(([a], [b]) => byName({ name: a }, { name: b }))
    .map(([, use]) => use);
}
