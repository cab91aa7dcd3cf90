// The places from which a session would load something, and that lie in a submodule whose files are not at hand.
import { posix } from 'node:path';
import { uniqueBy } from '../../../core/collections.ts';
import type { Files } from '../../../io/project/types.ts';
import type { UnseenPart } from '../types.ts';
import { pluginFolders } from './own-plugins.ts';

/** One for each submodule, by the most that it may hold. */
export function unseenParts(files: Files, settingsFiles: string[], startIn: string): UnseenPart[] {
  const location = { file: posix.join(files.top ?? '.', '.gitmodules'), line: 1, column: 1 };
  const around = (name: string): string[] => {
    const folder = posix.join(startIn, '.claude', name);
    const inner = (files.submodules ?? []).map(({ path }) => path).filter((path) => path.startsWith(`${folder}/`));
    return [folder, ...inner, ...files.list(folder).filter((path) => files.linkTarget(path) !== undefined)];
  };
  const partsIn = (holds: UnseenPart['holds'], paths: string[]): UnseenPart[] =>
    paths.flatMap((path) => files.absentSubmoduleAt?.(path) ?? []).map((submodule) => ({ submodule, holds, location }));
  const skills = around('skills');
  const isWholeSkill = (path: string): boolean => /\.claude\/skills(\/[^/]+)?$/.test(path);
  const plugins = pluginFolders(files).filter((folder) => !files.omitsPlugin?.(folder));
  const parts = [
    ...partsIn('settings', settingsFiles),
    ...partsIn('skills', skills.filter(isWholeSkill)),
    ...partsIn('extras', [...around('commands'), ...around('agents'), ...plugins]),
  ];
  return uniqueBy(parts, ({ submodule }) => submodule);
}
