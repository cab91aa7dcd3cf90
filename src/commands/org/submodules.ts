// Adds to an exported commit the submodules that its settings and hooks need.
import path from 'node:path';
import { readConfiguration, unseenIn } from '../../agents/claude/settings/configuration.ts';
import { foldersWithClaude } from '../../agents/claude/settings/nested-projects.ts';
import { debug } from '../../core/debug.ts';
import { UserError } from '../../core/errors.ts';
import { readHookSource, readText } from '../../hook-source/read.ts';
import { git } from '../../io/git/git.ts';
import { inBareRepository } from '../../io/git/git-folder.ts';
import { fetchObjects, type Remote } from '../../io/github/fetch.ts';
import { submoduleRemote } from '../../io/github/submodule-url.ts';
import { type Room, writeCommit } from '../../io/project/export.ts';
import { isWithin } from '../../io/project/files.ts';
import { PROJECT_LIMITS } from '../../io/project/limits.ts';
import { openProject } from '../../io/project/open.ts';
import { projectIn } from '../../io/project/subfolder.ts';
import type { Project, Submodule } from '../../io/project/types.ts';

const MAX_FETCHES = 20;

/**
 * The absent submodules that a session loads from, or that a hook's code names. The latter is a guess that saves
 * fetching every library: a hook that goes into one that was passed over is seen to, and is `unverified`.
 */
export function neededSubmodules(repository: Project): Submodule[] {
  const absent = (repository.submodules ?? []).filter(({ isPresent }) => !isPresent);
  if (absent.length === 0) return [];
  const mentions = ['.', ...foldersWithClaude(repository)].flatMap((folder) =>
    mentionsIn(projectIn(repository, folder)),
  );
  const text = mentions.join('\n');
  return absent.filter((submodule) => text.includes(path.posix.basename(submodule.path)));
}

function mentionsIn(project: Project): string[] {
  try {
    const sources = readConfiguration(project).hooks.map((hook) => readHookSource(hook, project));
    return [
      ...unseenIn(project).map(({ submodule }) => submodule),
      ...sources.flatMap(({ text, script }) => [text, (script && project.absentSubmoduleAt?.(script.path)) ?? '']),
    ];
  } catch (error) {
    // If the policy does not exclude this project, its audit reports the error.
    if (error instanceof UserError) return [];
    throw error;
  }
}

/** `exported` is a commit of `remote`. Gives false if a fetch failed, which another try may not. */
export async function fetchSubmodules(exported: string, remote: Remote): Promise<boolean> {
  const remotes = new Map<string, Remote | undefined>([['.', remote]]);
  const room = { ...PROJECT_LIMITS };
  let fetches = 0;
  let isComplete = true;
  for (;;) {
    const project = await openProject(exported);
    const wanted = neededSubmodules(project).filter((each) => !remotes.has(each.path));
    for (const submodule of wanted) {
      const source = fetches < MAX_FETCHES ? await sourceOf(submodule, project, remotes) : undefined;
      remotes.set(submodule.path, source);
      if (!source) continue;
      fetches++;
      isComplete = (await fetchInto(exported, submodule, source, room)) && isComplete;
    }
    // What has arrived may have hooks and submodules of its own.
    if (wanted.length === 0) return isComplete;
  }
}

async function sourceOf(
  submodule: Submodule,
  project: Project,
  remotes: Map<string, Remote | undefined>,
): Promise<Remote | undefined> {
  const holder = project.submodules?.findLast((each) => each !== submodule && isWithin(each.path, submodule.path));
  const folder = holder?.path ?? '.';
  const parent = remotes.get(folder);
  const input = readText(path.posix.join(folder, '.gitmodules'), project) ?? '';
  const args = ['config', '--file', '-', '--no-includes', '-z', '--list'];
  const listed = await git(args, { cwd: project.root, input }).then(String, () => '');
  const entries = listed.split('\0').map((entry) => entry.split('\n'));
  const inParent = path.posix.relative(`/${folder}`, `/${submodule.path}`);
  const [key] = entries.find(([name, value]) => name?.endsWith('.path') && value === inParent) ?? [];
  const [, url] = entries.find(([name]) => name === key?.replace(/path$/, 'url')) ?? [];
  return parent && url ? submoduleRemote(url, parent) : undefined;
}

async function fetchInto(
  exported: string,
  { path: folder, commit }: Submodule,
  source: Remote,
  room: Room,
): Promise<boolean> {
  try {
    await inBareRepository(commit, async (objects) => {
      await fetchObjects(objects, source, [commit], ['--depth=1']);
      await writeCommit(commit, { cwd: objects, env: { GIT_DIR: objects } }, path.join(exported, folder), room);
    });
    return true;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    debug(() => 'a submodule could not be fetched');
    return false;
  }
}
