import { chmodSync, existsSync, mkdirSync, mkdtempSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { pathWithin } from '../../core/paths.ts';
import { Disk } from '../project/disk.ts';
import { DEPENDENCY_FOLDERS } from '../project/listing.ts';
import type { FileSet, Project } from '../project/types.ts';
import { type HostTools, isMounted, SYSTEM_PATH } from './host-tools.ts';
import { HOOK_USER, INSTRUMENTS, type Setup } from './protocol.ts';
import { HOME, type Job, PROJECT_PATH } from './types.ts';

/** Always read-only. */
export interface Mount {
  source: string;
  target: string;
}

/** What one sandbox sees of the host. */
export interface Layout {
  mounts: Mount[];
  /** How the supervisor starts Node. */
  node: string;
  setup: Omit<Setup, 'mounts'>;
}

/** How a job's programs differ from the machine's, in ways that need a sandbox of their own. */
export interface ToolChanges {
  /** A program to leave out. */
  without?: string;
  /** Stand-ins that lie outside the folders that can be written to. */
  standIns?: string[];
}

export interface LayoutOptions extends ToolChanges {
  /** Absent when the tools come from an image. */
  tools?: HostTools;
  /** Folders on the host that must stay out of sight, even if they lie among the tools. */
  hidden?: string[];
  dependencies?: Mount[];
  machineFiles?: FileSet;
}

const OWN_PROGRAMS = '/opt/hookproof/bin';
/** A second view of the tools, for links to point into when a folder is shown with one name more or less. */
const MIRROR = '/opt/hookproof/host';
const MAX_DEPENDENCY_FOLDERS = 100;
const MANIFEST = /(^|\/)(package\.json|pyproject\.toml|requirements[^/]*\.txt)$/;

const { name: user, id } = HOOK_USER;
const IDENTITY: FileSet = {
  '/etc/passwd': { content: `root:x:0:0::/root:/bin/sh\n${user}:x:${id}:${id}::${HOME}:/bin/bash\n` },
  '/etc/group': { content: `root:x:0:\n${user}:x:${id}:\n` },
  '/etc/hosts': { content: '127.0.0.1 localhost sandbox\n::1 localhost\n' },
};

const MOUNTED_STAND_IN = { content: `#!/bin/sh\nSTANDS_FOR=$0 exec ${INSTRUMENTS}/job/stand-in "$@"\n`, mode: '755' };

export function toolChangesOf({ without, standIns }: Job): ToolChanges | undefined {
  const mounted = standIns?.files.filter((file) => !pathWithin(HOME, file)) ?? [];
  return without || mounted.length > 0 ? { without, standIns: mounted } : undefined;
}

/** The project's installed packages: at its top, beside its hooks, and beside each manifest. */
export function findDependencies(project: Project, projectPath = PROJECT_PATH): { folder: string; mount: Mount }[] {
  const disk = new Disk(project.installedIn);
  const markers = [...project.list('.claude'), ...project.list().filter((file) => MANIFEST.test(file))];
  return (
    [...new Set(['.', ...markers.map((file) => path.posix.dirname(file))])]
      .filter((parent) => project.stat(parent)?.realPath === (parent === '.' ? '' : parent))
      .flatMap((parent) => DEPENDENCY_FOLDERS.map((name) => path.posix.join(parent, name)))
      // One that is committed is copied like any other folder.
      .filter((folder) => disk.isFolder(folder) && !project.stat(folder) && project.linkTarget(folder) === undefined)
      .slice(0, MAX_DEPENDENCY_FOLDERS)
      .map((folder) => ({
        folder,
        mount: { source: path.join(project.installedIn, folder), target: `${projectPath}/${folder}` },
      }))
  );
}

/** Works out the mounts, and writes those that need making into `scratch`. */
export function layOut(scratch: string, options: LayoutOptions): Layout {
  const { tools, dependencies = [], standIns = [], without } = options;
  const machineFiles = {
    ...Object.fromEntries(standIns.map((file) => [file, MOUNTED_STAND_IN])),
    ...options.machineFiles,
  };
  const folderOf = (files: FileSet): string => writeFolder(mkdtempSync(path.join(scratch, 'mount-')), files);
  const fileMounts = (files: FileSet): Mount[] => {
    const folder = folderOf(files);
    return Object.keys(files).map((target) => ({ source: path.join(folder, target), target }));
  };
  if (!tools) return { mounts: [...dependencies, ...fileMounts(machineFiles)], node: 'node', setup: { hide: without } };

  const { [without ?? '']: absent, ...programs } = tools.programs;
  const toHide = [...(options.hidden ?? []), homedir()].filter((folder) =>
    tools.paths.some((mounted) => pathWithin(mounted, folder)),
  );
  const mounted = [
    ...tools.paths.map((file) => ({ source: file, target: file })),
    ...toHide.filter((folder) => existsSync(folder)).map((target) => ({ source: folderOf({}), target })),
  ];
  const { edited, elsewhere } = editFolders(tools, { ...IDENTITY, ...machineFiles }, without);
  const prefix = edited.size > 0 || absent ? MIRROR : '';
  const links = Object.entries(programs).map(([name, file]) => [
    name,
    { link: file === absent ? prefix + file : file },
  ]);
  const own = [
    ...[...edited].map(([target, files]) => ({ source: folderOf(files), target })),
    { source: folderOf(Object.fromEntries(links)), target: OWN_PROGRAMS },
  ];
  return {
    mounts: [
      ...mounted.filter(({ target }) => target !== absent && !edited.has(target)),
      ...(prefix ? mounted.map(({ source, target }) => ({ source, target: MIRROR + target })) : []),
      ...own,
      ...dependencies,
      ...fileMounts(elsewhere),
    ].sort((one, other) => one.target.length - other.target.length),
    node: prefix + tools.node,
    setup: {
      path: [OWN_PROGRAMS, ...SYSTEM_PATH].join(':'),
      ownPath: SYSTEM_PATH.map((folder) => prefix + folder).join(':'),
    },
  };
}

/** A mounted folder cannot gain or lose a file, so it is replaced by one that links to all that it should keep. */
function editFolders(
  tools: HostTools,
  files: FileSet,
  without: string | undefined,
): { edited: Map<string, FileSet>; elsewhere: FileSet } {
  const edited = new Map<string, FileSet>();
  const elsewhere: FileSet = {};
  const edit = (folder: string): FileSet => {
    const links = (): FileSet =>
      Object.fromEntries(readdirSync(folder).map((name) => [name, { link: `${MIRROR}${folder}/${name}` }]));
    return edited.get(folder) ?? (edited.set(folder, links()).get(folder) as FileSet);
  };

  for (const [name, entry] of Object.entries(files)) {
    const file = name.replace(/^\/[^/]+/, (top) => path.resolve('/', tools.links[top] ?? top));
    if (!isMounted(tools, file)) {
      elsewhere[file] = entry;
      continue;
    }
    let folder = path.dirname(file);
    while (!existsSync(folder)) folder = path.dirname(folder);
    edit(folder)[path.relative(folder, file)] = entry;
  }
  for (const folder of SYSTEM_PATH) {
    if (without && isMounted(tools, folder) && existsSync(path.join(folder, without))) delete edit(folder)[without];
  }
  return { edited, elsewhere };
}

/** Readable by all whatever the umask, since hooks run as another user. The folder above is private. */
function writeFolder(root: string, files: FileSet): string {
  const folders = new Set([root]);
  for (const [name, entry] of Object.entries(files)) {
    const file = path.join(root, name);
    if (!folders.has(path.dirname(file))) mkdirSync(path.dirname(file), { recursive: true });
    for (let folder = path.dirname(file); !folders.has(folder); folder = path.dirname(folder)) folders.add(folder);
    if ('link' in entry) {
      symlinkSync(entry.link, file);
    } else {
      writeFileSync(file, entry.content, { flag: 'wx' });
      chmodSync(file, Number.parseInt(entry.mode ?? '644', 8) & 0o111 ? 0o755 : 0o644);
    }
  }
  for (const folder of folders) chmodSync(folder, 0o755);
  return root;
}
