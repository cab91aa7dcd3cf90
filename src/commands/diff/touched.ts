// Which changed paths can matter to the hooks.

import { readConfiguration, SETTINGS_FILES } from '../../agents/claude/settings/configuration.ts';
import { readHookSource } from '../../hook-source/read.ts';
import type { Target } from '../../runner/target.ts';
import { targetIn } from '../pipeline/nested.ts';

const SETTINGS_PATH = /(^|\/)(\.claude(\/settings[^/]*|\/hooks\/.*)?|\.claude-plugin\/.*)$/;

/** Whether any of these paths holds settings, or a file that a hook visibly uses, in this project or a nested one. */
export async function touchesHooks(changed: string[], target: Target): Promise<boolean> {
  const { project, policy } = target;
  if (changed.some((file) => SETTINGS_PATH.test(file))) return true;
  for (const folder of policy.projects) {
    const inside = pathsBelow(`${folder}/`, changed);
    if (inside.length === 0 || project.stat(folder)?.kind !== 'directory') continue;
    if (await touchesHooks(inside, await targetIn(folder, target))) return true;
  }

  const { hooks, problems } = readConfiguration(project, policy.baseline);
  const scripts = hooks.flatMap((hook) => readHookSource(hook, project).files);
  const code = [...hooks.map(({ command }) => command), ...scripts.map((file) => project.read(file))].join('\n');
  const used = [...SETTINGS_FILES, ...[...hooks, ...problems].map(({ location }) => location.file), ...scripts];
  const paths = new Set(used.flatMap((file) => [file, project.stat(file)?.realPath]));
  return changed.some((file) => paths.has(file) || code.includes(`/${file}`));
}

/** The paths that start with `prefix`, without it. */
export function pathsBelow(prefix: string, paths: string[]): string[] {
  return paths.flatMap((file) => (file.startsWith(prefix) ? [file.slice(prefix.length)] : []));
}
