import { pathWithin } from '../../core/paths.ts';
import type { FileSet } from '../project/types.ts';
import { INSTRUMENTS } from './protocol.ts';
import type { Withheld } from './watch.ts';

/** A link that leads nowhere, and whose access time shows whether anything has followed it. */
export function tripwireOf(name: string): string {
  return `${INSTRUMENTS}/job/watch/${encodeURIComponent(name)}`;
}

/** Covers each withheld package, by its absolute path, with a folder in which every name leads to its tripwire. */
export function withholding<Mount extends { target: string }>(
  mounts: Mount[],
  withheld: Withheld[],
  mountOf: (files: FileSet, target: string) => Mount,
): Mount[] {
  const covers = withheld.map(({ folder, name, entries }) =>
    mountOf(Object.fromEntries(entries.map((entry) => [entry, { link: tripwireOf(name) }])), folder),
  );
  const isCovered = ({ target }: Mount): boolean =>
    withheld.some(({ folder }) => pathWithin(folder, target) !== undefined);
  return [...mounts.filter((mount) => !isCovered(mount)), ...covers];
}
