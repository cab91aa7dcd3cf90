// Nothing is installed for the base: it borrows the head's packages. That shows how a hook behaved before only if the
// hook uses none that the change updates. So it also runs with those withheld, where any use of one is recorded.
import { posix } from 'node:path';
import type { Hook } from '../../../core/hook.ts';
import { pathWithin } from '../../../core/paths.ts';
import type { HookInput } from '../../../verdict/types.ts';
import { type Use, usingWatched, type WatchedRunner } from '../watched-runner.ts';
import type { ManifestChange } from './changes.ts';
import { installedFolders } from './installed.ts';
import type { Ecosystem } from './manifest.ts';
import { normalisedName } from './python.ts';

/** Gives the changed packages that one of the base's hooks loads or looks for. */
export type PackageProbe = (hook: Hook, input: HookInput) => Promise<string[]>;

export function usingPackageProbe<Result>(
  base: WatchedRunner,
  manifests: ManifestChange[],
  work: (probe: PackageProbe) => Promise<Result>,
): Promise<Result> {
  const { project } = base.target;
  const { repository, folder: start } = project.enclosing ?? { repository: project, folder: '.' };
  const namesOf = (ecosystem: Ecosystem, changes: ManifestChange[]): string[] =>
    changes.flatMap((change) => (change.ecosystem === ecosystem ? change.packages : []));
  const withheld = installedFolders(repository, (ecosystem, folder) => {
    const governs = ({ scope }: ManifestChange): boolean =>
      pathWithin(posix.join('/', start, scope), `/${folder}`) !== undefined;
    return namesOf(ecosystem, manifests.filter(governs));
  });
  const imports = [...new Set(namesOf('python', manifests))];

  return usingWatched(base.target, { withheld, imports }, (without) =>
    work(async (hook, input) => {
      const { packages, lacked } = await (withheld.length + imports.length > 0 ? without : base).useBy(hook, input);
      return packages.length > 0 ? packages : changedAmong(lacked, manifests);
    }),
  );
}

/** Which Python package an absent module belongs to cannot be known, so it may be any that the change removes. */
function changedAmong(lacked: Use['lacked'], manifests: ManifestChange[]): string[] {
  const names = lacked.map(({ kind, name }) => normalisedName(kind === 'file' ? posix.basename(name) : name));
  const lacksPackage = lacked.some(({ kind }) => kind === 'package');
  return manifests.flatMap(({ ecosystem, packages, removed }) => [
    ...packages.filter((name) => names.includes(normalisedName(name))),
    ...(lacksPackage && ecosystem === 'python' ? removed : []),
  ]);
}
