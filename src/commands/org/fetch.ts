// A commit on GitHub as a project: its settings alone, or its whole tree.
import path from 'node:path';
import pLimit from 'p-limit';
import { inBareRepository } from '../../io/git/git-folder.ts';
import { type Blob, isSubmodule, LINK_MODE, listBlobs, permissionsOf, readBlobs } from '../../io/git/objects.ts';
import { CODEOWNERS_FILES } from '../../io/github/code-owners.ts';
import { fetchObjects, type Remote } from '../../io/github/fetch.ts';
import { isDotenv } from '../../io/project/dotenv.ts';
import { exportCommit } from '../../io/project/export.ts';
import { filesOver } from '../../io/project/files.ts';
import { openProject } from '../../io/project/open.ts';
import { remoteAt } from '../../io/project/remote.ts';
import type { Leaf, Project } from '../../io/project/types.ts';
import type { Sandbox, Session } from '../../io/sandbox/types.ts';
import { MEBIBYTE } from '../../io/units.ts';
import { POLICY_FILE } from '../../policy/types.ts';
import { fetchSubmodules, neededSubmodules } from './submodules.ts';

const SETTINGS = /(^|\/)\.claude(-plugin)?\/.*\.(json|md)$/;
/** Without such a path, no link is followed either, and the names of the files say all. */
const MATTERS = /(^|\/)\.claude|^(CLAUDE\.md|\.github(\/hookproof\..*)?)$/;

/** Writing out a large commit holds much of it in memory. */
const limitExports = pLimit(2);

/** The result `isStale`, and so is not cached, if a submodule could not be fetched. */
export async function withWholeTree<T extends { isStale?: boolean }>(
  remote: Remote,
  commit: string,
  defaultBranch: string | undefined,
  use: (project: Project) => Promise<T>,
): Promise<T> {
  const tree = await inBareRepository(commit, async (folder) => {
    await fetchObjects(folder, remote, [commit], ['--depth=1']);
    return limitExports(() => exportCommit(folder, commit, { GIT_DIR: folder }));
  });
  try {
    const origin = remoteAt(`${remote.serverUrl}/${remote.name}.git`, defaultBranch ? [defaultBranch] : []);
    const open = (): Promise<Project> =>
      openProject(tree.path, { name: path.posix.basename(remote.name), remote: () => origin });
    const project = await open();
    if (neededSubmodules(project).length === 0) return await use(project);
    const isComplete = await fetchSubmodules(tree.path, remote);
    const result = await use(await open());
    return isComplete ? result : { ...result, isStale: true };
  } finally {
    tree.remove();
  }
}

/**
 * Uses a project that has every path, mode and link, but the content of its settings only. If `use` asks for any
 * more, or runs a hook, its result is dropped: what was left out can never change an answer.
 */
export async function withSettingsOnly<T>(
  remote: Remote,
  commit: string,
  use: (project: Project, sandbox: Sandbox) => Promise<T>,
): Promise<T | undefined> {
  const { blobs, submodules, contents } = await inBareRepository(commit, (folder) =>
    fetchSettings(folder, remote, commit),
  );
  let needsWholeTree = false;
  const abandon = (): never => {
    needsWholeTree = true;
    throw new Error('The audit needs the whole tree.');
  };

  function leaf(file: string): Leaf | undefined {
    const blob = blobs.get(file);
    if (!blob) return undefined;
    const content = contents.get(blob.id);
    if (blob.mode === LINK_MODE) return { link: (content ?? abandon()).toString() };
    return {
      mode: permissionsOf(blob),
      size: content?.length ?? 0,
      bytes: () => content ?? abandon(),
    };
  }

  const paths = [...blobs.keys()].sort();
  const project: Project = {
    ...filesOver(paths, leaf, submodules),
    get root() {
      return abandon();
    },
    get installedIn() {
      return abandon();
    },
    name: path.posix.basename(remote.name),
    remote: () => ({ branches: [] }),
    changes: {},
    leaf,
    withChanges: abandon,
    dotenvNames: () => (paths.some((file) => isDotenv(path.posix.basename(file))) ? abandon() : []),
  };
  const session: Session = { run: async () => abandon(), close: async () => {} };
  try {
    if (neededSubmodules(project).length > 0) return undefined;
    const result = await use(project, { capacity: 1, identify: async () => abandon(), open: () => session });
    return needsWholeTree ? undefined : result;
  } catch (error) {
    if (needsWholeTree) return undefined;
    throw error;
  }
}

async function fetchSettings(folder: string, remote: Remote, commit: string) {
  const options = { cwd: folder, env: { GIT_DIR: folder }, maxBytes: 64 * MEBIBYTE };
  await fetchObjects(folder, remote, [commit], ['--depth=1', '--filter=blob:none']);
  const entries = await listBlobs(commit, options);
  const listed = entries.filter((entry) => !isSubmodule(entry));
  const submodules = entries.filter(isSubmodule).map(({ file, id }) => ({ path: file, commit: id, isPresent: false }));
  const blobs = new Map(listed.map((blob) => [blob.file, blob]));
  const hasSettings = entries.some(({ file }) => MATTERS.test(file));
  const isSettings = ({ mode, file }: Blob): boolean =>
    mode === LINK_MODE || file === POLICY_FILE || SETTINGS.test(file);
  const isWanted = (blob: Blob): boolean => CODEOWNERS_FILES.includes(blob.file) || (hasSettings && isSettings(blob));
  const wanted = [...new Set(listed.filter(isWanted).map(({ id }) => id))];
  const none = new Map<string, Buffer>();
  if (wanted.length === 0) return { blobs, submodules, contents: none };

  // Settings that are too large to hold, or that the server will not send singly, are left out like any other file.
  const contents = await fetchObjects(folder, remote, wanted, ['--filter=blob:none'])
    .then(() => readBlobs(wanted, options))
    .catch(() => none);
  return { blobs, submodules, contents };
}
