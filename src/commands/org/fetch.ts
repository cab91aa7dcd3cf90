// A commit on GitHub as a project: its settings alone, or its whole tree.
import path from 'node:path';
import pLimit from 'p-limit';
import { writeGitFolder } from '../../io/git/git-folder.ts';
import { type Blob, LINK_MODE, listBlobs, permissionsOf, readBlobs } from '../../io/git/objects.ts';
import { fetchObjects, type Remote } from '../../io/github/fetch.ts';
import { isDotenv } from '../../io/project/dotenv.ts';
import { exportCommit } from '../../io/project/export.ts';
import { filesOver } from '../../io/project/files.ts';
import { openProject } from '../../io/project/open.ts';
import { remoteAt } from '../../io/project/remote.ts';
import type { Leaf, Project } from '../../io/project/types.ts';
import type { Sandbox, Session } from '../../io/sandbox/types.ts';
import { temporaryFolder } from '../../io/temporary.ts';
import { MEBIBYTE } from '../../io/units.ts';
import { POLICY_FILE } from '../../policy/types.ts';

const SETTINGS = /(^|\/)\.claude(-plugin)?\/.*\.(json|md)$/;

/** Writing out a large commit holds much of it in memory. */
const limitExports = pLimit(2);

export async function withWholeTree<T>(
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
    return await use(await openProject(tree.path, { name: path.posix.basename(remote.name), remote: () => origin }));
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
  const { blobs, contents } = await inBareRepository(commit, (folder) => fetchSettings(folder, remote, commit));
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
    ...filesOver(paths, leaf),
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
  const listed = await listBlobs(commit, options);
  const blobs = new Map(listed.map((blob) => [blob.file, blob]));
  const isWanted = ({ mode, file }: Blob): boolean => mode === LINK_MODE || file === POLICY_FILE || SETTINGS.test(file);
  const wanted = [...new Set(listed.filter(isWanted).map(({ id }) => id))];
  const none = new Map<string, Buffer>();
  if (wanted.length === 0) return { blobs, contents: none };

  // Settings that are too large to hold, or that the server will not send singly, are left out like any other file.
  const contents = await fetchObjects(folder, remote, wanted, ['--filter=blob:none'])
    .then(() => readBlobs(wanted, options))
    .catch(() => none);
  return { blobs, contents };
}

async function inBareRepository<T>(commit: string, use: (folder: string) => Promise<T>): Promise<T> {
  const folder = temporaryFolder('fetch');
  try {
    writeGitFolder(folder.path, { sha256: commit.length === 64 });
    return await use(folder.path);
  } finally {
    folder.remove();
  }
}
