// Nothing is installed for the base: it borrows the head's packages. That shows how a hook behaved before only if the
// hook uses none that the change updates. So it also runs with those withheld, where any use of one is recorded.
import path from 'node:path';
import type { Hook } from '../../../core/hook.ts';
import { hostPathWithin } from '../../../io/paths.ts';
import type { FileSet, Project } from '../../../io/project/types.ts';
import { ANY_PACKAGE } from '../../../io/sandbox/watch.ts';
import type { HookRunner } from '../../../runner/hook-runner.ts';
import { harmlessLike } from '../../../runner/observer.ts';
import type { Target } from '../../../runner/target.ts';
import { isSameAnswer } from '../../../verdict/needs.ts';
import type { HookInput } from '../../../verdict/types.ts';
import { type Use, usingWatched, type WatchedRunner } from '../watched-runner.ts';
import type { ManifestChange } from './changes.ts';
import { installedFolders } from './installed.ts';
import type { Ecosystem } from './manifest.ts';
import { normalisedName } from './python.ts';

export interface BorrowedPackages {
  /** The changed packages that these hooks load or look for. */
  changedUsedBy(hooks: Hook[], input: HookInput): Promise<string[]>;
  /** Where these hooks run as they did before the change, given that they use no changed package. */
  runnerFor(hooks: Hook[], input: HookInput): Promise<HookRunner>;
}

/** The paths in `manifests` count from the base's project. */
export function usingBorrowed<Result>(
  { runner: base, target }: WatchedRunner,
  head: Project,
  manifests: ManifestChange[],
  work: (packages: BorrowedPackages) => Promise<Result>,
): Promise<Result> {
  const { project } = target;
  const namesOf = (ecosystem: Ecosystem, changes = manifests): string[] =>
    changes.flatMap((change) => (change.ecosystem === ecosystem ? change.packages : []));
  const withheld = installedFolders(project, (ecosystem, folder) => {
    const governs = ({ scope }: ManifestChange): boolean =>
      hostPathWithin(path.join(project.installedIn, scope), path.join(project.installedIn, folder)) !== undefined;
    return namesOf(ecosystem, manifests.filter(governs));
  });
  const imports = [...new Set(namesOf('python'))];
  const inStep: Target = { ...target, project: project.withChanges(packageListsOf(head, manifests)) };

  return usingWatched(inStep, { withheld, imports }, ({ runner, useBy }) => {
    async function changedUsedBy(hook: Hook, input: HookInput): Promise<string[]> {
      const mayLack = (await base.run(hook, input)).run?.wanted !== undefined;
      if (withheld.length + imports.length === 0 && !mayLack) return [];
      const { packages, lacked } = await useBy(hook, input);
      return packages.length > 0 ? packages : changedAmong(lacked, manifests);
    }

    /** A launcher such as `uv run` fails, whatever the input, if the installed packages are not those listed. */
    async function isOutOfStep(hook: Hook, input: HookInput): Promise<boolean> {
      const [own, other] = await Promise.all([base, runner].map((each) => each.run(hook, harmlessLike(input))));
      return !(own && other && isSameAnswer(own.answer, other.answer) && own.run?.exitCode === other.run?.exitCode);
    }

    return work({
      changedUsedBy: async (hooks, input) =>
        (await Promise.all(hooks.map((hook) => changedUsedBy(hook, input)))).flat(),
      runnerFor: async (hooks, input) =>
        (await Promise.all(hooks.map((hook) => isOutOfStep(hook, input)))).includes(true) ? runner : base,
    });
  });
}

/** The head's manifests and lockfiles that differ from the base's in packages and version alone. */
function packageListsOf(head: Project, manifests: ManifestChange[]): FileSet {
  const lists = manifests.filter(({ settings, packages }) => settings.length === 0 && !packages.includes(ANY_PACKAGE));
  return Object.fromEntries(
    lists.flatMap(({ file }) => {
      const content = head.read(file);
      return content === undefined ? [] : [[file, { content }]];
    }),
  );
}

/** Which Python package an absent module belongs to cannot be known, so it may be any that the change removes. */
function changedAmong(lacked: Use['lacked'], manifests: ManifestChange[]): string[] {
  const names = lacked.map(({ kind, name }) => normalisedName(kind === 'file' ? path.posix.basename(name) : name));
  const lacksPackage = lacked.some(({ kind }) => kind === 'package');
  return manifests.flatMap(({ ecosystem, packages, removed }) => [
    ...packages.filter((name) => names.includes(normalisedName(name))),
    ...(lacksPackage && ecosystem === 'python' ? removed : []),
  ]);
}
