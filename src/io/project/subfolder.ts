import { join as onHost, posix } from 'node:path';
import { isWithin } from './files.ts';
import { withPaths } from './memory.ts';
import type { Project } from './types.ts';

/**
 * A folder of a repository as a project. Paths count from the folder, and `../` and links reach the rest of the
 * repository, as they do in a clone. `folder` has no link in it.
 */
export function projectIn(parent: Project, folder: string, omitsPlugin?: Project['omitsPlugin']): Project {
  const { repository, folder: parentFolder } = parent.enclosing ?? { repository: parent, folder: '.' };
  const start = posix.join(parentFolder, folder);
  // A submodule is a checkout of its own, to git and to Claude Code.
  const checkout = repository.submodules?.find(({ path, isPresent }) => isPresent && isWithin(path, start))?.path;
  if (checkout && checkout !== start) {
    return projectIn(projectIn(repository, checkout), start.slice(checkout.length + 1), omitsPlugin);
  }
  const isTop = start === '.' || start === checkout;
  const toRepository = (path: string): string => (start === '.' || path.startsWith('/') ? path : `${start}/${path}`);
  const plainPath = (path: string): string => posix.normalize(toRepository(path));
  const toFolder = (path: string): string => posix.relative(`/${start}`, `/${path}`);
  return {
    list(below = '') {
      const listed = repository.list(toRepository(below === '.' ? '' : below));
      return start === '.'
        ? listed
        : listed.map((path) => (path.startsWith(`${start}/`) ? path.slice(start.length + 1) : toFolder(path)));
    },
    stat(path) {
      const entry = repository.stat(toRepository(path));
      return entry && { ...entry, realPath: toFolder(entry.realPath) };
    },
    read: (path) => repository.read(toRepository(path)),
    linkTarget: (path) => repository.linkTarget(toRepository(path)),
    gainsCrlf: (path) => repository.gainsCrlf?.(toRepository(path)) ?? false,
    isLeftOut: (path) => repository.isLeftOut?.(plainPath(path)) ?? false,
    leaf: (path) => repository.leaf(plainPath(path)),
    submodules: repository.submodules
      ?.filter(({ path }) => path !== start && isWithin(start, path))
      .map((submodule) => ({ ...submodule, path: toFolder(submodule.path) })),
    absentSubmoduleAt(path) {
      const submodule = repository.absentSubmoduleAt?.(toRepository(path));
      return submodule && (toFolder(submodule) || '.');
    },
    omitsPlugin,
    top: isTop ? undefined : toFolder(''),
    enclosing: isTop ? undefined : { repository, folder: start },
    name: start === '.' ? repository.name : posix.basename(start),
    remote: () => repository.remote(),
    get root() {
      return onHost(repository.root, start);
    },
    get installedIn() {
      return onHost(repository.installedIn, start);
    },
    changes: withPaths(repository.changes, toFolder),
    withChanges: (changes) => projectIn(repository.withChanges(withPaths(changes, plainPath)), start, omitsPlugin),
    dotenvNames: () => repository.dotenvNames(),
  };
}
