// Makes what a package manager wrote fit for hooks, which meet it at another path and with no build step run.
import { existsSync, lstatSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { MEBIBYTE } from '../../units.ts';
import { type Task, WORK_FOLDER } from '../task.ts';

/** Gives the folders to send back. */
export function finish({ outputs, cwd, editable, installedIn }: Task): { source: string; name: string }[] {
  const trees = outputs
    .map((name) => ({ source: path.join(WORK_FOLDER, name), name }))
    .filter(({ source }) => lstatSync(source, { throwIfNoEntry: false })?.isDirectory());
  for (const file of trees.flatMap(({ source }) => pathsIn(source))) {
    // Some packages are published with it, and the host takes no path through it.
    if (/\/\.git$/i.test(file)) rmSync(file, { recursive: true, force: true });
    if (/\/(\.venv\/bin|\.bin)\/[^/]+$/.test(file)) readdress(file, installedIn);
    if (/\/node_modules\/(@[^/]+\/)?[^/]+\/binding\.gyp$/.test(file)) removeIfUnbuilt(path.dirname(file));
  }
  if (editable.length > 0) addToImportPath(cwd, editable);
  return trees;
}

function pathsIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    return entry.isDirectory() ? [file, ...pathsIn(file)] : file;
  });
}

/** Launcher scripts record where they were installed. */
function readdress(script: string, installedIn: string): void {
  const stats = lstatSync(script, { throwIfNoEntry: false });
  const text = stats?.isFile() && stats.size < MEBIBYTE ? readFileSync(script, 'utf8') : '';
  if (!text.startsWith('#!') || !text.includes(WORK_FOLDER)) return;
  // It may be a hard link into a manager's store.
  rmSync(script);
  writeFileSync(
    script,
    text.replaceAll(WORK_FOLDER, () => installedIn),
    { mode: 0o755 },
  );
}

/** An addon that was never compiled would crash its hook, which would look like the hook's fault. An absent one does not. */
function removeIfUnbuilt(folder: string): void {
  const manifest = path.join(folder, 'package.json');
  const mayBeBuiltElsewhere =
    !existsSync(manifest) || readFileSync(manifest, 'utf8').includes('"optionalDependencies"');
  if (!mayBeBuiltElsewhere && !pathsIn(folder).some((file) => file.endsWith('.node')))
    rmSync(folder, { recursive: true });
}

/** What an editable install does, without running the project's build. The paths are relative, so they hold anywhere. */
function addToImportPath(cwd: string, folders: string[]): void {
  const libraries = path.join(cwd, '.venv/lib');
  for (const version of readdirSync(libraries)) {
    const packages = path.join(libraries, version, 'site-packages');
    const lines = folders.map((folder) => `${path.relative(packages, path.join(cwd, folder))}\n`);
    writeFileSync(path.join(packages, 'hookproof-editable.pth'), lines.join(''));
  }
}
