import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { pathWithin } from '../../core/paths.ts';
import type { FileSet } from '../project/types.ts';
import { type HostTools, isMounted } from './host-tools.ts';
import { HOOK_USER, INSTRUMENTS, type Setup, SYSTEM_PATH } from './protocol.ts';
import { HOME, type Job } from './types.ts';
import type { Withheld } from './watch.ts';
import { withholding } from './withhold.ts';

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
  /** Programs that are found on PATH, but not by their own path. */
  unlisted?: string[];
  dependencies?: Mount[];
  /** Files that take the place of some among the dependencies. */
  rewritten?: FileSet;
  /** Packages among the dependencies, by absolute path. */
  withheld?: Withheld[];
  env?: Record<string, string>;
  machineFiles?: FileSet;
}

const OWN_PROGRAMS = '/opt/hookproof/bin';
/** A second view of the tools, for links to point into when a folder is shown with one name more or less. */
const MIRROR = '/opt/hookproof/host';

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

/** Works out the mounts, and writes those that need making into `scratch`. */
export function layOut(scratch: string, options: LayoutOptions): Layout {
  const { tools, standIns = [], without, env } = options;
  const machineFiles = {
    ...Object.fromEntries(standIns.map((file) => [file, MOUNTED_STAND_IN])),
    ...options.machineFiles,
  };
  const folderOf = (files: FileSet): string => writeFolder(mkdtempSync(path.join(scratch, 'mount-')), files);
  const fileMounts = (files: FileSet): Mount[] => {
    const folder = folderOf(files);
    return Object.keys(files).map((target) => ({ source: path.join(folder, target), target }));
  };
  const dependencies = withholding(
    [...(options.dependencies ?? []), ...fileMounts(options.rewritten ?? {})],
    options.withheld ?? [],
    (files, target) => ({ source: folderOf(files), target }),
  );
  if (!tools) {
    const setup = { env, without, hide: without };
    return { mounts: [...dependencies, ...fileMounts(machineFiles)], node: 'node', setup };
  }

  const toHide = [...(options.hidden ?? []), homedir()].filter(
    (folder) => !tools.paths.includes(folder) && isMounted(tools, folder) && existsSync(folder),
  );
  const blanks = folderOf({ file: { content: '' } });
  const blankFor = (target: string): string => (statSync(target).isDirectory() ? folderOf({}) : `${blanks}/file`);
  const mounted = [
    ...tools.paths.map((file) => ({ source: file, target: file })),
    ...[...toHide, ...tools.covered].map((target) => ({ source: blankFor(target), target })),
  ];
  const isLent = (file: string): boolean => isMounted(tools, file) && existsSync(file);
  const unlisted = (options.unlisted ?? []).filter((file) => isLent(file) && statSync(file).isFile());
  const absent = without ? tools.searchPath.map((folder) => path.join(folder, without)).filter(isLent) : [];
  const removed = [...absent, ...unlisted];
  const { edited, elsewhere } = editFolders(tools, { ...IDENTITY, ...machineFiles }, removed);
  const prefix = edited.size > 0 || removed.length > 0 ? MIRROR : '';
  const onPath = unlisted.filter((file) => tools.searchPath.includes(path.dirname(file)) && !absent.includes(file));
  const { [without ?? '']: _, ...aliases } = {
    ...Object.fromEntries(onPath.map((file) => [path.basename(file), MIRROR + file])),
    ...tools.aliases,
  };
  const own = {
    ...Object.fromEntries(edited),
    [OWN_PROGRAMS]: Object.fromEntries(Object.entries(aliases).map(([name, link]) => [name, { link }])),
  };
  const isReplaced = ({ target }: Mount): boolean =>
    removed.includes(target) || isMounted({ paths: [...edited.keys()] }, target);
  return {
    mounts: [
      ...mounted.filter((mount) => !isReplaced(mount)),
      ...(prefix ? mounted.map(({ source, target }) => ({ source, target: MIRROR + target })) : []),
      ...Object.entries(own).map(([target, files]) => ({ source: folderOf(files), target })),
      ...dependencies,
      ...fileMounts(elsewhere),
    ].sort((one, other) => one.target.length - other.target.length),
    node: prefix + tools.node,
    setup: {
      path: [...(Object.keys(aliases).length > 0 ? [OWN_PROGRAMS] : []), ...tools.searchPath].join(':'),
      env: { ...tools.env, ...env },
      ownPath: SYSTEM_PATH.map((folder) => prefix + folder).join(':'),
      without,
    },
  };
}

/** A mounted folder cannot gain or lose a file, so it is replaced by one that links to all that it should keep. */
function editFolders(
  tools: HostTools,
  files: FileSet,
  removed: string[],
): { edited: Map<string, FileSet>; elsewhere: FileSet } {
  const edited = new Map<string, FileSet>();
  const elsewhere: FileSet = {};
  const pastLinks = (file: string): string =>
    file.replace(/^\/[^/]+/, (top) => path.resolve('/', tools.links[top] ?? top));
  const edit = (folder: string): FileSet => {
    const links = (): FileSet =>
      Object.fromEntries(readdirSync(folder).map((name) => [name, { link: `${MIRROR}${folder}/${name}` }]));
    return edited.get(folder) ?? (edited.set(folder, links()).get(folder) as FileSet);
  };

  for (const [name, entry] of Object.entries(files)) {
    const file = pastLinks(name);
    if (!isMounted(tools, file)) {
      elsewhere[file] = entry;
      continue;
    }
    let folder = path.dirname(file);
    while (!existsSync(folder)) folder = path.dirname(folder);
    edit(folder)[path.relative(folder, file)] = entry;
  }
  for (const file of removed.map(pastLinks)) {
    if (isMounted(tools, path.dirname(file))) delete edit(path.dirname(file))[path.basename(file)];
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
