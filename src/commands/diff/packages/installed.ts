// Finds the folders in which packages are installed for a project.
import { posix } from 'node:path';
import { Disk } from '../../../io/project/disk.ts';
import type { Project } from '../../../io/project/types.ts';
import { findDependencies } from '../../../io/sandbox/packages.ts';
import { ANY_PACKAGE, type Withheld } from '../../../io/sandbox/watch.ts';
import type { Ecosystem } from './manifest.ts';
import { normalisedName } from './python.ts';

/** Each costs a mount. Past this many, all the packages beside them are taken to have changed. */
const MAX_FOLDERS = 200;
/** pnpm and Bun keep each version of a package here, in a `node_modules` of its own. */
const STORES = ['.pnpm', '.bun', '.store'];

type Found = Pick<Withheld, 'folder' | 'name'>;

/** `namesFor` gives the packages to look for in one `node_modules` or virtual environment of the repository. */
export function installedFolders(
  project: Project,
  namesFor: (ecosystem: Ecosystem, folder: string) => string[],
): Withheld[] {
  return findDependencies(project).flatMap(({ folder: top, source }) => {
    const ecosystem = posix.basename(top) === 'node_modules' ? 'node' : 'python';
    const names = new Set(namesFor(ecosystem, top));
    if (names.size === 0) return [];
    const disk = new Disk(source);
    const found = ecosystem === 'node' ? nodePackages(disk, '.', names) : pythonPackages(disk, names);
    const chosen = names.has(ANY_PACKAGE) || found.length > MAX_FOLDERS ? [{ folder: '.', name: ANY_PACKAGE }] : found;
    return chosen.map(({ folder, name }) => ({ folder: posix.join(top, folder), name, entries: disk.names(folder) }));
  });
}

function nodePackages(disk: Disk, modules: string, names: Set<string>): Found[] {
  const below = (name: string): string[] => disk.names(`${modules}/${name}`).map((each) => `${name}/${each}`);
  return disk
    .names(modules)
    .flatMap((name) => (name.startsWith('@') || STORES.includes(name) ? below(name) : name))
    .flatMap((name) => {
      const folder = `${modules}/${name}`;
      if (!disk.isFolder(folder)) return [];
      if (names.has(name)) return [{ folder, name }];
      return nodePackages(disk, name.endsWith('/node_modules') ? folder : `${folder}/node_modules`, names);
    });
}

/** A package's folders need not have its name, so they are taken from its record of installed files. */
function pythonPackages(disk: Disk, names: Set<string>): Found[] {
  const sites = disk.names('lib').map((python) => `lib/${python}/site-packages`);
  return sites.flatMap((site) => {
    const owners = new Map<string, string>();
    for (const entry of disk.names(site)) {
      const name = normalisedName(entry.replace(/-.*\.dist-info$/, ''));
      if (!names.has(name)) continue;
      const recorded = disk.text(`${site}/${entry}/RECORD`).match(/^[A-Za-z_]\w*(?=\/)/gm) ?? [];
      for (const top of entry.endsWith('.dist-info') ? recorded : [entry]) owners.set(top, name);
    }
    owners.delete('__pycache__');
    return [...owners]
      .map(([top, name]) => ({ folder: `${site}/${top}`, name }))
      .filter(({ folder }) => disk.isFolder(folder));
  });
}
